"""One refereed match, with the contract checked at each of its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.bots.simulation import next_move
from meadhall.conformance import shapes
from meadhall.conformance.failure import NoEnd, Nonconformance, require
from meadhall.conformance.looks import Looks, Moment
from meadhall.conformance.moves import FORK, START, TICK, Move, Way
from meadhall.engine import Action, AnyGame, Event, FastChance, Position, Seat
from meadhall.engine.chance import SeededChance
from meadhall.engine.definition.parts import Undo
from meadhall.engine.definition.state import pack
from meadhall.engine.log.entries import Act, Command, Entry, Holder, Resign, Terms, Tick, read_entries, standing_events
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import write_record
from meadhall.engine.records.verification import verify
from meadhall.match_packing import pack_match, unpack_match

PACK_EVERY = 5
MAX_COMMANDS = 20_000
MOST_MOVES_LOOKED_AT = 3000
"""A look reads the whole log, so a match that never ends would take minutes to say so."""
UNDO_SHARE = 0.05


class Trial:
    match: Match

    def __init__(
        self, game: AnyGame, players: int, options: Mapping[str, object], seed: str, chance: FastChance, looks: Looks
    ) -> None:
        self._game, self._chance, self._looks = game, chance, looks
        seats = tuple(Holder(player=f"p{seat}") for seat in range(players))
        self._terms = Terms(id="trial", game=game.id, seats=seats, seed=seed, options=dict(options))
        self.moves: list[Move] = []
        self.step: type | None = None
        """The kind of step at which the last move was made."""
        self._entries: list[Entry] = []
        self._stored: list[bytes] = []
        self._events: list[Event[Any]] = []
        self._lengths = [1]
        """Of the log, after each number of moves."""

    def way(self) -> Way:
        """To where it stands, or to the move that was being tried."""
        tried = self._looks.tried
        moves = [*self.moves[:-1], tried] if tried and self.moves else list(self.moves)
        return Way(len(self._terms.seats), self._terms.options, self._terms.seed, moves)

    def start(self) -> None:
        setup = self._game.setup(len(self._terms.seats), self._terms.options)
        bare = Position(self._game, self._game.new_state(setup), [self._game.opening()])
        shapes.check_types(self._game, bare.state)
        shapes.check_tags(bare.steps)
        self._look(bare, START)
        self._begin(*referee.start_match(self._game, self._terms, 1))

    def rewind(self, moves: int) -> None:
        """Goes back to where it stood after so many moves. Only a fork may follow."""
        del self.moves[moves:], self._stored[self._lengths[moves] :]
        self._entries = read_entries(self._game, self._stored)
        self._events = standing_events(self._entries)
        self.match = Match.replayed(self._game, self._stored, self.match.components)

    def play_out(self, level: str, most_moves: int | None = None) -> None:
        while self.match.result is None and len(self.moves) < (MAX_COMMANDS if most_moves is None else most_moves):
            position = self.match.position
            self._check_questions(position)
            position.events = self._events if level != "random" else None
            chosen = next_move(position, [level] * len(self._terms.seats), self._chance)
            require(chosen or position.timer_ms() is not None, "a bot waits, and no timer is running")
            if chosen is not None:
                require(chosen[1] in position.actions(chosen[0]), f"the {level} bot chooses {chosen[1]}, not on offer")
                require(not chosen[1].concedes, "a bot resigns")
            self.make(Move("play", *chosen) if chosen else TICK)
        if self.match.result is None and most_moves is None:
            raise NoEnd(self._why_it_may_not_end())

    def _why_it_may_not_end(self) -> str:
        state = self.match.position.state
        start = self._game.new_state(state.setup)
        same = [name for name in state.__struct_fields__[1:] if getattr(state, name) == getattr(start, name)]
        hint = f" These are as they began: {', '.join(same)}. Does an update misspell one?" if same else ""
        return f"the match does not end: no script has yielded a Result in {MAX_COMMANDS:,} moves.{hint}"

    def follow(self, moves: Sequence[Move]) -> None:
        """Makes those that are possible. An action goes to another seat if only that one is offered it."""
        for move in moves:
            if self.match.result is not None:
                return
            position = self.match.position
            self._check_questions(position)
            if move.action is not None:
                seats = [seat for seat in (move.seat, *position.to_act) if move.action in position.actions(seat)]
                if seats:
                    self.make(move._replace(seat=seats[0]))
            elif move == TICK:
                if position.timer_ms() is not None:
                    self.make(move)
            elif move == FORK or move.seat not in position.left():
                self.make(move)
        if self.match.result is None:
            self.play_out("random", len(self.moves) + 1)

    def make(self, move: Move) -> None:
        self.moves.append(move)
        self._look(self.match.position, move)
        if move.action is not None:
            self._act(move.seat, move.action)
        elif move == FORK:
            steps = self.match.position.steps
            self._begin(*referee.fork_match(self.match, self._entries, replace(self._terms, id="fork"), 1))
            require(self.match.position.steps == steps, "a fork starts at another step")
        else:
            self._send(Tick() if move == TICK else Resign(move.seat))
        self._lengths.append(len(self._stored))
        if self.match.result is not None:
            self._check_ending()

    def _look(self, position: Position[Any], move: Move) -> None:
        self.step = type(position.steps[0])
        if len(self.moves) > MOST_MOVES_LOOKED_AT:
            return
        streams = 0 if move in (START, FORK) else self.match.chance_streams
        self._looks.before(Moment(position, self._history, lambda: SeededChance(self._terms.seed, streams)), move)

    def _history(self) -> list[Event[Any]]:
        return self._events

    def _begin(self, match: Match, first: referee.Written) -> None:
        self.match, self._entries, self._stored = match, [first.entry], [first.stored]
        self._events = list(first.entry.events)
        shapes.check_tags([*first.entry.events, *match.position.steps])
        self._follower = Match.replayed(match.game, self._stored, match.components)
        self._require_same_replay("the start")

    def _send(self, command: Command) -> None:
        match = self.match
        now = (match.waiting.timer_at if isinstance(command, Tick) else None) or match.at + 1
        woken = self._packed_and_unpacked() if match.version % PACK_EVERY == 0 else None
        entry, stored = referee.judge(match, command, now)
        shapes.check_tags([*entry.events, *match.position.steps])
        if woken is not None:
            is_same = referee.judge(woken, command, now).stored == stored
            require(
                is_same and woken.position.state == match.position.state,
                f"{command} goes another way in a copy. Keep only plain data of the declared types in the state.",
            )
        self._entries.append(entry)
        self._stored.append(stored)
        self._events = self._events if entry.undoes is None else standing_events(self._entries)
        self._events += entry.events
        self._follower.catch_up([stored])
        self._require_same_replay(command)
        require(self._follower.position.steps == match.position.steps, f"the steps after {command} change in JSON")
        shapes.check_invariants(match.position, f"after {command}")

    def _require_same_replay(self, cause: object) -> None:
        state, replayed = self.match.position.state, self._follower.position.state
        if pack(state) != pack(replayed):
            names = [name for name in state.__struct_fields__[1:] if getattr(state, name) != getattr(replayed, name)]
            raise Nonconformance(
                f"the replay of {cause} gives another state, in {type(state).__name__}.{', '.join(names)}: "
                f"only `apply` may change one. In {self.step and self.step.__name__} and the steps after it, "
                "yield an event instead, and give the event a copy of any list that the state keeps."
            )

    def _packed_and_unpacked(self) -> Match:
        woken = unpack_match(self.match.game, pack_match(self.match), self.match.components)
        woken.position.state.setup = self.match.position.state.setup  # which compares by identity
        return woken

    def _act(self, seat: Seat, action: Action[Any]) -> None:
        before = pack(self.match.position.state) if action.undoable and self._chance.random() < UNDO_SHARE else None
        self._answer(seat, action)
        if before is not None and Undo() in self.match.actions(seat):
            self._answer(seat, Undo())
            require(pack(self.match.position.state) == before, f"undoing {action} gives another state")
            self._answer(seat, action)

    def _answer(self, seat: Seat, action: Action[Any]) -> None:
        question = self.match.waiting.question_for(seat)
        self._send(Act(seat, question.decision if question else "", action))

    def _check_questions(self, position: Position[Any]) -> None:
        step, seats = type(position.steps[0]).__name__, range(len(self._terms.seats))
        is_in_order = list(position.to_act) == [seat for seat in seats if seat in position.to_act]
        require(is_in_order, f"{step} asks {position.to_act}. Ask seats of 0 to {seats[-1]}, in seat order.")
        for seat in position.to_act:
            actions = position.actions(seat)
            shapes.check_actions(step, actions)
            require(
                any(not action.concedes for action in actions),
                f"{position.steps[0]} leaves seat {seat} no action. Let {step}.offer give one, or ask another.",
            )
            require(
                position.timer_ms() is not None or not position.is_optional(seat),
                f"{step} is optional, so it needs a timer",
            )
            require(not position.game.has_leaving_rule or seat not in position.left(), f"{step} asks a seat that left")

    def _check_ending(self) -> None:
        match = self.match
        ranks = match.result.ranks if match.result else None
        is_whole = ranks and len(ranks) == len(self._terms.seats) and min(ranks) == 1
        require(
            is_whole, f"{match.result} does not rank every seat. Give a score for each: per_seat(0) makes such a field."
        )
        shapes.check_views(match.position)
        shapes.check_texts(match, self._entries)
        shapes.check_tally(match, self._entries)
        verify(write_record(match, self._stored), match.game)
