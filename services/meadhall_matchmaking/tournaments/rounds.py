"""From a tournament's state to its next round, by its format. Pure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from meadhall_matchmaking.tournaments import bracket
from meadhall_matchmaking.tournaments.events import RoundPaired
from meadhall_matchmaking.tournaments.pairing import arena, knockout, round_robin, swiss
from meadhall_matchmaking.tournaments.pairing.field import Field, Round
from meadhall_matchmaking.tournaments.points import POINT, points_of
from meadhall_matchmaking.tournaments.state import Tournament

ARENA_PATIENCE_MS = 30_000
"""How long a player waits for a full table of other rivals, before any table will do."""
MOST_ARENA_TABLES = 20_000


def has_more(tournament: Tournament, now: int) -> bool:
    """Whether its format wants another round, if there are players for one."""
    played = tournament.rounds
    match tournament.plan.format:
        case "swiss":
            return len(played) < (tournament.planned_rounds or 0)
        case "round_robin":
            return not played or bool(tournament.reserve)
        case "knockout":
            return not played or played[-1].advancing > 0
        case "arena":
            return now < (tournament.ends_at or 0) and sum(len(one.tables) for one in played) < MOST_ARENA_TABLES


def candidates(tournament: Tournament, now: int) -> list[str]:
    """Who is to be paired next: in a knockout by seed, and in an arena by their wait, then by fewest matches."""
    entrants, active = tournament.entrants, tournament.active
    if tournament.plan.format == "knockout":
        return bracket.going_on(tournament)
    if tournament.plan.format != "arena":
        return active
    busy = {player for table in tournament.unfinished.values() for player in table.players}
    free = [player for player in active if player not in busy and entrants[player].free_since <= now]
    matches = Counter(player for table in tournament.tables() for player in table.players)
    return sorted(free, key=lambda player: (entrants[player].free_since, matches[player]))


def pairing(
    tournament: Tournament, players: Sequence[str], blocked: Mapping[str, set[str]], now: int
) -> Callable[[], RoundPaired]:
    """The slow part is returned as a function, which no longer looks at the tournament."""
    plan, reserve, number = tournament.plan, tournament.reserve, len(tournament.rounds) + 1
    field, seed = _field(tournament, players, blocked), f"{tournament.seed} {number}"
    rounds_left = (tournament.planned_rounds or 0) - number + 1

    def of_swiss() -> RoundPaired:
        return RoundPaired(*swiss.pair(field, plan.sizes, rounds_left, seed, reserve))

    def of_round_robin() -> RoundPaired:
        first, *later = reserve or round_robin.schedule(players, plan.sizes, seed)
        return RoundPaired(Round(first.tables, [player for player in first.byes if player in players]), later)

    def of_knockout() -> RoundPaired:
        paired = knockout.pair(field, plan.sizes)
        return RoundPaired(paired, legs=1 + plan.has_sides, advancing=knockout.advancing(paired, plan.sizes))

    if plan.format != "arena":
        return {"swiss": of_swiss, "round_robin": of_round_robin, "knockout": of_knockout}[plan.format]
    just_met = {player: set(table.players) for table in tournament.tables() for player in table.players}
    waited_ms = now - tournament.entrants[players[0]].free_since
    can_wait = bool(tournament.unfinished) and waited_ms < ARENA_PATIENCE_MS
    return lambda: RoundPaired(Round(arena.pair(field, plan.sizes, seed, just_met, can_wait=can_wait)))


def _field(tournament: Tournament, players: Sequence[str], blocked: Mapping[str, set[str]]) -> Field:
    """A round that a player did not play counts as a bye, so that leaving and coming back earns none."""
    met: dict[str, Counter[str]] = defaultdict(Counter)
    seats: dict[str, list[int]] = defaultdict(list)
    rounds_played: dict[str, set[int]] = defaultdict(set)
    for table in tournament.tables():
        for seat, player in enumerate(table.players if table.end and table.end.outcome != "walkover" else ()):
            met[player].update(other for other in table.players if other != player)
            seats[player].append(seat)
            rounds_played[player].add(table.round)
    for player, others in blocked.items():
        met[player].update(others)
    points = points_of(tournament)
    return Field(
        players=list(players),
        points={player: points[player] / POINT for player in players},
        met=dict(met),
        byes={player: len(tournament.rounds) - len(rounds_played[player]) for player in players},
        seats=dict(seats),
    )
