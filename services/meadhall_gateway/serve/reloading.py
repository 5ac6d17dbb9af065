"""For `meadhall serve --reload`: notices that a game's files have changed, and whether the game still loads."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.util import cache_from_source, find_spec
from pathlib import Path

from meadhall.engine.registry import game_modules

LOOK_EVERY_S = 0.3
LOAD_WITHIN_S = 60
_NOT_LOADED = ("__pycache__", "drawing", "node_modules")
"""A drawing is read at each request."""


def outside_games() -> list[str]:
    return [game for game, module in game_modules().items() if not module.startswith("meadhall.")]


def mistakes_of(game_ids: Sequence[str]) -> str:
    """In a process of its own, which sees the files as they are now and may crash."""
    if not game_ids:
        return ""
    command = [sys.executable, "-BPm", "meadhall_gateway.authoring.loading", *game_ids]
    try:
        ran = subprocess.run(command, capture_output=True, text=True, timeout=LOAD_WITHIN_S)
    except subprocess.TimeoutExpired:
        return f"Loading {', '.join(game_ids)} took more than {LOAD_WITHIN_S} s."
    return (ran.stdout + ran.stderr).strip() if ran.returncode else ""


class GameWatch:
    def __init__(self) -> None:
        self._places = {game: _place_of(module) for game, module in game_modules().items()}
        self._loaded = self._last = self._look()
        self._looked_at = time.monotonic()

    def changed(self) -> list[str]:
        """The games whose files have changed and then come to rest, each once."""
        if time.monotonic() - self._looked_at < LOOK_EVERY_S:
            return []
        before, self._last, self._looked_at = self._last, self._look(), time.monotonic()
        if self._last != before:
            return []
        changed = [game for game, files in self._last.items() if files != self._loaded[game]]
        for game in changed:
            for file, _ in self._last[game].items() - self._loaded[game].items():
                with suppress(OSError):  # Python misses a second edit within one second
                    os.remove(cache_from_source(file))
        self._loaded = self._last
        return changed

    def _look(self) -> dict[str, dict[str, tuple[int, int]]]:
        return {game: dict(_stamps(place)) for game, place in self._places.items() if place}


def _place_of(module: str) -> Path | None:
    """Found without importing the game, which may be broken."""
    with suppress(ImportError, ValueError):
        spec = find_spec(module if module.startswith("meadhall.") else module.partition(".")[0])
        if spec and spec.submodule_search_locations:
            return Path(next(iter(spec.submodule_search_locations)))
        return Path(spec.origin) if spec and spec.origin else None
    return None


def _stamps(place: Path) -> Iterator[tuple[str, tuple[int, int]]]:
    files = [str(place)] if place.is_file() else []
    for folder, folders, names in os.walk(place):
        folders[:] = [name for name in folders if name not in _NOT_LOADED and name[0] != "."]
        files += [os.path.join(folder, name) for name in names if name[0] not in ".#" and name[-1] != "~"]
    for file in files:
        with suppress(OSError):
            facts = os.stat(file)
            yield file, (facts.st_mtime_ns, facts.st_size)
