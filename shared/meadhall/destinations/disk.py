"""Writing files that outlast a power cut, and that by default only their owner can read."""

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

CHUNK_BYTES = 1 << 17


def write(file: Path, chunks: Iterable[bytes], mode: int = 0o600) -> None:
    with open(os.open(file, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, mode), "wb") as out:
        out.writelines(chunks)
        out.flush()
        os.fsync(out.fileno())


def read(file: Path) -> Iterator[bytes]:
    with file.open("rb") as source:
        while chunk := source.read(CHUNK_BYTES):
            yield chunk


def sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def set_aside(folder: Path, names: Iterable[str]) -> None:
    """Moves those of them that exist into a new `replaced-<time>` in the folder."""
    if present := [name for name in names if (folder / name).exists()]:
        kept = folder / time.strftime("replaced-%Y%m%dT%H%M%SZ", time.gmtime())
        while any((kept / name).exists() for name in present):
            kept = kept.with_name(f"{kept.name}+")
        kept.mkdir(mode=0o700, exist_ok=True)
        for name in present:
            (folder / name).rename(kept / name)
