"""Checks on a game's types and on what it shows to people."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from meadhall.bots.turns import list_decoder
from meadhall.conformance.failure import Nonconformance, require
from meadhall.engine import Action, AnyGame, Phrase, Position, Seat
from meadhall.engine.definition.parts import tag_of
from meadhall.engine.log.entries import Entry, standing_events
from meadhall.engine.log.notices import ENGINE_NOTICES, told
from meadhall.engine.matches.match import Match
from meadhall.text.phrases import render

MAX_ACTIONS = 300
NAMES = [f"Player {seat}" for seat in range(20)]


def check_types(game: AnyGame, state: object) -> None:
    words = game.vocabulary
    for kinds, reserved in ((words.actions, {"label", "info"}), ((*words.notices, *ENGINE_NOTICES), {"text"})):
        tags = Counter(map(tag_of, kinds))
        require(max(tags.values()) == 1, f"the tag {tags.most_common(1)[0][0]} is used twice")
        for kind in kinds:
            require(not reserved & set(kind.__struct_fields__), f"{kind.__name__} has a field named one of {reserved}")
    _check_plain(inspect.multi_type_info([type(state), game.view_type, *words.events, *words.steps]), set())


def _check_plain(types: Iterable[Any], visited: set[int]) -> None:
    for kind in types:
        if isinstance(kind, inspect.Type | inspect.Field) and id(kind) not in visited:
            visited.add(id(kind))
            require(not isinstance(kind, inspect.SetType | inspect.FrozenSetType), "a set has no fixed order")
            for value in msgspec.structs.astuple(kind):
                _check_plain(value if isinstance(value, tuple) else [value], visited)


def shown_actions(position: Position[Any], seat: Seat) -> list[tuple[object, str, bytes]]:
    state = position.state
    return [
        (action, sentence(action.label(state, seat)), msgspec.json.encode(action.info(state, seat)))
        for action in position.actions(seat)
    ]


def check_offers(position: Position[Any], seat: Seat) -> None:
    actions = position.actions(seat)
    require(len(actions) <= MAX_ACTIONS, f"{len(actions)} actions are on offer; split the choice")
    require(len(set(actions)) == len(actions), "an action is offered twice")
    labels = Counter(label for _, label, _ in shown_actions(position, seat))
    require(max(labels.values()) == 1, f"two actions have the label {labels.most_common(1)[0][0]!r}")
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
    known = {*match.game.vocabulary.notices, *ENGINE_NOTICES}
    for entry in entries:
        for notice in {
            id(n): n for viewer in (None, *range(len(match.terms.seats))) for n in told(entry, viewer)
        }.values():
            require(type(notice) in known, f"{type(notice).__name__} needs a tag")
            sentence(notice.text(match.components.data))


def check_tally(match: Match, entries: Sequence[Entry]) -> None:
    game, result = match.game, match.result
    tally = game.tally(match.position.state, standing_events(entries))
    declared = {(figure.kind, figure.key) for figure in game.figures}
    require(result and len(tally) == len(result.scores) == len(match.terms.seats), "a seat has no tally or score")
    for figures, score in zip(tally, result.scores if result else (), strict=True):
        given = {(kind, key) for kind in ("points", "numbers", "picks", "series") for key in getattr(figures, kind)}
        require(given <= declared, f"figures are not declared: {given - declared}")
        require(not figures.points or sum(figures.points.values()) == score, f"{figures.points} is not {score}")
        require(all(len(set(picks)) == len(picks) for picks in figures.picks.values()), "a pick is listed twice")


def sentence(phrase: Phrase) -> str:
    text = render(phrase, NAMES)
    require(text.strip(), "a text or label is empty")
    return text
