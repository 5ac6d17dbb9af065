"""Who goes on in a knockout."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from meadhall_matchmaking.tournaments.points import shares
from meadhall_matchmaking.tournaments.state import PlayedRound, Table, Tournament


class Progress(NamedTuple):
    reached: dict[str, tuple[int, int]]
    """Each player's last round, with their place in its tie, which is 0 while it lasts."""
    eliminated: set[str]


def going_on(tournament: Tournament) -> list[str]:
    """Best seed first. If several are left but too few for a table, the best losers of the last round join them."""
    reached, eliminated = progress(tournament)
    present = [player for player in _seeds(tournament) if tournament.entrants[player].out is None]
    chosen = {player for player in present if player not in eliminated}
    losers = [one for one in present if one in eliminated and reached.get(one, (0, 0))[0] == len(tournament.rounds)]
    if len(chosen) > 1:
        lacking = max(0, min(tournament.plan.sizes.allowed) - len(chosen))
        chosen.update(sorted(losers, key=reached.__getitem__)[:lacking])
    return [player for player in present if player in chosen]


def progress(tournament: Tournament) -> Progress:
    seed = {player: place for place, player in enumerate(_seeds(tournament))}
    reached, eliminated = dict[str, tuple[int, int]](), set[str]()
    for number, played in enumerate(tournament.rounds, 1):
        paired = [player for table in played.tables for player in table.paired]
        eliminated |= tournament.entrants.keys() - {*played.byes, *paired}
        reached |= dict.fromkeys([*played.byes, *paired], (number, 0))
        for legs in _finished_ties(played):
            places = _places(legs, seed, is_final=not played.advancing)
            reached |= {player: (number, place) for player, place in places.items()}
            if number == len(tournament.rounds):  # later pairings stand, even if a result is annulled
                came = _came(legs)
                eliminated |= {one for one in places if places[one] > (played.advancing or 1) or one not in came}
    return Progress(reached, eliminated)


def _seeds(tournament: Tournament) -> list[str]:
    """By rating, and then by who joined first."""
    return sorted(tournament.entrants, key=lambda player: -tournament.entrants[player].rating)


def _finished_ties(played: PlayedRound) -> list[list[Table]]:
    ties: dict[int, list[Table]] = defaultdict(list)
    for table in played.tables:
        ties[(table.first_leg or table).number].append(table)
    return [legs for legs in ties.values() if all(leg.end for leg in legs)]


def _came(legs: Sequence[Table]) -> set[str]:
    last = legs[-1]
    return set(last.players) - set(last.end.absent if last.end else ())


def _places(legs: Sequence[Table], seed: dict[str, int], *, is_final: bool) -> dict[str, int]:
    """By points, the game's own scores and seed, with those who did not come last. Where nothing was played, a seed
    wins no title and puts nobody out, unless a void tie must send somebody on.
    """
    points, scores, came = Counter[str](), Counter[str](), _came(legs)
    for leg in legs:
        points.update(dict(zip(leg.players, shares(leg), strict=True)))
        scores.update(dict(zip(leg.players, leg.end.scores if leg.end else (), strict=False)))
    outcomes = {leg.end.outcome for leg in legs if leg.end}
    seeds_count = "played" in outcomes or (outcomes == {"void"} and not is_final)
    merit = {one: (one not in came, -points[one], -scores[one], seed[one] * seeds_count) for one in legs[0].paired}
    return {player: 1 + sum(other < own for other in merit.values()) for player, own in merit.items()}
