"""How long `meadhall check` takes, from the start of the command to its end.

python -m benchmarks.rules.checking [GAME ...]

Without a game, it checks the examples and what `meadhall new-game` writes.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
MEADHALL = [sys.executable, "-m", "meadhall_gateway"]


def install_small_games(folder: str) -> list[str]:
    subprocess.run([*MEADHALL, "new-game", "new-game"], cwd=folder, check=True, capture_output=True)
    sources = [Path(folder, "new-game"), ROOT / "examples/liars-dice", ROOT / "examples/sealed-bids"]
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--no-deps"]
    subprocess.run([*install, "--target", f"{folder}/site", *sources], check=True)
    return [source.name for source in sources]


def cpu_s() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main(games: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": f"{folder}/site"}
        print("| Game | Seconds | CPU seconds |\n| --- | --- | --- |")
        for game in games or install_small_games(folder):
            began, cpu_before = time.perf_counter(), cpu_s()
            subprocess.run([*MEADHALL, "check", game], env=environment, check=True, capture_output=True)
            print(f"| {game} | {time.perf_counter() - began:.1f} | {cpu_s() - cpu_before:.1f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
