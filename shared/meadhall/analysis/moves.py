"""What is played at each step and round, and where people spend their time, undo and give up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from meadhall.analysis.estimates import DIGITS, Difference, Rate, difference, rate
from meadhall.analysis.totals import MOST_ROUNDS, Decision, Outcome, SeatOutcome, Totals
from meadhall.engine.definition.position import RESIGNATION

UNDO = "undo"
STEPS = "steps"
_PLAYS, _IN_ROUND, _OF_TYPE = "plays", "plays in {}", "plays of {}"
_ASKED = "asked"
_Key: TypeAlias = tuple[str, str, str]
"""A topic, a group and a name."""


class Play(Struct, frozen=True):
    """One type of action at one step, or one `choice` within that type.

    `picked` counts the seats that played it among those that decided at the step. `lift` is their win rate less that
    of the others.
    """

    step: str
    type: str
    choice: str | None
    times: int
    picked: Rate
    wins: Rate
    wins_without: Rate
    lift: Difference


class Effort(Struct, frozen=True):
    """People's decisions, undos among them. `thinking_s` is the time of all together, and `mean_s` that of one."""

    decisions: int
    thinking_s: float
    mean_s: float | None
    undos: Rate
    resignations: int
    timeouts: int


class StepEffort(Effort, frozen=True):
    step: str


class RoundEffort(Effort, frozen=True):
    round: int


class Efforts(Struct, frozen=True):
    """The step that takes most time comes first. Round 0 is what comes before the first."""

    steps: list[StepEffort]
    rounds: list[RoundEffort]


def plays_topics(round_number: int | None, action_type: str | None) -> list[str]:
    """Plays are kept under many topics, so that a question reads little more than it needs."""
    if round_number is not None:
        return [_IN_ROUND.format(round_number)]
    return [_PLAYS, _OF_TYPE.format(action_type)] if action_type else [_PLAYS]


def is_of_moves(topic: str) -> bool:
    return topic == STEPS or topic.startswith(_PLAYS)


def move_cells(outcome: Outcome) -> Iterator[tuple[str, str, str, Sequence[int]]]:
    """Those of one match, under every topic."""
    cells = _effort_cells(outcome.counted) | _play_cells(outcome.counted, None)
    return ((*key, sums) for key, sums in cells.items())


def move_totals(topic: str, outcomes: Iterable[Outcome]) -> Totals:
    seats = (seat for outcome in outcomes for seat in outcome.counted)
    totals: Totals = {}
    for (_, group, name), sums in (_effort_cells(seats) if topic == STEPS else _play_cells(seats, topic)).items():
        totals.setdefault(group, {})[name] = sums
    return totals


def types_played(totals: Totals) -> list[str]:
    return sorted({name for step in totals.get(_ASKED, {}) for name in totals[f"{step} "]})


def steps_played(totals: Totals) -> list[str]:
    return sorted(totals.get(_ASKED, {}))


def plays(totals: Totals, action_type: str | None = None) -> list[Play]:
    """By step, the commonest first. With a type of action, its choices."""
    found = []
    for step, (_, all_seats, all_wins) in sorted(totals.get(_ASKED, {}).items()):
        named = totals.get(f"{step} {action_type or ''}", {})
        for name, (times, seats, wins) in sorted(named.items(), key=lambda item: (-item[1][0], item[0])):
            with_it, without = rate(wins, seats), rate(all_wins - wins, all_seats - seats)
            what = (action_type, name or None) if action_type else (name, None)
            found.append(
                Play(step, *what, times, rate(seats, all_seats), with_it, without, difference(with_it, without))
            )
    return found


def efforts(totals: Totals) -> Efforts:
    def figures(sums: Sequence[int]) -> tuple[int, float, float | None, Rate, int, int]:
        decisions, ms, undos, resignations, timeouts = sums
        mean_s = round(ms / 1000 / decisions, DIGITS) if decisions else None
        return decisions, ms / 1000, mean_s, rate(undos, decisions), resignations, timeouts

    steps = [StepEffort(*figures(sums), step) for step, sums in totals.get("step", {}).items()]
    rounds = [RoundEffort(*figures(sums), int(number)) for number, sums in totals.get("round", {}).items()]
    return Efforts(
        sorted(steps, key=lambda one: (-one.thinking_s, one.step)), sorted(rounds, key=lambda one: one.round)
    )


def _play_cells(seats: Iterable[SeatOutcome], only: str | None) -> dict[_Key, Sequence[int]]:
    """Times, seats and their wins."""
    times, holders, winners = Counter[_Key](), Counter[_Key](), Counter[_Key]()
    for seat in seats:
        keys = _play_keys([one for one in seat.moves if not one.undone and one.type != UNDO], only)
        times.update(keys)
        holders.update(held := set(keys))
        winners.update(held if seat.won else ())
    return {key: (count, holders[key], winners[key]) for key, count in times.items()}


def _play_keys(made: Sequence[Decision], only: str | None) -> list[_Key]:
    keys: list[_Key] = []
    if only in (None, _PLAYS):
        keys += [(_PLAYS, _ASKED, one.step) for one in made]
        keys += [(_PLAYS, f"{one.step} ", one.type) for one in made]
    by_round = {number: _IN_ROUND.format(number) for number in {one.round for one in made} if number <= MOST_ROUNDS}
    if by_round := {number: topic for number, topic in by_round.items() if only in (None, topic)}:
        for topic, one in [(by_round[one.round], one) for one in made if one.round in by_round]:
            keys += (topic, _ASKED, one.step), (topic, f"{one.step} ", one.type), _choice_key(topic, one)
    by_type = {kind: _OF_TYPE.format(kind) for kind in {one.type for one in made}}
    if by_type := {kind: topic for kind, topic in by_type.items() if only in (None, topic)}:
        keys += [_choice_key(by_type[one.type], one) for one in made if one.type in by_type]
    return keys


def _choice_key(topic: str, decision: Decision) -> _Key:
    return topic, f"{decision.step} {decision.type}", decision.choice or ""


def _effort_cells(seats: Iterable[SeatOutcome]) -> dict[_Key, Sequence[int]]:
    """Decisions, milliseconds, undos, resignations and timeouts."""
    found: dict[tuple[str, int], list[int]] = defaultdict(lambda: [0] * 5)
    for seat in seats:
        for one in seat.moves:
            if one.by_person:
                sums = found[one.step, one.round]
                sums[0] += 1
                sums[1] += one.thinking_ms
                sums[2] += one.type == UNDO
        if seat.left:
            found[seat.left_at_step or "", seat.left_in_round or 0][3 if seat.left == RESIGNATION else 4] += 1
    parts = defaultdict(list)
    for (step, number), sums in found.items():
        parts[STEPS, "step", step].append(sums)
        parts[STEPS, "round", str(number)].append(sums)
    return {key: tuple(map(sum, zip(*rows, strict=True))) for key, rows in parts.items()}
