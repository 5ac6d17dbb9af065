"""How long a process that has never seen a long match takes to answer for it, and the memory that the match holds.

python -m benchmarks.matches.cold_replay GAME [--players N] [--matches N]

Easy bots play each match. Its log, less the last few entries, is put into Redis, and a rules process that has just
started gets the asked seat's request for it.
"""

import argparse
import gc
import time
import tracemalloc

from benchmarks.rig import serving
from meadhall.bots.simulation import next_move
from meadhall.engine import FastChance
from meadhall.engine.log.entries import Act, Holder, Terms, Tick
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.engine.registry import load_game
from meadhall.moments import now_ms
from meadhall.streams import keys
from tests.support.people import Person

ENTRIES_SHORT_OF_THE_END = 3


def played_log(game, terms):
    match, first = referee.start_match(game, terms, now_ms())
    stored, chance = [first.stored], FastChance(terms.seed)
    while match.result is None:
        move = next_move(match.position, ["easy"] * len(terms.seats), chance)
        command = Act(move[0], match.waiting.question_for(move[0]).decision, move[1]) if move else Tick()
        stored.append(referee.judge(match, command, match.at + 1 if move else match.waiting.timer_at).stored)
    return stored[:-ENTRIES_SHORT_OF_THE_END]


def held(game, stored):
    """The replayed match, and its KiB."""
    tracemalloc.start()
    match = Match.replayed(game, stored, game.components)
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return match, size / 1024


def put_in_redis(stack, terms, stored):
    log, pipeline = keys.match_log(keys.match_tag(terms.game, terms.id), terms.id), stack.store.redis.pipeline()
    for version, entry in enumerate(stored, start=1):
        pipeline.xadd(log, {"entry": entry, "request": ""}, id=f"{version}-0")
    pipeline.execute()


def first_answer_ms(stack, terms, stored, person):
    put_in_redis(stack, terms, stored)
    replica = stack.replica("rules")
    began = time.perf_counter()
    assert person.at(replica.url).match(keys.match_url(terms.game, terms.id))["actions"]
    elapsed = time.perf_counter() - began
    replica.kill()
    return elapsed * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--matches", type=int, default=3)
    arguments = parser.parse_args()
    game = load_game(arguments.game)
    print("| Entries | Log, KiB | First answer, ms | Held, KiB |\n| --- | --- | --- | --- |")
    with serving() as stack:
        people = [Person(stack.url, f"Seat {seat}") for seat in range(arguments.players or game.max_players)]
        seats = tuple(Holder(player=person.id) for person in people)
        for seed in range(arguments.matches):
            terms = Terms(id=keys.new_match_id(1), game=game.id, seats=seats, seed=str(seed))
            stored = played_log(game, terms)
            held(game, stored)  # builds what all matches share
            match, kib = held(game, stored)
            milliseconds = first_answer_ms(stack, terms, stored, people[match.position.to_act[0]])
            print(f"| {len(stored):,} | {sum(map(len, stored)) / 1024:,.0f} | {milliseconds:.0f} | {kib:,.0f} |")


if __name__ == "__main__":
    main()
