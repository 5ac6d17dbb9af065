"""The bundles that `make generate` makes of the web client and of the shipped drawings.

A match needs over a hundred modules, and a phone takes seconds to fetch them one by one. A bundle is found by the
digest of its sources, so an edited source is served as it is and never shadowed by a stale bundle.
"""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

BUNDLES = Path(__file__).with_name("generated")
BUNDLED = (".js", ".css")


def bundles_before(folders: Iterable[Path]) -> list[Path]:
    """Where the bundle of the first folder with sources would be. One of a later folder would ignore its files."""
    for folder in folders:
        if sources := _sources_in(folder):
            return [BUNDLES / _digest(folder, sources)]
    return []


def _sources_in(folder: Path) -> frozenset[tuple[Path, int]]:
    return frozenset((file, file.stat().st_mtime_ns) for file in folder.rglob("*") if _is_source(file))


def _is_source(file: Path) -> bool:
    return file.suffix in BUNDLED and file.is_file()


@lru_cache(maxsize=64)
def _digest(folder: Path, sources: frozenset[tuple[Path, int]]) -> str:
    """As in `clients/typescript/scripts/web-bundles.js`."""
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(folder).as_posix() for file, _ in sources):
        digest.update(f"{name}\0".encode() + (folder / name).read_bytes())
    return digest.hexdigest()[:16]
