"""A match as its log has left it. Reading a log takes `apply` alone; `referee.py` writes one."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Self

import msgspec

from meadhall.engine.canonical import digest
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.definition.game import AnyGame
from meadhall.engine.definition.parts import Action, Result, Seat, Step, Undo, Viewer
from meadhall.engine.definition.position import Position
from meadhall.engine.definition.state import Setup, pack, unpack
from meadhall.engine.errors import BadRecord
from meadhall.engine.log.clock import Waiting
from meadhall.engine.log.entries import Act, Entry, Start, read_entries
from meadhall.engine.matches.undo import MAX_UNDOS_IN_A_MATCH, UndoPoint, UndoTrail, versions_worth_keeping

STAND_IN_BOT = "easy"
NO_OFFER = (None, ())
OFFERS_KEPT = 50
"""Bounds what an open match holds. An action beyond these is found by listing again."""


class Match:
    def __init__(self, game: AnyGame, start: Start[Step[Any]], components: ComponentSet) -> None:
        """A match at version 0, before its first entry."""
        self.game = game
        self.terms = start.terms
        self.origin = start.origin
        self.components = components
        self.position: Position[Any] = Position(game, self._new_state(game.rules_version), ())
        self.position.departures = start.origin.departures if start.origin else ()
        self.waiting = Waiting.at_start(self.terms.clock, len(self.terms.seats))
        self.version = 0
        self.head = ""
        self.started_at = self.at = 0
        self.chance_streams = 0
        self._answers: list[dict[str, Action[Any]]] = [{} for _ in self.terms.seats]
        self._offered: tuple[Viewer, tuple[Action[Any], ...]] = NO_OFFER
        """The last listing at this version, which saves listing again when that seat's answer is checked."""
        self.knows_all_answers = True
        """False in an unpacked match, which may take an answered decision for a withdrawn one."""
        self.turns_since: dict[Seat, int] = {}
        """For each seat that must act, the version at which its unbroken run of decisions began."""
        self.trail = UndoTrail()
        self.limits_undos = True
        """The limit for a whole match protects the server and is no rule, so a record may go past it."""

    @classmethod
    def replayed(cls, game: AnyGame, stored: Sequence[bytes], components: ComponentSet) -> Self:
        match = cls(game, start_of(game, stored[0]), components)
        match.catch_up(stored)
        return match

    @property
    def result(self) -> Result | None:
        return self.position.result

    def ends_with(self, stored: bytes) -> bool:
        return digest(stored) == self.head

    def bot_in(self, seat: Seat) -> str | None:
        """The level of the bot that plays the seat, from the start or since its player left."""
        if self.position.departures and seat in self.position.left():
            return None if self.game.has_leaving_rule else STAND_IN_BOT
        return self.terms.seats[seat].bot

    def seat_of(self, player: str | None) -> Viewer:
        for seat, holder in enumerate(self.terms.seats):
            if player is not None and holder.player == player:
                return seat
        return None

    def answer_to(self, seat: Seat, decision: str) -> Action[Any] | None:
        """Only the seat's own, or repeating a rival's decision would tell what the rival chose."""
        return self._answers[seat].get(decision)

    def last_answers(self) -> list[dict[str, Action[Any]]]:
        return [dict(islice(reversed(answers.items()), 1)) for answers in self._answers]

    def abridge_answers(self, last_answers: list[dict[str, Action[Any]]]) -> None:
        self._answers, self.knows_all_answers = last_answers, False

    def has_played(self, seat: Seat) -> bool:
        return bool(self._answers[seat])

    def actions(self, seat: Viewer) -> list[Action[Any]]:
        actions = self.position.actions(seat)
        if actions and seat is not None:
            self._offered = seat, tuple(actions[:OFFERS_KEPT])
            if self._may_undo(seat):
                actions.append(Undo())
        return actions

    def offers(self, seat: Seat, action: Action[Any]) -> bool:
        listed_for, listed = self._offered
        return (seat == listed_for and action in listed) or action in self.actions(seat)

    def catch_up(self, stored: Sequence[bytes]) -> list[Entry]:
        """Replays the entries that follow this version."""
        entries = read_entries(self.game, stored)
        if self.version == 0 and entries and entries[0].rules != self.game.rules_version:
            self.position.state = self._new_state(entries[0].rules)
        worth_keeping = versions_worth_keeping(entries)
        for entry in entries:
            if entry.version != self.version + 1:
                raise BadRecord(f"Version {entry.version} stands where version {self.version + 1} belongs.")
            before = self.undo_point() if entry.version in worth_keeping else None
            self._apply(entry)
            self.note(entry, before)
        if entries:
            self.head = digest(stored[-1])
        return entries

    def undo_point(self) -> UndoPoint:
        return UndoPoint(self.version + 1, pack(self.position.state), self.position.steps)

    def go_back(self) -> UndoPoint:
        point = self.trail.points[-1]
        self.position.state = unpack(point.state, self.position.state)
        self.position.steps = point.steps
        return point

    def note(self, entry: Entry, before: UndoPoint | None) -> None:
        """Takes on all of an entry that is not the position."""
        self.version, self.at, self.waiting = entry.version, entry.at, entry.waiting
        self._offered = NO_OFFER
        self.started_at = self.started_at or entry.at
        self.chance_streams += entry.drew
        self.turns_since = {
            question.seat: self.turns_since.get(question.seat, entry.version)
            for question in entry.waiting.questions
            if not question.optional
        }
        self.trail.note(entry, before)
        if isinstance(entry.command, Act):
            self._answers[entry.command.seat][entry.command.decision] = entry.command.action

    def _may_undo(self, seat: Seat) -> bool:
        is_spent = self.limits_undos and self.trail.undos_by_seat.get(seat, 0) >= MAX_UNDOS_IN_A_MATCH
        return self.trail.is_open and not is_spent and not self.bot_in(seat)

    def _new_state(self, first_rules: int) -> Any:
        options = msgspec.convert(self.terms.options, self.game.options_type)
        began_under = (self.origin and self.origin.rules) or first_rules
        return self.game.new_state(Setup(len(self.terms.seats), options, self.components.data, began_under))

    def _apply(self, entry: Entry) -> None:
        position = self.position
        if entry.undoes is not None:
            self.go_back()
        for event in entry.events:
            event.apply(position.state)
        if entry.steps is not None:
            position.steps = entry.steps
        if entry.departure is not None:
            position.departures += (entry.departure,)
        position.to_act = [question.seat for question in entry.waiting.questions]
        position.result = entry.result


def start_of(game: AnyGame, first: bytes) -> Start[Step[Any]]:
    command = read_entries(game, [first])[0].command
    if not isinstance(command, Start):
        raise BadRecord("The first entry does not start a match.")
    return command
