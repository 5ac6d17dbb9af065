"""How well each format finds the strongest of players of known strength, with the real pairing and standings.

python -m benchmarks.tournaments.strongest [--players 16] [--events 300] [--spread 200]

Strengths are normal, in Elo points. A table is ranked by strength plus Gumbel noise, which at a table of two is Elo's
own curve. All join with the same rating, so no format knows the strengths.
"""

import math
import random
import statistics

import click

from benchmarks.rig import print_table
from meadhall.engine.log.clock import DEFAULT_CLOCK
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.tournaments import events, rounds, standings
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes
from meadhall_matchmaking.tournaments.state import Tournament

TERMS = RequestedTerms(game="simulated", options={}, clock=DEFAULT_CLOCK, rated=False)
MATCH_MS = (300_000, 900_000)
ARENA_S = 3600
_NOISE = 400 / math.log(10)


def play(format, sizes, swiss_rounds, strengths, chance):
    """Gives the finished tournament. Matches end one by one, so that an arena pairs as it would."""
    duration_s = ARENA_S * (format == "arena")
    plan = events.Plan(name="", host="", format=format, terms=TERMS, sizes=sizes, most_players=0, duration_s=duration_s)
    tournament, now, ends = Tournament("", plan, str(chance.random()), None, 0), 1, {}
    for event in (*(events.Joined(player, 1500) for player in strengths), events.Started(swiss_rounds)):
        tournament.apply(events.Entry(now, event))
    while True:
        players = rounds.candidates(tournament, now)
        may_pair = format == "arena" or not tournament.unfinished
        if may_pair and rounds.has_more(tournament, now) and len(players) >= min(sizes.allowed):
            # Nobody in an arena waits for longer than its patience, which is short beside a match.
            paired = rounds.pairing(tournament, players, {}, now + rounds.ARENA_PATIENCE_MS)()
            tournament.apply(events.Entry(now, paired))
        ends = {place: ends.get(place) or now + chance.randint(*MATCH_MS) for place in tournament.unfinished}
        if not ends:
            return tournament
        place, now = min(ends.items(), key=lambda one: one[1])
        shown = [
            strengths[one] - _NOISE * math.log(chance.expovariate(1)) for one in tournament.unfinished[place].players
        ]
        ranks = tuple(1 + sum(other > own for other in shown) for own in shown)
        tournament.apply(events.Entry(now, events.TableEnded(*place, "played", ranks)))


def measure(format, sizes, swiss_rounds, players, count, spread):
    """A shared place counts by its share."""
    chance, wins, podiums, orders, matches = random.Random(1), [], [], [], []
    for _ in range(count):
        strengths = {f"p{number}": chance.gauss(0, spread) for number in range(players)}
        ranked = standings.standings(play(format, sizes, swiss_rounds, strengths, chance))
        ranks, by_strength = [one.rank for one in ranked], sorted(strengths, key=strengths.get, reverse=True)
        rank = next(one.rank for one in ranked if one.player == by_strength[0])
        wins.append((rank == 1) / ranks.count(rank))
        podiums.append(min(1, max(0, 4 - rank) / ranks.count(rank)))
        middles = [one + (ranks.count(one) - 1) / 2 for one in ranks]
        orders.append(statistics.correlation(middles, [by_strength.index(one.player) for one in ranked]))
        matches += [one.played for one in ranked]
    mean = statistics.fmean
    return f"{mean(matches):.1f}", f"{mean(wins):.0%}", f"{mean(podiums):.0%}", f"{mean(orders):.2f}"


@click.command(help=__doc__.partition("\n")[0])
@click.option("--players", default=16, type=click.IntRange(8, 32), show_default=True)
@click.option("--events", "count", default=300, type=click.IntRange(1), show_default=True, help="Of each kind.")
@click.option("--spread", default=200, type=click.IntRange(1), show_default=True, help="Standard deviation.")
def main(players, count, spread):
    usual = math.ceil(math.log2(players))
    kinds = [("knockout", None), ("swiss", usual), ("swiss", usual + 3), ("arena", None), ("round_robin", None)]
    rows = [
        (
            sizes.wanted,
            f"{format}, {length} rounds" if length else format,
            *measure(format, sizes, length, players, count, spread),
        )
        for sizes in (Sizes(2, (2,)), Sizes(4, (3, 4)))
        for format, length in kinds
    ]
    print_table(("Table", "Format", "Matches each", "The strongest wins", "Is on the podium", "Rank correlation"), rows)


if __name__ == "__main__":
    main()
