"""CPU time of a move in each language against English, and in English against an earlier checkout.

python -m benchmarks.rules.languages [--before CHECKOUT] [GAME ...]

A move is judged and presented to every seat, as in `presenting`. The server's other work, which is the same in every
language, is left out, so a server's ratios are nearer to 1 than these.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from meadhall.engine.registry import game_ids, load_game
from meadhall.translations.languages import languages

ROUNDS = 11
HERE = Path(__file__).parents[2]
_MEASURER = """
import sys
from benchmarks.rules import presenting
presenting.MOVES = 1000
for line in sys.stdin:
    game, players, *language = line.split()
    print(sum(presenting.measure(presenting.load_game(game), int(players), *language)), flush=True)
"""


class Checkout:
    """A process that runs one checkout's code, so that they can take turns."""

    def __init__(self, folder: Path) -> None:
        paths = {"PYTHONPATH": f"{folder}/shared:{folder}/services", "PYTHONHASHSEED": "0"}
        self._process = subprocess.Popen(
            [sys.executable, "-c", _MEASURER],
            cwd=folder,
            env=os.environ | paths,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def microseconds(self, *what: object) -> float:
        print(*what, file=self._process.stdin, flush=True)
        return float(self._process.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_ids())
    parser.add_argument("--before", type=Path, help="a checkout that has benchmarks.rules.presenting")
    arguments = parser.parse_args()
    now, before = Checkout(HERE), arguments.before and Checkout(arguments.before.resolve())
    titles = ["Game", "Players", "English", *languages()[1:], *(["English, against before"] if before else [])]
    print(f"| {' | '.join(titles)} |\n{'| --- ' * len(titles)}|")
    for game in map(load_game, arguments.games):
        rounds = []
        for _ in range(ROUNDS):
            earlier = before and before.microseconds(game.id, game.max_players)
            english, *others = (now.microseconds(game.id, game.max_players, language) for language in languages())
            rounds.append([english, *(other / english for other in others), *([english / earlier] if before else [])])
        english, *ratios = map(median, zip(*rounds, strict=True))
        figures = " | ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"| {game.name} | {game.max_players} | {english:.0f} µs | {figures} |", flush=True)


if __name__ == "__main__":
    main()
