"""gzip for every reply whose length is known. Event streams compress themselves, and exports are left to the proxy."""

import zlib
from functools import cache, lru_cache

from flask import Response, request
from gevent.threadpool import ThreadPool
from werkzeug.http import parse_accept_header

SMALLEST_BYTES = 256
MOST_BYTES_ON_THE_LOOP = 64 * 1024
LEVEL = 3
"""On real matches, level 6 saves a further 7 to 11% of the bytes, and takes 1.5 to 1.9 times as long."""
_TEXT = ("application/json", "application/problem+json", "application/javascript", "image/svg+xml", "text/")
_GZIP_FORMAT = 16 + zlib.MAX_WBITS


def compress(response: Response) -> Response:
    """To run after all else has touched the reply. That to a HEAD, and a 304, still have their body here."""
    headers = response.headers
    if not _is_worth_compressing(response):
        return response
    varies_by = headers.get("Vary", "")
    if "accept-encoding" not in varies_by.lower():
        headers["Vary"] = f"{varies_by}, Accept-Encoding" if varies_by else "Accept-Encoding"
    environ = request.environ
    if not accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")) or response.status_code == 206:
        return response
    if environ["PATH_INFO"].startswith("/internal/"):  # between services, CPU is dearer than bytes
        return response
    # A strong tag promises the very same bytes. `If-None-Match` takes a weak one for either encoding.
    if (tag := headers.get("ETag")) and not tag.startswith("W/"):
        headers["ETag"] = f"W/{tag}"
    if response.status_code != 304:
        is_file = bool(tag) and not response.is_json
        response.direct_passthrough = False
        response.set_data(_gzipped_file(response.get_data()) if is_file else _gzipped(response.get_data(), LEVEL))
        headers["Content-Encoding"] = "gzip"
        headers.remove("Accept-Ranges")  # ranges count the plain bytes
    return response


@lru_cache(maxsize=256)
def accepts_gzip(accept_encoding: str) -> bool:
    """Whether a caller who sends that header takes gzip, and would not rather have the plain bytes."""
    accepted = parse_accept_header(accept_encoding)
    return accepted["gzip"] > 0 and accepted["gzip"] >= accepted["identity"]


def _is_worth_compressing(response: Response) -> bool:
    headers = response.headers
    return (
        (response.status_code == 206 or int(headers.get("Content-Length", 0)) >= SMALLEST_BYTES)
        and headers.get("Content-Type", "").startswith(_TEXT)
        and "Content-Encoding" not in headers
        and not _hands_out_a_credential(response)
    )


def _hands_out_a_credential(response: Response) -> bool:
    """Something new that no cache may keep: a token or a ticket. Compressed, its size would tell of it (BREACH)."""
    return response.status_code == 201 and "no-store" in response.headers.get("Cache-Control", "")


@lru_cache(maxsize=512)
def _gzipped_file(body: bytes) -> bytes:
    """Files are few and the same for everybody, so each is compressed once, and well."""
    return _gzipped(body, zlib.Z_BEST_COMPRESSION)


def _gzipped(body: bytes, level: int) -> bytes:
    if len(body) <= MOST_BYTES_ON_THE_LOOP:
        return zlib.compress(body, level, _GZIP_FORMAT)
    packed: bytes = _threads().apply(zlib.compress, (body, level, _GZIP_FORMAT))
    return packed


@cache
def _threads() -> ThreadPool:
    """Not gevent's own, in which name look-ups and SQLite would wait behind large replies."""
    return ThreadPool(2)
