"""Swiss pairing, with a look ahead so that a small field does not run out of pairings."""

import random
from collections.abc import Sequence
from dataclasses import replace

from meadhall_matchmaking.tournaments.pairing import grouping, matching, round_robin
from meadhall_matchmaking.tournaments.pairing.field import Field, Round
from meadhall_matchmaking.tournaments.pairing.search import Effort
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes

MOST_ROUNDS = 32
_CANDIDATES = 3
_STEPS_AHEAD = 40_000


def most_rounds(players: int) -> int:
    """With more, somebody would have met everybody."""
    return min(MOST_ROUNDS, players - 1 + players % 2)


def pair(
    field: Field, sizes: Sizes, rounds_left: int, seed: str, reserve: Sequence[Round] = ()
) -> tuple[Round, list[Round]]:
    """The next round, and a reserve for the call after it.

    A reserve is one way to play all the later rounds without a repeat. A round by score is taken only if a new reserve
    is found to follow it. Otherwise the best round of the old one is played.
    """
    chance = random.Random(seed)
    best = grouping.grouped(field, sizes, chance, Effort(grouping.STEPS))
    ahead = min(rounds_left, _most_fresh_rounds(field, sizes))
    paired, reserve = _looking_ahead(field, sizes, best, ahead, chance, reserve)
    return Round(matching.seated(field, paired.tables), paired.byes), reserve


def _looking_ahead(
    field: Field, sizes: Sizes, best: Round, rounds: int, chance: random.Random, reserve: Sequence[Round]
) -> tuple[Round, list[Round]]:
    if field.is_fresh(best):
        if rounds <= 1 or _cannot_run_out(field, sizes, rounds):
            return best, []
        for attempt in range(_CANDIDATES):
            paired = grouping.grouped(field, sizes, chance, Effort(_STEPS_AHEAD)) if attempt else best
            if field.is_fresh(paired) and (later := _fresh_rounds(field.after(paired), sizes, rounds - 1, chance)):
                return paired, later
    if not (reserve and all(one.players == set(field.players) and field.is_fresh(one) for one in reserve)):
        is_first_in_twos = not any(field.met.values()) and set(map(len, best.tables)) == {2}
        reserve = (
            round_robin.circle(field.players)[:rounds]
            if is_first_in_twos
            else _fresh_rounds(field, sizes, rounds, chance)
        )
    if not reserve:
        return best, []
    paired = min(reserve, key=lambda one: field.spread(one.tables))
    return paired, [one for one in reserve if one is not paired]


def _known_most(field: Field) -> int:
    among = set(field.players)
    return max(len(among.intersection(field.met.get(player, ()))) + field.byes.get(player, 0) for player in among)


def _cannot_run_out(field: Field, sizes: Sizes, rounds: int) -> bool:
    """While everybody has met fewer players than there are tables, a fresh round exists (Hajnal and Szemerédi)."""
    tables = sizes.divide(len(field.players))
    return _known_most(field) + (rounds - 1) * (max(tables) - 1) < len(tables)


def _most_fresh_rounds(field: Field, sizes: Sizes) -> int:
    """A bound: each round uses up strangers."""
    tables = sizes.divide(len(field.players))
    strangers = len(field.players) - 1 + (sum(tables) < len(field.players)) - _known_most(field)
    return strangers // (min(tables) - 1)


def _fresh_rounds(field: Field, sizes: Sizes, count: int, chance: random.Random) -> list[Round]:
    """So many, or none. At a dead end it goes back some rounds, and tries others."""
    effort, fields, found = Effort(_STEPS_AHEAD), [replace(field, points={}, seats={})], list[Round]()
    while len(found) < count:
        if effort.left <= 0:
            return []
        paired = grouping.grouped(fields[-1], sizes, chance, effort)
        if fields[-1].is_fresh(paired):
            found.append(paired)
            fields.append(replace(fields[-1].after(paired), seats={}))
        elif not found:
            return []
        else:
            kept = max(0, len(found) - chance.randint(1, 4))
            del found[kept:], fields[kept + 1 :]
    return found
