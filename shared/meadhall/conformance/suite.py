"""Plays refereed matches of one game, and checks the contract all along."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from meadhall.bots.simulation import next_move
from meadhall.conformance import shapes
from meadhall.conformance.bots import check_hard_bot
from meadhall.conformance.explanations import check_explanations
from meadhall.conformance.failure import require
from meadhall.conformance.secrecy import SecrecyCheck
from meadhall.engine import Action, AnyGame, FastChance, Notice, Position, Seat, Viewer
from meadhall.engine.definition.parts import Undo, tag_of
from meadhall.engine.definition.position import seen_by
from meadhall.engine.definition.state import pack
from meadhall.engine.log.entries import Act, Command, Holder, Resign, Terms, Tick, read_entries, standing_events
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import write_record
from meadhall.engine.records.verification import verify
from meadhall.match_packing import pack_match, unpack_match

PACK_EVERY = 5
MAX_COMMANDS = 20_000
CLOSE_LOOKS_PER_STEP = 4
CLOSE_LOOK_SHARE = 0.02


@dataclass(frozen=True)
class Case:
    game: AnyGame
    players: int
    options: Mapping[str, object]

    def __str__(self) -> str:
        return "-".join([self.game.id, f"{self.players}p", *(f"{key}={value}" for key, value in self.options.items())])


def cases_of(game: AnyGame) -> list[Case]:
    counts = range(game.min_players, game.max_players + 1)
    return [Case(game, players, options) for players in counts for options in game.option_samples(players)]


def check_case(case: Case, seed: int | str = 0) -> None:
    """Raises `Nonconformance`. Plays a random match, one of easy bots, a fork that a seat leaves, a false start."""
    chance = FastChance(f"{case}/{seed}")
    secrecy, looks = SecrecyCheck(chance), Counter[str]()

    def terms(name: str) -> Terms:
        seats = tuple(Holder(player=f"p{seat}") for seat in range(case.players))
        return Terms(id=name, game=case.game.id, seats=seats, seed=f"{case}/{seed}/{name}", options=dict(case.options))

    def trial(started: tuple[Match, referee.Written], level: str) -> _Trial:
        return _Trial(*started, [level] * case.players, chance, secrecy, looks)

    first = trial(referee.start_match(case.game, terms("random"), 1), "random")
    shapes.check_types(case.game, first.match.position.state)
    first.play_out()
    looks.clear()
    trial(referee.start_match(case.game, terms("easy"), 1), "easy").play_out()

    before_fork = first.stored[: 1 + chance.below(len(first.stored) - 1)]
    parent = Match.replayed(case.game, before_fork, first.match.components)
    fork = trial(referee.fork_match(parent, read_entries(case.game, before_fork), terms("fork"), 1), "random")
    require(fork.match.position.steps == parent.position.steps, "a fork starts at another step")
    fork.send(Resign(chance.below(case.players)))
    fork.play_out()

    false_start = trial(referee.start_match(case.game, terms("false-start"), 1), "random")
    for seat in range(case.players - 1):
        false_start.send(Resign(seat))
    false_start.play_out()
    secrecy.require_all_varied()


class _Trial:
    def __init__(
        self,
        match: Match,
        first: referee.Written,
        levels: list[str],
        chance: FastChance,
        secrecy: SecrecyCheck,
        looks: Counter[str],
    ) -> None:
        self.match, self.levels, self.chance, self.secrecy, self.looks = match, levels, chance, secrecy, looks
        self.entries, self.stored = [first.entry], [first.stored]
        self.follower = Match.replayed(match.game, self.stored, match.components)

    def play_out(self) -> None:
        position = self.match.position
        while self.match.result is None:
            require(len(self.stored) < MAX_COMMANDS, "the match does not end")
            self._check_questions(position)
            position.events = standing_events(self.entries) if self.levels[0] != "random" else None
            move = next_move(position, self.levels, self.chance)
            if move is None:
                require(position.timer_ms() is not None, "a bot waits, and no timer is running")
            step = tag_of(position.steps[0])
            if self.looks[step] < CLOSE_LOOKS_PER_STEP or self.chance.random() < CLOSE_LOOK_SHARE:
                self.looks[step] += 1
                self._look_closely(position, move)
            if move is None:
                self.send(Tick())
            else:
                self._act(*move)
        self._check_ending()

    def send(self, command: Command) -> None:
        match = self.match
        now = (match.waiting.timer_at if isinstance(command, Tick) else None) or match.at + 1
        woken = self._packed_and_unpacked() if match.version % PACK_EVERY == 0 else None
        entry, stored = referee.judge(match, command, now)
        if woken is not None:
            is_same = referee.judge(woken, command, now).stored == stored
            require(is_same and woken.position.state == match.position.state, f"{command} goes another way in a copy")
        self.entries.append(entry)
        self.stored.append(stored)
        self.follower.catch_up([stored])
        same_state = pack(self.follower.position.state) == pack(match.position.state)
        require(same_state, f"the replay of {command} gives another state: only `apply` may change one")
        require(self.follower.position.steps == match.position.steps, f"the steps after {command} change in JSON")
        broken = list(match.game.broken_invariants(match.position.state))
        require(not broken, f"after {command}: {broken}")

    def _packed_and_unpacked(self) -> Match:
        woken = unpack_match(self.match.game, pack_match(self.match), self.match.components)
        woken.position.state.setup = self.match.position.state.setup  # which compares by identity
        return woken

    def _act(self, seat: Seat, action: Action[Any]) -> None:
        require(not action.concedes, "a bot resigns")
        before = pack(self.match.position.state) if action.undoable and self.chance.random() < 0.05 else None
        self._answer(seat, action)
        if before is not None and Undo() in self.match.actions(seat):
            self._answer(seat, Undo())
            require(pack(self.match.position.state) == before, f"undoing {action} gives another state")
            self._answer(seat, action)

    def _answer(self, seat: Seat, action: Action[Any]) -> None:
        question = self.match.waiting.question_for(seat)
        self.send(Act(seat, question.decision if question else "", action))

    def _check_questions(self, position: Position[Any]) -> None:
        require(list(position.to_act) == sorted(set(position.to_act)), "seats are not asked in seat order")
        for seat in position.to_act:
            actions = position.actions(seat)
            require(any(not action.concedes for action in actions), f"{position.steps[0]} leaves seat {seat} no action")
            require(position.timer_ms() is not None or not position.is_optional(seat), "an optional step has no timer")
            require(not position.game.has_leaving_rule or seat not in position.left(), "a seat that left is asked")

    def _look_closely(self, position: Position[Any], move: tuple[Seat, Action[Any]] | None) -> None:
        shapes.check_views(position)
        for seat in position.to_act:
            shapes.check_offers(position, seat)
            check_explanations(position, seat)
        if move is not None:
            for action in position.actions(move[0]):
                twin = position.copy()
                twin.act(move[0], action, self.chance)
                broken = list(twin.game.broken_invariants(twin.state))
                require(not broken, f"after {action}: {broken}")
        for viewer in (None, *range(len(self.levels))):
            seen = self._seen(viewer)
            sight = position.sight(viewer, seen.copy)
            self.secrecy.check(position, sight, move)
            if move is not None and viewer == move[0] and self.looks[tag_of(position.steps[0])] == 1:
                check_hard_bot(position, sight, self.chance)

    def _seen(self, viewer: Viewer) -> list[Notice]:
        return seen_by(standing_events(self.entries), viewer)

    def _check_ending(self) -> None:
        match = self.match
        ranks = match.result.ranks if match.result else None
        require(
            ranks and len(ranks) == len(self.levels) and min(ranks) == 1, f"{match.result} does not rank every seat"
        )
        shapes.check_views(match.position)
        shapes.check_texts(match, self.entries)
        shapes.check_tally(match, self.entries)
        verify(write_record(match, self.stored), match.game)
