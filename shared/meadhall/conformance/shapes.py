"""Checks on a game's types and on what it shows to people."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from meadhall.bots.turns import list_decoder
from meadhall.conformance.diagnosis.mistakes import is_untagged, missing_tag
from meadhall.conformance.failure import Nonconformance, require
from meadhall.engine import Action, AnyGame, Notice, Phrase, Position, Seat, SeatFigures
from meadhall.engine.definition.parts import tag_of
from meadhall.engine.log.entries import Entry, standing_events
from meadhall.engine.log.notices import ENGINE_NOTICES, told
from meadhall.engine.matches.match import Match
from meadhall.text.phrases import render

MAX_ACTIONS = 300
NAMES = [f"Player {seat}" for seat in range(20)]


class Offered(NamedTuple):
    action: Action[Any]
    label: str
    info: bytes


def check_types(game: AnyGame, state: object) -> None:
    words = game.vocabulary
    for kinds, reserved in ((words.actions, {"label", "info"}), ((*words.notices, *ENGINE_NOTICES), {"text"})):
        tags = Counter(map(tag_of, kinds))
        twins = " and ".join(kind.__name__ for kind in kinds if tags[tag_of(kind)] > 1)
        require(not twins, f"the tag {tags.most_common(1)[0][0]} is used twice, by {twins}. Give each its own.")
        for kind in kinds:
            require(
                not reserved & set(kind.__struct_fields__),
                f"{kind.__name__} has a field named one of {reserved}. Rename it.",
            )
    _check_plain(inspect.multi_type_info([type(state), game.view_type, *words.events, *words.steps]), set())


def _check_plain(types: Iterable[Any], visited: set[int]) -> None:
    for kind in types:
        if isinstance(kind, inspect.Type | inspect.Field) and id(kind) not in visited:
            visited.add(id(kind))
            require(
                not isinstance(kind, inspect.SetType | inspect.FrozenSetType),
                "a set has no fixed order. Use a sorted list.",
            )
            for value in msgspec.structs.astuple(kind):
                _check_plain(value if isinstance(value, tuple) else [value], visited)


def check_invariants(position: Position[Any], subject: str) -> None:
    broken = list(position.game.broken_invariants(position.state))
    require(not broken, f"{subject}: {'; '.join(map(str, broken))}")


def check_tags(parts: Iterable[msgspec.Struct]) -> None:
    for kind in set(map(type, parts)):
        if is_untagged(kind):
            raise Nonconformance(missing_tag(kind))


def check_actions(step: str, actions: Sequence[object]) -> None:
    for kind, action in {type(action): action for action in actions}.items():
        if not isinstance(action, Action):
            mend = f"an instance, such as {action.__name__}()" if isinstance(action, type) else "only actions"
            raise Nonconformance(f"{step}.offer gives {action!r}. It must give {mend}.")
        check_tags([action])
        try:
            hash(action)
        except TypeError:
            raise Nonconformance(f"{kind.__name__} holds a list or a dictionary. An action needs a tuple.") from None


def shown_actions(position: Position[Any], seat: Seat) -> list[Offered]:
    state = position.state
    return [
        Offered(
            action, _worded(action, "label", action.label(state, seat)), msgspec.json.encode(action.info(state, seat))
        )
        for action in position.actions(seat)
    ]


def check_offers(position: Position[Any], seat: Seat) -> None:
    actions = position.actions(seat)
    step = type(position.steps[0]).__name__
    require(len(actions) <= MAX_ACTIONS, f"{len(actions)} actions are on offer at {step}; split the choice")
    action, times = Counter(actions).most_common(1)[0]
    require(times == 1, f"an action is offered twice: {action}. Let {step}.offer give each once.")
    labels = Counter(label for _, label, _ in shown_actions(position, seat))
    require(
        max(labels.values()) == 1,
        f"two actions have the label {labels.most_common(1)[0][0]!r} at {step}. Put their fields in it.",
    )
    require_same_in_json(position.game, actions)


def require_same_in_json(game: AnyGame, actions: list[Action[Any]]) -> None:
    try:
        posted_back = list_decoder(game.vocabulary.actions).decode(msgspec.json.encode(actions))
    except msgspec.ValidationError as error:
        raise Nonconformance(f"an action changes in JSON: {error}") from None
    require(posted_back == actions, "an action changes in JSON")


def check_views(position: Position[Any]) -> None:
    game, setup = position.game, position.state.setup
    for viewer in (None, *range(setup.players)):
        view = game.view(position.state, viewer)
        require(msgspec.json.decode(msgspec.json.encode(view), type=game.view_type) == view, "the view changes in JSON")
        require(game.picture(view, setup.components, NAMES[: setup.players]).strip(), "the picture is empty")


def check_texts(match: Match, entries: Sequence[Entry]) -> None:
    known = set(map(tag_of, (*match.game.vocabulary.notices, *ENGINE_NOTICES)))
    for entry in entries:
        for notice in {
            id(n): n for viewer in (None, *range(len(match.terms.seats))) for n in told(entry, viewer)
        }.values():
            check_tags([notice])
            require(tag_of(notice) in known, f"{type(notice).__name__} must be defined in the game's package")
            text_of(notice, match.components.data)


def text_of(notice: Notice, components: Any) -> str:
    return _worded(notice, "text", notice.text(components))


def check_tally(match: Match, entries: Sequence[Entry]) -> None:
    game, result = match.game, match.result
    tally = game.tally(match.position.state, standing_events(entries))
    name = type(game).__name__
    is_typed = isinstance(tally, Sequence) and all(isinstance(figures, SeatFigures) for figures in tally)
    require(is_typed, f'{name}.tally must return a SeatFigures("side", points={{...}}) for each seat, not {tally!r}.')
    declared = {(figure.kind, figure.key) for figure in game.figures}
    require(result and len(tally) == len(result.scores) == len(match.terms.seats), "a seat has no tally or score")
    for figures, score in zip(tally, result.scores if result else (), strict=True):
        given = {(kind, key) for kind in ("points", "numbers", "picks", "series") for key in getattr(figures, kind)}
        require(given <= declared, f"figures are not declared: {given - declared}. Add them to {name}.figures.")
        is_whole = not figures.points or sum(figures.points.values()) == score
        require(
            is_whole, f"{figures.points} is not {score}. The points of {name}.tally must add up to the Result's score."
        )
        require(all(len(set(picks)) == len(picks) for picks in figures.picks.values()), "a pick is listed twice")


def _worded(part: object, method: str, phrase: object) -> str:
    name = type(part).__name__
    if not isinstance(phrase, Phrase):
        kind = "a plain string" if isinstance(phrase, str) else repr(phrase)
        raise Nonconformance(f'{name}.{method} returns {kind}. Return say("...", name=value), which can be translated.')
    try:
        return sentence(phrase)
    except KeyError as error:
        raise Nonconformance(
            f"The {method} of {name} uses {{{error.args[0]}}}, which is no field or value of it."
        ) from None


def sentence(phrase: Phrase) -> str:
    text = render(phrase, NAMES)
    require(text.strip(), "a text or label is empty")
    return text
