"""Tables for those who wait in an arena. Whoever is left over gets no bye, and waits on."""

import random
from collections.abc import Mapping, Set
from dataclasses import replace

from meadhall_matchmaking.tournaments.pairing import grouping, matching
from meadhall_matchmaking.tournaments.pairing.field import Field, Tables
from meadhall_matchmaking.tournaments.pairing.search import Effort
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes


def pair(field: Field, sizes: Sizes, seed: str, just_met: Mapping[str, Set[str]], *, can_wait: bool) -> Tables:
    """The players come longest waiting first. While they `can_wait` for others, they get only tables of the wanted
    size, and not the very rivals that they have just had.
    """
    count = len(field.players)
    seated = count - count % sizes.wanted if can_wait else sum(sizes.divide(count))
    if not seated:
        return []
    chosen = replace(field, players=field.players[:seated])
    tables = grouping.grouped(chosen, sizes, random.Random(seed), Effort(grouping.STEPS)).tables
    return matching.seated(
        field, [table for table in tables if not (can_wait and just_met.get(table[0]) == set(table))]
    )
