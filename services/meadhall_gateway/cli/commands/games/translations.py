from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import click
from babel import UnknownLocaleError

from meadhall.engine.registry import game_ids, load_game
from meadhall.text.phrases import render
from meadhall.text.plurals import counted
from meadhall.translations import checks, samples, upkeep
from meadhall.translations.languages import SERVER, folders_of, languages, locale_of, new_translator
from meadhall.translations.upkeep import Source
from meadhall_gateway.folders import CLIENT

SERVICES = ("meadhall_gateway.site", "meadhall_matchmaking", "meadhall_rules", "meadhall_stats", "meadhall_workers")
_parts = click.argument("parts", nargs=-1, metavar="[PART]...")


@click.group()
def command() -> None:
    """Keep the catalogues of languages in step with the source.

    A PART is `server`, `client` or a game's id. By default they are the first two and the games that meadhall ships.
    """


@command.command()
@_parts
def extract(parts: Sequence[str]) -> None:
    """Write the English texts to each locales/template.pot, for translators' tools."""
    for source in _sources(parts):
        click.echo(upkeep.write_template(source))


@command.command()
@_parts
@click.option("--add", "added", metavar="LANGUAGE", help="Also begin catalogues for this language, such as es.")
def update(parts: Sequence[str], added: str | None) -> None:
    """Add new texts to the catalogues, mark changed ones fuzzy, and drop those that are gone."""
    try:
        wanted = [*languages()[1:], *([str(locale_of(added.replace("_", "-"))).replace("_", "-")] if added else [])]
    except (UnknownLocaleError, ValueError):
        raise click.BadParameter(f"{added!r} is no language's code, such as es or pt-BR.", param_hint="--add") from None
    for source in _sources(parts):
        for file in upkeep.update(source, [language for language in wanted if language != "en"]):
            click.echo(file)


@command.command()
@_parts
@click.option("--language", "wanted", multiple=True, help="Only this one. By default, all that the server has.")
def check(parts: Sequence[str], wanted: Sequence[str]) -> None:
    """List every translation that is missing or stale, or whose placeholders differ. Exit 1 if there is one."""
    faults = [fault for source in _sources(parts) for fault in checks.faults(source, wanted or languages()[1:])]
    click.echo("\n".join(fault.removeprefix(f"{Path.cwd()}/") for fault in faults) or "Every text is translated.")
    if faults:
        raise click.ClickException(f"{counted(len(faults), 'fault(s)')} in all.")


@command.command()
@click.argument("game_id", metavar="GAME")
@click.argument("language")
@click.option("--rounds", type=click.IntRange(1), default=2, show_default=True, help="More find rarer sentences.")
def read(game_id: str, language: str, rounds: int) -> None:
    """Play some matches, and print each kind of label and event under its English. Exit 1 if a text or form lacks."""
    if language not in languages()[1:]:
        raise click.BadParameter(f"Choose from {', '.join(languages()[1:])}.", param_hint="LANGUAGE")
    game = load_game(game_id)
    finder = new_translator(samples.GapFinder, language, game)
    examples, seen = [], set[str]()
    for phrase in samples.phrases_of(game, rounds):
        translated = finder.render(phrase, samples.NAMES)
        if new := samples.templates_in(phrase) - seen:
            seen |= new
            examples.append((render(phrase, samples.NAMES), translated))
    for english, translated in sorted(examples):
        click.echo(f"{english}\n    {translated}")
    if finder.gaps:
        raise click.ClickException("\n".join(["The catalogue has gaps.", *sorted(finder.gaps)]))


def _sources(parts: Sequence[str]) -> list[Source]:
    sources = []
    for part in parts or ("server", "client", *filter(_is_shipped, game_ids())):
        if part == "server":
            specs = filter(None, map(find_spec, SERVICES))
            sources.append(upkeep.server_source(Path(str(spec.origin)).parent for spec in specs))
        else:
            sources += [upkeep.page_source(CLIENT)] if part == "client" else upkeep.game_sources(load_game(part))
    return sources


def _is_shipped(game_id: str) -> bool:
    return folders_of(load_game(game_id))[0].is_relative_to(SERVER)
