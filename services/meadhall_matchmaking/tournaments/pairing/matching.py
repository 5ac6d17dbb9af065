"""What a maximum-weight matching decides: tables of two, and the seats at any table."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import rustworkx

from meadhall_matchmaking.tournaments.pairing.field import Field, Round, Tables

BAND = 80
"""A large field is matched in bands of neighbours by score. Since each player has met fewer than half of a band, it
always has a matching without a repeat (Dirac's theorem).
"""
_SAME_SIDE_DUE = 1
_SCORE = 1000
_STEPS_IN_A_POINT = 12
_SAME_SIDE_OVERDUE = _SCORE * (2 * _STEPS_IN_A_POINT) ** 2
_REPEAT = 10**13


def in_twos(field: Field, ranked: Sequence[str], with_bye: bool) -> Round:
    """Fewest repeats first, then like scores, then sides. `ranked` is best first."""
    if len(ranked) < 2 * BAND:
        return _match_band(field, ranked, with_bye)
    extra = field.extra_byes()
    byes = [min(reversed(ranked), key=extra.__getitem__)] if with_bye else []
    playing = [player for player in ranked if player not in byes]
    starts = range(0, len(playing) - BAND + 1, BAND)
    bands = [playing[start : None if start == starts[-1] else start + BAND] for start in starts]
    return Round([table for band in bands for table in _match_band(field, band, False).tables], byes)


def _match_band(field: Field, players: Sequence[str], with_bye: bool) -> Round:
    steps = [round(_STEPS_IN_A_POINT * field.points.get(player, 0)) for player in players]
    leans = [sum(1 - 2 * bool(seat) for seat in field.seats.get(player, ())) for player in players]
    met = [field.met.get(player, {}) for player in players]

    def cost(one: int, other: int) -> int:
        clash = min(abs(leans[one]), abs(leans[other])) if leans[one] * leans[other] > 0 else 0
        side = _SAME_SIDE_OVERDUE if clash > 1 else _SAME_SIDE_DUE * clash
        return _REPEAT * met[one].get(players[other], 0) + _SCORE * (steps[one] - steps[other]) ** 2 + side

    nobody = len(players)
    edges = [(one, other, cost(one, other)) for one, other in combinations(range(nobody), 2)]
    if with_bye:
        extra, lowest = field.extra_byes(), min(steps) - _STEPS_IN_A_POINT
        edges += [
            (one, nobody, _REPEAT * extra[players[one]] + _SCORE * (steps[one] - lowest) ** 2) for one in range(nobody)
        ]
    pairs = _cheapest(edges)
    tables = [[players[one], players[other]] for one, other in pairs if other != nobody]
    return Round(tables, [players[one] for one, other in pairs if other == nobody])


def seated(field: Field, tables: Tables) -> Tables:
    """Each table in the order that gives its players the seats that they have had least, and least lately."""

    def order(table: list[str]) -> list[str]:
        size, had = len(table), [field.seats.get(player, ()) for player in table]
        edges = [
            (one, size + seat, 2 * size * had[one].count(seat) ** 2 + (seat in had[one][-1:]))
            for one in range(size)
            for seat in range(size)
        ]
        return [table[one] for one, _ in sorted(_cheapest(edges), key=lambda pair: pair[1])]

    return list(map(order, tables))


def _cheapest(edges: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """The perfect matching of least cost, in order."""
    listed = list(edges)
    dearest = 1 + max(cost for _, _, cost in listed)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(listed)
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda cost: dearest - cost)
    return sorted((min(pair), max(pair)) for pair in pairs)
