"""Judges commands and writes their entries.

A `Refusal` leaves the match untouched. Anything else has changed it in memory: whoever cannot store the entry, or meets
another exception, must drop the match and replay it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from meadhall.engine import errors
from meadhall.engine.canonical import canonical, digest
from meadhall.engine.chance import SeededChance
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.definition.game import AnyGame
from meadhall.engine.definition.parts import Action, Event, Result, Seat, Step, Undo, tag_of
from meadhall.engine.definition.position import ABORTED, RESIGNATION, TIMEOUT, Departure
from meadhall.engine.log import slow_clocks
from meadhall.engine.log.clock import MINUTE_MS, Ask, Waiting, next_timer
from meadhall.engine.log.entries import (
    Act,
    AutoPlay,
    Away,
    CallOff,
    Command,
    Entry,
    Expire,
    Origin,
    Resign,
    ReturnTime,
    Start,
    StoredEntry,
    Terms,
    Tick,
    format_for,
    standing_events,
)
from meadhall.engine.matches.auto_play import forced_moves
from meadhall.engine.matches.match import Match, start_of
from meadhall.text.phrases import say

NO_SHOW_MS = MINUTE_MS


class Written(NamedTuple):
    entry: Entry
    stored: bytes


def start_match(game: AnyGame, terms: Terms, now: int, components: ComponentSet | None = None) -> tuple[Match, Written]:
    """Raises `BadSetup`."""
    components = components or game.components
    setup = game.setup(len(terms.seats), terms.options, live=terms.clock.is_live, components=components)
    settled = replace(terms, options=msgspec.json.decode(canonical(setup.options)))
    return begin(game, Start(settled, components.hash), components, (), now)


def fork_match(parent: Match, parent_entries: Sequence[Entry], terms: Terms, now: int) -> tuple[Match, Written]:
    """A match that plays on from `parent`, a match replayed up to a version at which it was running."""
    inherited = standing_events(parent_entries)
    departures = parent.position.departures if parent.game.has_leaving_rule else ()
    origin = Origin(parent.terms.id, parent.version, len(inherited), parent.position.steps, departures)
    if (began_under := parent.position.state.setup.rules_version) != parent.game.rules_version:
        origin = replace(origin, rules=began_under)
    start = Start(replace(terms, options=parent.terms.options), parent.components.hash, origin)
    return begin(parent.game, start, parent.components, inherited, now)


def begin(
    game: AnyGame, start: Start[Step[Any]], components: ComponentSet, inherited: Sequence[Event[Any]], now: int
) -> tuple[Match, Written]:
    match = Match(game, start, components)
    ruling = _Ruling(match, start, now)
    position = match.position
    if start.origin is None:
        position.steps = (game.opening(),)
    else:
        position.steps = start.origin.steps
        for events in (inherited, game.reshuffle(position.state, ruling.chance)):
            for event in events:
                event.apply(position.state)
                ruling.events.append(event)
    position.settle(ruling.chance)
    return match, ruling.write()


def is_repeat(match: Match, command: Command) -> bool:
    """Whether the match already holds this very command, so that sending it again should change nothing."""
    if isinstance(command, Act):
        return match.answer_to(command.seat, command.decision) == command.action
    if isinstance(command, Resign):
        return Departure((command.seat,), RESIGNATION) in match.position.departures
    return isinstance(command, CallOff) and match.result is not None and match.result.ranks is None


def is_open_decision(match: Match, command: Act[Action[Any]]) -> bool:
    """Whether the command answers the question that is put to its seat now."""
    question = match.waiting.question_for(command.seat)
    return question is not None and question.decision == command.decision


def check(match: Match, command: Command, now: int) -> None:
    """Raises the `Refusal` that `judge` would."""
    if match.result is not None:
        raise errors.MatchFinished(say("The match has ended."))
    if isinstance(command, Act):
        _check_action(match, command)
    elif isinstance(command, Resign | Away | AutoPlay) and command.seat in match.position.left():
        raise errors.SeatHasLeft(say("This seat has already left the match."))
    elif isinstance(command, Tick) and (match.waiting.timer_at is None or match.waiting.timer_at > now):
        raise errors.NotDue("No timer is due.")
    elif isinstance(command, Expire) and not match.waiting.overdue(now):
        raise errors.NotDue("Nobody has run out of time.")
    elif isinstance(command, CallOff) and command.seat is not None and not _has_no_show(match, command.seat, now):
        raise errors.NotDue(
            say("Only a live match in which a rival has let a minute pass without ever acting is called off.")
        )
    if match.waiting.overdue(now) and _is_too_late(match, command, now):
        raise errors.TimeIsUp(say("A clock has run out."))


def judge(match: Match, command: Command, now: int) -> Written:
    now = max(now, match.at)
    _check_possible(match, command, now)
    check(match, command, now)
    ruling = _Ruling(match, command, now)
    position = match.position
    if isinstance(command, Act):
        ruling.act(command.seat, command.action)
    elif isinstance(command, Tick):
        position.tick(ruling.chance)
    elif isinstance(command, Resign):
        position.depart(Departure((command.seat,), RESIGNATION), ruling.chance)
    elif isinstance(command, Expire):
        overdue = match.waiting.overdue(now)
        if match.terms.clock.is_live and not all(map(match.has_played, overdue)):
            position.call_off()
        else:
            position.depart(Departure(overdue, TIMEOUT), ruling.chance)
    elif isinstance(command, CallOff):
        position.call_off()
    return ruling.write()


def call_off_unread(game: AnyGame, stored: Sequence[bytes], now: int) -> tuple[Match, Written | None]:
    """Calls a match off without applying any of its events. There is no entry to store if it has already ended."""
    match = Match(game, start_of(game, stored[0]), game.components)
    match.version, match.head = len(stored), digest(stored[-1])
    if msgspec.json.decode(stored[-1]).get("result") is not None:
        return match, None
    ruling = _Ruling(match, CallOff(), now)
    match.position.result = Result(None, (0,) * len(match.terms.seats), ABORTED)
    return match, ruling.write()


def no_shows(match: Match, before: Waiting, last: Entry) -> list[Seat]:
    """The seats that a finished match waited for in vain, and that never acted. `before` preceded its `last` entry."""
    blamed = {
        seat for departure in match.position.departures if departure.reason == TIMEOUT for seat in departure.seats
    }
    if isinstance(last.command, Expire):
        blamed |= set(before.overdue(last.at))
    elif isinstance(last.command, CallOff) and last.command.seat is not None:
        blamed |= _long_asked(before, last.at) - {last.command.seat}
    return sorted(seat for seat in blamed if not match.has_played(seat))


def _check_possible(match: Match, command: Command, now: int) -> None:
    if isinstance(command, Act):
        if command.auto is not UNSET and command not in forced_moves(match):
            raise errors.ImpossibleCommand("That action is not one to be played for its seat.")
        return
    if isinstance(command, ReturnTime) and not 0 < command.ms <= now - match.at:
        raise errors.ImpossibleCommand("Only time that has passed can be given back.")
    if isinstance(command, Resign | CallOff | Away | AutoPlay) and command.seat is not None:
        seats = match.terms.seats
        if command.seat not in range(len(seats)) or seats[command.seat].player is None:
            raise errors.ImpossibleCommand(f"No player has seat {command.seat}.")
    if isinstance(command, Away) and not match.terms.allows_away:
        raise errors.ImpossibleCommand("This match allows no time away.")
    if isinstance(command, AutoPlay) and match.terms.clock.is_live:
        raise errors.ImpossibleCommand("Nothing is played for a player in a live match.")


def _is_too_late(match: Match, command: Command, now: int) -> bool:
    """Once a clock has run out. A forced move never is, since its player was not asked."""
    if isinstance(command, Away):
        return slow_clocks.comes_too_late(match.waiting, command, now)
    return not command.auto if isinstance(command, Act) else isinstance(command, Resign | AutoPlay)


def _check_action(match: Match, command: Act[Action[Any]]) -> None:
    if not is_open_decision(match, command):
        if match.answer_to(command.seat, command.decision) is not None:
            raise errors.DecisionAnswered(say("That decision has already been answered, with another action."))
        raise errors.StaleDecision(say("That decision is not the one put to this seat now. Fetch the match again."))
    if not match.offers(command.seat, command.action):
        raise errors.NotOnOffer(
            say("That {type} action is not among this seat's actions now.", type=tag_of(command.action))
        )


def _has_no_show(match: Match, caller: Seat, now: int) -> bool:
    return match.terms.clock.is_live and not all(map(match.has_played, _long_asked(match.waiting, now) - {caller}))


def _long_asked(waiting: Waiting, now: int) -> set[Seat]:
    return {one.seat for one in waiting.questions if one.due is not None and now - one.asked_at >= NO_SHOW_MS}


class _Ruling:
    """One command on its way to becoming an entry: notes how things stood, then writes what changed."""

    def __init__(self, match: Match, command: Command | Start[Step[Any]], now: int) -> None:
        self.match, self.command, self.now = match, command, now
        self.chance = SeededChance(match.terms.seed, match.chance_streams)
        self.events: list[Event[Any]] = []
        self.steps_before = match.position.steps
        self.departures_before = match.position.departures
        may_undo = isinstance(command, Act) and command.action.undoable and not (command.auto or match.terms.no_undo)
        self.undo_point = match.undo_point() if may_undo else None
        self.undoes: int | None = None
        match.position.events = self.events

    def act(self, seat: Seat, action: Action[Any]) -> None:
        position = self.match.position
        if len(position.to_act) > 1 or self.match.waiting.timer_at is not None:
            self.undo_point = None
        if isinstance(action, Undo):
            self.undoes = self.match.go_back().version
            return
        position.act(seat, action, self.chance)
        kept_to_itself = list(position.to_act) == [seat] and position.timer_ms() is None
        if self.chance.words_drawn or not kept_to_itself or any(event.reveals for event in self.events):
            self.undo_point = None
        elif self.match.terms.clock.per_turn and self._opens_turn():
            self.undo_point = None  # or playing it again and again would earn time

    def write(self) -> Written:
        match, position = self.match, self.match.position
        position.events = None
        renewed = position.steps is not self.steps_before
        waiting = self._waiting(renewed)
        entry: Entry = StoredEntry(
            format=format_for(match.terms, waiting),
            rules=match.game.rules_version,
            version=match.version + 1,
            at=self.now,
            previous=match.head,
            command=self.command,
            events=tuple(self.events),
            waiting=waiting,
            steps=position.steps if position.steps != self.steps_before else None,
            drew=self.chance.words_drawn > 0,
            undoable=self.undo_point is not None,
            undoes=self.undoes,
            departure=position.departures[-1] if position.departures != self.departures_before else None,
            result=position.result,
        )
        stored = canonical(entry)
        match.note(entry, self.undo_point)
        match.head = digest(stored)
        return Written(entry, stored)

    def _waiting(self, renewed: bool) -> Waiting:
        before, command = self.match.waiting, self.command
        answered = None
        if isinstance(command, Act):
            answered = command.seat
            if before.attendance:
                played_for = before.attendance[answered].played_for + 1 if command.auto else 0
                before = slow_clocks.with_attendance(before, answered, played_for=played_for)
        elif isinstance(command, ReturnTime):
            return before.postponed(command.ms)
        elif isinstance(command, Away):
            return slow_clocks.after_away(before, command, self.now)
        elif isinstance(command, AutoPlay):
            return slow_clocks.with_attendance(before, command.seat, auto_play=command.on)
        if not before.attendance:
            return self._following(before, renewed, answered)
        after = self._following(slow_clocks.without_pauses(before, self.now), renewed, answered)
        return slow_clocks.with_pauses(after, self.now)

    def _following(self, before: Waiting, renewed: bool, answered: Seat | None) -> Waiting:
        match, position = self.match, self.match.position
        asks = {}
        for seat in position.to_act:
            optional = position.is_optional(seat)
            asks[seat] = Ask(optional, timed=not optional and not match.bot_in(seat))
        redone = self.undo_point is not None and match.trail.unearned > 0
        after = before.following(
            match.terms.clock,
            asks,
            version=match.version + 1,
            now=self.now,
            renewed=renewed,
            answered=answered,
            earns_time=self.undoes is None and not redone,
            timer_at=self._timer_at(renewed),
        )
        if match.terms.clock.per_turn and not self._opens_turn():
            return slow_clocks.within_turns(before, after, answered)
        return after

    def _opens_turn(self) -> bool:
        return any(event.opens_turn for event in self.events)

    def _timer_at(self, renewed: bool) -> int | None:
        interval, running = self.match.position.timer_ms(), self.match.waiting.timer_at
        if interval is None:
            return None
        if isinstance(self.command, Tick):
            return next_timer(running, interval, self.now)
        return self.now + interval if renewed or running is None else running
