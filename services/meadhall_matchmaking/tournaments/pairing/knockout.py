"""A knockout round. The field is seeded anew each round, so that the best seeds meet last."""

from meadhall_matchmaking.tournaments.pairing import matching
from meadhall_matchmaking.tournaments.pairing.field import Field, Round, Tables
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes


def pair(field: Field, sizes: Sizes) -> Round:
    """The players come best seed first. A bye goes to the best of those who have had the fewest."""
    wanted, extra = sorted(_table_sizes(len(field.players), sizes)), field.extra_byes()
    byes = sorted(field.players, key=extra.__getitem__)[: len(field.players) - sum(wanted)]
    waiting = iter([player for player in field.players if player not in byes])
    tables: Tables = [[] for _ in wanted]
    for row in range(max(wanted)):
        for at in reversed(range(len(wanted))) if row % 2 else range(len(wanted)):
            if row < wanted[at]:
                tables[at].append(next(waiting))
    return Round(matching.seated(field, tables), byes)


def _table_sizes(players: int, sizes: Sizes) -> list[int]:
    """In a game for two alone, just enough play for a power of two to go on. Later byes would come to some twice."""
    if sizes.allowed != (2,):
        return sizes.divide(players)
    going_on = 1 << ((players - 1).bit_length() - 1)
    return [2] * (players - going_on)


def advancing(paired: Round, sizes: Sizes) -> int:
    """From each table: the better half, or as many more as the next round needs. Nobody goes on from the final."""
    if len(paired.tables) == 1 and not paired.byes:
        return 0
    needed = -(-(min(sizes.allowed) - len(paired.byes)) // len(paired.tables))
    return min(max(1, sizes.wanted // 2, needed), min(map(len, paired.tables)) - 1)
