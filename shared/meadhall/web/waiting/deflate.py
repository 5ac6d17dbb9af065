"""Compresses the messages of a stream or a socket, each against the one before it, so that little but its news is sent.

A live compressor would hold 150 KiB or more for each listener. So each message gets a new one, primed with the end of
what the listener has had. Listeners who have had the same, such as a match's spectators, share the work and the memory.
"""

import struct
import zlib
from functools import lru_cache

LEVEL, MEMORY_LEVEL = 6, 6
"""Level 3 takes half the time, but brings the largest games close to 500 bytes a move."""
SHORT_BYTES = 512
"""A message under this size, such as a heartbeat, does not displace a longer one from the history."""
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"


@lru_cache(maxsize=32)
def deflate(history: bytes, message: bytes, window_bits: int = zlib.MAX_WBITS) -> tuple[bytes, bytes]:
    """The next blocks of a raw deflate stream that so far ends in `history`, and the history for the next message."""
    compressor = zlib.compressobj(LEVEL, zlib.DEFLATED, -window_bits, MEMORY_LEVEL, zdict=history)
    blocks = compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH)
    if len(message) < min(SHORT_BYTES, len(history)):
        return blocks, history[len(message) :] + message
    return blocks, message[-(1 << window_bits) :]


class GzipStream:
    """One gzip member, whose every piece can be read as soon as it arrives."""

    __slots__ = ("_checksum", "_history", "_size")

    def __init__(self) -> None:
        self._history, self._checksum, self._size = b"", 0, 0

    def compress(self, piece: bytes) -> bytes:
        header = b"" if self._size else _GZIP_HEADER
        blocks, self._history = deflate(self._history, piece)
        self._checksum, self._size = zlib.crc32(piece, self._checksum), self._size + len(piece)
        return header + blocks

    def end(self) -> bytes:
        return _LAST_BLOCK + struct.pack("<II", self._checksum, self._size & 0xFFFFFFFF)
