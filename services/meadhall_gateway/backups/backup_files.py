"""The files of one backup: compressed on their way out, and checked on their way back."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator

import zstandard

from meadhall.destinations.destination import Destination
from meadhall_gateway.backups.faults import Damaged
from meadhall_gateway.backups.manifest import File


class BackupFiles:
    def __init__(self, destination: Destination, backup_id: str) -> None:
        self._destination, self._id = destination, backup_id

    def put(self, name: str, chunks: Iterable[bytes]) -> File:
        compressor, digest, size = zstandard.ZstdCompressor().compressobj(), hashlib.sha256(), 0

        def measured(packed: bytes) -> bytes:
            nonlocal size
            digest.update(packed)
            size += len(packed)
            return packed

        def compressed() -> Iterator[bytes]:
            yield from (measured(packed) for packed in map(compressor.compress, chunks) if packed)
            yield measured(compressor.flush())

        self._destination.write(f"{self._id}/{name}.zst", compressed())
        return File(f"{name}.zst", size, digest.hexdigest())

    def get(self, file: File) -> Iterator[bytes]:
        """Raises `Damaged` at the latest after the last chunk: act on none before then."""
        decompressor, digest = zstandard.ZstdDecompressor().decompressobj(), hashlib.sha256()
        damaged = Damaged(f"Backup {self._id} is damaged: {file.name} does not match its checksum.")
        for packed in self._destination.read(f"{self._id}/{file.name}"):
            digest.update(packed)
            try:
                yield decompressor.decompress(packed)
            except zstandard.ZstdError:
                raise damaged from None
        if digest.hexdigest() != file.sha256:
            raise damaged

    def check(self, *files: File) -> None:
        for file in files:
            deque(self.get(file), maxlen=0)
