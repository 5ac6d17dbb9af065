"""The hard bot's opinion of each decision of a finished match."""

from typing import Annotated, Any

import msgspec
from msgspec import Struct

from meadhall.bots.levels import choose, strategy_of
from meadhall.engine import Action, AnyGame, FastChance, Position, Seat
from meadhall.engine.definition.annotations import known_by
from meadhall.engine.log.entries import Act, read_entries
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import Record
from meadhall.text.phrases import render

_Labelled = Annotated[dict[str, Any], known_by("type", "label")]


class ReviewedDecision(Struct, frozen=True):
    """A seat's choice at `version`, with every seat's `chances` of winning. `suggested` is null for waiting."""

    version: int
    seat: Seat
    chances: list[float]
    played: _Labelled
    suggested: _Labelled | None


def review_of(game: AnyGame, record: Record) -> list[ReviewedDecision]:
    """The chances know what every seat knew; a suggestion knows only what its own seat did."""
    stored = record.stored_entries()
    entries = read_entries(game, stored)
    undone = {entry.undoes for entry in entries}
    match = Match.replayed(game, stored[:1], record.component_set(game))
    position, chance, decisions = match.position, FastChance(record.id), []
    events = list(entries[0].events)
    for entry, data in zip(entries[1:], stored[1:], strict=True):
        command = entry.command
        if isinstance(command, Act) and entry.undoes is None and entry.version not in undone:
            position.events = events
            sight = position.sight(command.seat)
            # Under older rules, a move may have been legal that today's rules cannot even describe.
            if command.action in sight.actions:
                suggested = choose(game, "hard", sight, chance)
                decisions.append(
                    ReviewedDecision(
                        version=match.version,
                        seat=command.seat,
                        chances=[round(share, 3) for share in strategy_of(game).win_chances(position.copy(), chance)],
                        played=_labelled(position, command.seat, command.action),
                        suggested=None if suggested is None else _labelled(position, command.seat, suggested),
                    )
                )
        match.catch_up([data])
        if entry.version not in undone:
            events.extend(entry.events)
    return decisions


def _labelled(position: Position[Any], seat: Seat, action: Action[Any]) -> dict[str, Any]:
    # A review is kept for good, so it holds no names.
    names = [f"seat {number}" for number in range(position.state.setup.players)]
    return {**msgspec.to_builtins(action), "label": render(action.label(position.state, seat), names)}
