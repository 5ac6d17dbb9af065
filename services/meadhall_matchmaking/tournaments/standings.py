"""Points, tie-breaks and ranks. They are worked out in whole units, so that equals are exactly equal."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from meadhall_matchmaking.tournaments.state import PlayedRound, Table, Tournament

T = TypeVar("T")
LARGEST_TABLE = 16
POINT = 2 * math.lcm(*range(1, LARGEST_TABLE))
_DISQUALIFIED = ("removed", "banned")


class Standing(NamedTuple):
    rank: int
    player: str
    points: float
    tie_breaks: dict[str, float]
    played: int
    is_eliminated: bool


def shares(table: Table) -> list[int]:
    """By seat. A played table gives the share of rivals that one has beaten, with a tie as half."""
    if (end := table.end) is None:
        return [0] * len(table.players)
    if end.outcome == "played":
        return [
            sum(_against(rank, other) for other in _without(end.ranks, seat)) * POINT // (2 * len(end.ranks) - 2)
            for seat, rank in enumerate(end.ranks)
        ]
    return [
        0 if player in end.absent else POINT if end.outcome == "walkover" else POINT // 2 for player in table.players
    ]


def points_of(tournament: Tournament) -> Counter[str]:
    points = Counter[str]()
    for played in tournament.rounds:
        points.update(dict.fromkeys(played.byes, POINT))
        for table in played.tables:
            points.update(dict(zip(table.players, shares(table), strict=True)))
    return points


def standings(tournament: Tournament) -> list[Standing]:
    points, played = points_of(tournament), Counter[str]()
    buchholz, berger, wins = Counter[str](), Counter[str](), Counter[str]()
    for table in tournament.tables():
        if table.end is not None and table.end.outcome == "played":
            ranks, rivals = table.end.ranks, len(table.players) - 1
            for seat, player in enumerate(table.players):
                others = list(zip(_without(table.players, seat), _without(ranks, seat), strict=True))
                buchholz[player] += sum(points[other] for other, _ in others) * POINT // rivals
                berger[player] += (
                    sum(points[other] * _against(ranks[seat], rank) for other, rank in others) * POINT // (2 * rivals)
                )
                wins[player] += all(ranks[seat] < rank for _, rank in others)
                played[player] += 1
    is_knockout = tournament.plan.format == "knockout"
    reached, eliminated = _progress(tournament) if is_knockout else ({}, set())

    def key(player: str) -> tuple[int, ...]:
        last_round, place = reached.get(player, (0, 0))
        is_still_in = player not in eliminated and tournament.entrants[player].out is None
        merit = (
            (is_still_in, last_round, -place)
            if is_knockout
            else (points[player], buchholz[player], berger[player], wins[player])
        )
        return (tournament.entrants[player].out not in _DISQUALIFIED, *merit)

    def tie_breaks(player: str) -> dict[str, float]:
        if is_knockout:
            return dict(zip(("round", "place"), reached.get(player, (0, 0)), strict=True))
        return {
            "buchholz": _shown(buchholz[player] / POINT),
            "sonneborn_berger": _shown(berger[player] / POINT),
            "wins": wins[player],
        }

    listed = tournament.active if tournament.status == "open" else tournament.entrants
    ranks_by_key, found = dict[tuple[int, ...], int](), []
    for place, player in enumerate(sorted(listed, key=key, reverse=True), 1):
        rank = ranks_by_key.setdefault(key(player), place)
        found.append(
            Standing(rank, player, _shown(points[player]), tie_breaks(player), played[player], player in eliminated)
        )
    return found


def shown_shares(table: Table) -> list[float]:
    return list(map(_shown, shares(table)))


def seeds(tournament: Tournament) -> list[str]:
    """By rating, and then by who joined first."""
    return sorted(tournament.entrants, key=lambda player: -tournament.entrants[player].rating)


def survivors(tournament: Tournament) -> list[str]:
    """Of a knockout, best seed first."""
    _, eliminated = _progress(tournament)
    return [player for player in seeds(tournament) if player not in eliminated]


def _progress(tournament: Tournament) -> tuple[dict[str, tuple[int, int]], set[str]]:
    """Each player's last round with their place in its tie, which is 0 while it lasts; and who is out."""
    seed = {player: place for place, player in enumerate(seeds(tournament))}
    reached, eliminated = dict[str, tuple[int, int]](), set[str]()
    for number, played in enumerate(tournament.rounds, 1):
        eliminated |= tournament.entrants.keys() - {
            *played.byes,
            *(player for table in played.tables for player in table.paired),
        }
        reached |= dict.fromkeys(played.byes, (number, 0))
        for legs in _ties(played):
            reached |= dict.fromkeys(legs[0].paired, (number, 0))
            if all(leg.end for leg in legs):
                order = _order_of(legs, seed)
                reached |= {player: (number, place) for place, player in enumerate(order, 1)}
                if number == len(tournament.rounds):  # later pairings stand, even if a result is annulled
                    eliminated |= set(order[played.advancing or 1 :])
    return reached, eliminated


def _ties(played: PlayedRound) -> list[list[Table]]:
    legs: dict[int, list[Table]] = defaultdict(list)
    for table in played.tables:
        legs[(table.first_leg or table).number].append(table)
    return list(legs.values())


def _order_of(legs: Sequence[Table], seed: dict[str, int]) -> list[str]:
    """By points, then by the game's own scores, then by seed. Whoever did not come is last."""
    points, scores, came = Counter[str](), Counter[str](), set[str]()
    for leg in legs:
        points.update(dict(zip(leg.players, shares(leg), strict=True)))
        scores.update(dict(zip(leg.players, leg.end.scores if leg.end else (), strict=False)))
        came = set(leg.players) - set(leg.end.absent if leg.end else ())
    return sorted(
        legs[0].paired, key=lambda player: (player not in came, -points[player], -scores[player], seed[player])
    )


def _against(rank: int, other: int) -> int:
    """In halves."""
    return (rank < other) + (rank <= other)


def _without(items: Sequence[T], place: int) -> list[T]:
    return [*items[:place], *items[place + 1 :]]


def _shown(units: float) -> float:
    return round(units / POINT, 4)
