"""Finds mistakes in a game's `labels`, which no match calls, but the list of games does."""

from collections.abc import Iterator, Mapping

from msgspec.structs import asdict

from meadhall.engine import AnyGame, Game, Labels, Phrase
from meadhall.engine.definition.parts import tag_of

_MEND = 'Write def labels(self, components), and return Labels(actions={"tag": say("Words")}) or the like.'


def mistakes_in_labels(game: AnyGame) -> Iterator[str]:
    if type(game).labels is Game.labels:
        return
    name, components = f"{type(game).__name__}.labels", game.components.data
    try:
        labels: object = game.labels(components)
    except Exception as error:
        yield f"{name} raises {type(error).__name__}: {error}. {_MEND}"
        return
    if not isinstance(labels, Labels):
        yield f"{name} returns a {type(labels).__name__}. {_MEND}"
        return
    for field, table in asdict(labels).items():
        if wrong := [words for words in _words_in(table) if not isinstance(words, Phrase)]:
            yield f'{name} has {wrong[0]!r} in its {field}. Write say("..."), which can be translated.'
    # Any other key may be a tag of an earlier rules version.
    for table, kinds in ((labels.steps, game.vocabulary.steps), (labels.actions, game.vocabulary.actions)):
        for kind in kinds:
            if ({kind, kind.__name__} - {tag_of(kind)}) & table.keys():
                yield f'{name} names {kind.__name__} by its class. Write its tag, "{tag_of(kind)}".'


def _words_in(table: object) -> Iterator[object]:
    if isinstance(table, Mapping | list | tuple) and not isinstance(table, Phrase):
        for inner in table.values() if isinstance(table, Mapping) else table:
            yield from _words_in(inner)
    else:
        yield table
