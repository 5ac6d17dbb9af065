"""Tie-breaks and ranks."""

from collections import Counter
from typing import NamedTuple

from meadhall.pacing import paced
from meadhall_matchmaking.tournaments import bracket
from meadhall_matchmaking.tournaments.points import POINT, against, points_of, shown, without
from meadhall_matchmaking.tournaments.state import Tournament

_DISQUALIFIED = ("removed", "banned")


class Standing(NamedTuple):
    rank: int
    player: str
    points: float
    tie_breaks: dict[str, float]
    played: int
    is_eliminated: bool


def standings(tournament: Tournament) -> list[Standing]:
    points, played = points_of(tournament), Counter[str]()
    buchholz, berger, wins = Counter[str](), Counter[str](), Counter[str]()
    for table in paced(tournament.tables()):
        if table.end is not None and table.end.outcome == "played":
            ranks, rivals = table.end.ranks, len(table.players) - 1
            for seat, player in enumerate(table.players):
                others = list(zip(without(table.players, seat), without(ranks, seat), strict=True))
                buchholz[player] += sum(points[other] for other, _ in others) * POINT // rivals
                berger[player] += (
                    sum(points[other] * against(ranks[seat], rank) for other, rank in others) * POINT // (2 * rivals)
                )
                wins[player] += all(ranks[seat] < rank for _, rank in others)
                played[player] += 1
    is_knockout = tournament.plan.format == "knockout"
    reached, eliminated = bracket.progress(tournament) if is_knockout else ({}, set())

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
            "buchholz": shown(buchholz[player] / POINT),
            "sonneborn_berger": shown(berger[player] / POINT),
            "wins": wins[player],
        }

    listed = tournament.active if tournament.status == "open" else tournament.entrants
    ranks_by_key, found = dict[tuple[int, ...], int](), []
    for place, player in enumerate(sorted(listed, key=key, reverse=True), 1):
        rank = ranks_by_key.setdefault(key(player), place)
        found.append(
            Standing(rank, player, shown(points[player]), tie_breaks(player), played[player], player in eliminated)
        )
    return found
