"""The CPU time of an action in random play, as a ratio to that of an earlier commit.

python -m benchmarks.rules.against_commit [COMMIT]
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from meadhall.engine.registry import game_ids, load_game

ROOT = Path(__file__).parents[2]
RELEASE = "4c56cf3"
ROUNDS = 15
PLAYER = """
import sys, time
from meadhall.bots.simulation import play_match
from meadhall.engine.registry import load_game

for line in sys.stdin:
    game_id, players, seed = line.split()
    game = load_game(game_id)
    setup, began, actions, number = game.setup(int(players)), time.process_time(), 0, 0
    while actions < 6000:
        actions += play_match(game, setup, ["random"] * int(players), f"{seed}/{number}").actions
        number += 1
    print((time.process_time() - began) / actions, flush=True)
"""


def start(library: Path) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(library)}
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", PLAYER], env=environment, stdin=pipe, stdout=pipe, text=True)


def seconds_an_action(player: subprocess.Popen[str], game_id: str, players: int, seed: int) -> float:
    assert player.stdin
    assert player.stdout
    print(game_id, players, seed, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def main(commit: str = RELEASE) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.run(["git", "archive", commit, "shared"], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "x", "-C", folder], input=files, check=True)
        with start(Path(folder, "shared")) as old, start(ROOT / "shared") as new:
            print(f"| Game | Players | Time, against {commit} | Quartiles |\n| --- | --- | --- | --- |")
            for game in map(load_game, game_ids()):
                for players in sorted({game.min_players, game.max_players}):
                    rounds = [
                        seconds_an_action(new, game.id, players, seed) / seconds_an_action(old, game.id, players, seed)
                        for seed in range(ROUNDS)
                    ]
                    low, median, high = statistics.quantiles(rounds)
                    print(f"| {game.name} | {players} | {median:.2f} | {low:.2f} to {high:.2f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
