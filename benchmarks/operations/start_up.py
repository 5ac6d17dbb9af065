"""How soon a warm `meadhall serve` is ready, and its memory when idle after a match of every game.

python -m benchmarks.operations.start_up
"""

import statistics
import time

from benchmarks.rig import cpu_seconds, pss_mib, serving
from meadhall.engine.registry import game_ids, load_game
from tests.support.people import Person, start_match

STARTS = 5
IDLE_S = 10


def main():
    with serving() as stack:
        seconds = []
        for _ in range(STARTS):
            stack.stop()
            time.sleep(7)  # until the stopped processes no longer count as present
            began = time.perf_counter()
            stack.start()
            seconds.append(time.perf_counter() - began)
        print(f"ready in {statistics.median(seconds):.1f} s (slowest of {STARTS}: {max(seconds):.1f} s)")
        report(stack, "just started")
        ada = Person(stack.url, "Ada")
        for game in map(load_game, game_ids()):
            ada.play_out(start_match([ada, *["bot:easy"] * (game.min_players - 1)], game.id, rated=True))
        report(stack, "after a match of every game")


def report(stack, when):
    time.sleep(2)
    before = sum(cpu_seconds(stack.family()).values())
    time.sleep(IDLE_S)
    share = (sum(cpu_seconds(stack.family()).values()) - before) / IDLE_S
    family = stack.family()
    print(f"idle, {when}: {pss_mib(family):.0f} MiB (PSS) in {len(family)} processes, {share:.0%} of a core")


if __name__ == "__main__":
    main()
