"""A schedule in which everybody meets everybody."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from meadhall_matchmaking.tournaments.pairing import grouping, matching
from meadhall_matchmaking.tournaments.pairing.field import Field, Round
from meadhall_matchmaking.tournaments.pairing.search import Effort
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes

_STEPS_A_ROUND = 20_000


def schedule(players: Sequence[str], sizes: Sizes, seed: str) -> list[Round]:
    """At tables of two, each pair meets exactly once. At larger ones some must meet again for all to meet."""
    chance = random.Random(seed)
    if set(sizes.divide(len(players))) == {2}:
        return circle(chance.sample(players, len(players)))
    field, rounds = Field(players), []
    while strangers := [pair for pair in combinations(players, 2) if not field.repeats_at(pair)]:
        known = replace(field, met={player: dict.fromkeys(met, 1) for player, met in field.met.items()})
        paired = grouping.grouped(known, sizes, chance, Effort(_STEPS_A_ROUND))
        if not any(set(pair) <= set(table) for pair in strangers for table in paired.tables):
            paired = _bringing_together(paired, *strangers[0])
        rounds.append(Round(matching.seated(field, paired.tables), paired.byes))
        field = field.after(rounds[-1])
    return rounds


def circle(players: Sequence[str]) -> list[Round]:
    """The circle method. The parity of a pair's places gives out the sides, which so differ by one at most."""
    turning, rounds = len(players) - 1 + len(players) % 2, []
    for number in range(turning):
        pairs = [((number + step) % turning, (number - step) % turning) for step in range(1, turning // 2 + 1)]
        pairs += [] if len(players) % 2 else [(number, turning)]
        tables = [[players[place] for place in sorted(pair, reverse=sum(pair) % 2 == 0)] for pair in pairs]
        rounds.append(Round(tables, [players[number]] if len(players) % 2 else []))
    return rounds


def _bringing_together(paired: Round, one: str, other: str) -> Round:
    order = [
        player
        for player in (*(player for table in paired.tables for player in table), *paired.byes)
        if player not in (one, other)
    ]
    waiting = iter([one, other, *order])
    return Round([[next(waiting) for _ in table] for table in paired.tables], list(waiting))
