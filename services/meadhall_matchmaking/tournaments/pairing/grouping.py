"""One round's tables for a field: like scores together, and as few repeats as can be found."""

import heapq
import random
from itertools import accumulate

from meadhall_matchmaking.tournaments.pairing import matching, search
from meadhall_matchmaking.tournaments.pairing.field import Field, Round
from meadhall_matchmaking.tournaments.pairing.search import Effort
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes

STEPS = 400_000


def grouped(field: Field, sizes: Sizes, chance: random.Random, effort: Effort) -> Round:
    """Seats are not yet given out. A bye goes to the lowest of those who have had the fewest."""
    ranked = sorted(chance.sample(field.players, len(field.players)), key=lambda player: -field.points.get(player, 0))
    wanted = sizes.divide(len(ranked))
    left_over = len(ranked) - sum(wanted)
    if set(wanted) == {2}:
        effort.spend(len(ranked) ** 2 // 8 if len(ranked) < 2 * matching.BAND else 0)
        paired = matching.in_twos(field, ranked, bool(left_over))
        if len(ranked) < 2 * matching.BAND:
            return paired
        return Round(search.untangled(field, paired.tables, chance, effort), paired.byes)  # blocks can crowd a band
    extra = field.extra_byes()
    byes = heapq.nsmallest(left_over, reversed(ranked), key=extra.__getitem__)
    playing = [player for player in ranked if player not in byes]
    tables = [playing[end - size : end] for size, end in zip(wanted, accumulate(wanted), strict=True)]
    effort.spend(len(ranked))
    return Round(search.tightened(field, search.untangled(field, tables, chance, effort)), byes)
