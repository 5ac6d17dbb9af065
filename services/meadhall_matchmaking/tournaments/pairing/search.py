"""Larger tables without repeats. No matching solves that (it is NP-hard), so it is searched for with bounded effort."""

import random
from collections.abc import Iterator, Sequence

from meadhall_matchmaking.tournaments.pairing.field import Field, Tables

MOST_SEARCHED_WHOLE = 40
_WHOLE_SEARCH_STEPS = 60_000
_NEAR_TABLES = 2
_STALLS_A_PLAYER = 3
_STEP_BACK_CHANCE = 0.05


class Effort:
    """Counted in steps and not in time, so that the outcome does not depend on the machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> bool:
        self.left -= steps
        return self.left > 0


def untangled(field: Field, tables: Tables, chance: random.Random, effort: Effort) -> Tables:
    """Swaps players until nobody meets again, trying the nearest tables first so that like scores stay together."""
    tables = [list(table) for table in tables]
    repeats = [field.repeats_at(table) for table in tables]
    best, fewest, stalls = [list(table) for table in tables], sum(repeats), 0
    while fewest and len(tables) > 1 and stalls < _STALLS_A_PLAYER * len(field.players) and effort.left > 0:
        at = chance.choice([number for number, count in enumerate(repeats) if count])
        seat = chance.choice([seat for seat, player in enumerate(tables[at]) if _known(field, player, tables[at])])
        change, to, other_seat = _best_swap(field, tables, at, seat, chance, effort)
        stalls += 1
        if change <= 0 or chance.random() < _STEP_BACK_CHANCE:
            tables[at][seat], tables[to][other_seat] = tables[to][other_seat], tables[at][seat]
            repeats[at], repeats[to] = field.repeats_at(tables[at]), field.repeats_at(tables[to])
            if sum(repeats) < fewest:
                best, fewest, stalls = [list(table) for table in tables], sum(repeats), 0
    if fewest and len(field.players) <= MOST_SEARCHED_WHOLE:
        return _searched_whole(field, best, effort) or best
    return best


def tightened(field: Field, tables: Tables) -> Tables:
    """Swaps players between near tables wherever that brings like scores together, and adds no repeat."""
    tables, is_changed = [list(table) for table in tables], True
    while is_changed:
        is_changed = False
        for at, table in enumerate(tables):
            for other in tables[at + 1 : at + 1 + 2 * _NEAR_TABLES]:
                is_changed |= _tighten(field, table, other)
    return tables


def _tighten(field: Field, table: list[str], other: list[str]) -> bool:
    if len({field.points.get(player, 0) for player in (*table, *other)}) == 1:
        return False
    spread, is_changed = field.spread([table, other]), False
    for seat in range(len(table)):
        for other_seat in range(len(other)):
            one, two = table[seat], other[other_seat]
            if field.points.get(one, 0) == field.points.get(two, 0) or _change(field, table, one, other, two) > 0:
                continue
            table[seat], other[other_seat] = two, one
            if (swapped := field.spread([table, other])) < spread - 1e-9:
                spread, is_changed = swapped, True
            else:
                table[seat], other[other_seat] = one, two
    return is_changed


def _known(field: Field, player: str, table: Sequence[str], leaving: str = "") -> int:
    met = field.met.get(player, {})
    return sum([met[other] for other in table if other in met and other != leaving])


def _change(field: Field, table: Sequence[str], one: str, other: Sequence[str], two: str) -> int:
    """In repeats, if `one` and `two` swapped tables."""
    return (
        _known(field, one, other, two)
        + _known(field, two, table, one)
        - _known(field, one, table)
        - _known(field, two, other)
    )


def _best_swap(
    field: Field, tables: Tables, at: int, seat: int, chance: random.Random, effort: Effort
) -> tuple[int, int, int]:
    """Its change in repeats, its table and its seat. It looks further only while nothing nearer helps."""
    swaps: list[tuple[int, float, int, int]] = []
    for distance in range(1, len(tables)):
        for to in (at - distance, at + distance):
            if 0 <= to < len(tables):
                effort.spend(len(tables[to]))
                swaps += [
                    (_change(field, tables[at], tables[at][seat], tables[to], other), chance.random(), to, other_seat)
                    for other_seat, other in enumerate(tables[to])
                ]
        swaps = [min(swaps)]
        if swaps[0][0] < 0:
            break
    change, _, to, other_seat = swaps[0]
    return change, to, other_seat


def _searched_whole(field: Field, tables: Tables, effort: Effort) -> Tables | None:
    """Tries every way to fill tables of these sizes without a repeat, until its steps run out. Sets are bit masks."""
    players = [player for table in tables for player in table]
    strangers = [
        sum(1 << place for place, other in enumerate(players) if other != player and not _known(field, player, [other]))
        for player in players
    ]
    steps, dead_ends = Effort(_WHOLE_SEARCH_STEPS), set[tuple[int, tuple[int, ...]]]()

    def companies(chosen: list[int], candidates: int, size: int) -> Iterator[list[int]]:
        if len(chosen) == size:
            yield chosen
            return
        while candidates.bit_count() >= size - len(chosen) and steps.spend(1):
            place = _lowest(candidates)
            candidates ^= 1 << place
            yield from companies([*chosen, place], candidates & strangers[place], size)

    def fill(left: int, sizes: tuple[int, ...]) -> list[list[int]] | None:
        if not left:
            return []
        if (left, sizes) in dead_ends:
            return None
        first = _lowest(left)
        for size in dict.fromkeys(sizes):
            others = sizes[: sizes.index(size)] + sizes[sizes.index(size) + 1 :]
            for company in companies([first], left & strangers[first], size):
                if (rest := fill(left - sum(1 << place for place in company), others)) is not None:
                    return [company, *rest]
        dead_ends.add((left, sizes))
        return None

    found = fill((1 << len(players)) - 1, tuple(map(len, tables)))
    effort.spend(_WHOLE_SEARCH_STEPS - steps.left)
    return None if found is None else [[players[place] for place in company] for company in found]


def _lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
