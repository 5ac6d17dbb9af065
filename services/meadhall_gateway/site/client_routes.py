"""The web client's files, and each game's drawing from the game's own package."""

import gzip
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response
from werkzeug.exceptions import NotFound
from werkzeug.security import safe_join

from meadhall.engine import AnyGame
from meadhall.engine.errors import UnknownGame
from meadhall.runtime import Runtime
from meadhall.translations.languages import folders_of
from meadhall.web.replies import etag_of, unless_unchanged
from meadhall.web.services import current
from meadhall_gateway.folders import CLIENT as CLIENT
from meadhall_gateway.site.bundles import BUNDLED, bundles_before

PLAIN_DRAWING = CLIENT / "plain"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

blueprint = Blueprint("client", __name__)


class Packed(NamedTuple):
    plain: bytes
    etag: str

    @property
    def gzipped(self) -> bytes:
        """For programs of the first release. Replies are compressed by `meadhall.web.compression`."""
        return gzip.compress(self.plain, mtime=0)


@blueprint.get("/")
def get_page() -> Response:
    return _reply([CLIENT], "index.html")


@blueprint.get("/service-worker.js")
def get_service_worker() -> Response:
    """Its address sets its scope."""
    return _reply([CLIENT], "app/service-worker.js")


@blueprint.get("/client/<path:name>")
def get_file(name: str) -> Response:
    return _reply([CLIENT], name)


@blueprint.get("/client/games/<game_id>/<path:name>")
def get_drawing_file(game_id: str, name: str) -> Response:
    try:
        game = current(Runtime).games.get(game_id)
    except UnknownGame:
        raise NotFound from None
    return _reply(drawing_folders(game), name)


def drawing_folders(game: AnyGame) -> list[Path]:
    """The game's own, then those of the games that it extends, then the plain board that suits any game."""
    return [*(folder / "drawing" for folder in folders_of(game)), PLAIN_DRAWING]


def _reply(folders: list[Path], name: str) -> Response:
    file = _find([*bundles_before(folders), *folders] if name.endswith(BUNDLED) else folders, name)
    packed = _packed(file, file.stat().st_mtime_ns)
    reply = unless_unchanged(packed.plain, MEDIA_TYPES[file.suffix], packed.etag)
    reply.headers.update({"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"})
    return reply


def _find(folders: Iterable[Path], name: str) -> Path:
    if Path(name).suffix in MEDIA_TYPES:
        for folder in folders:
            if (path := safe_join(str(folder), name)) is not None and os.path.isfile(path):
                return Path(path)
    raise NotFound


@lru_cache(maxsize=512)
def _packed(file: Path, _changed_at: int) -> Packed:
    """The time is in the key, so that whoever works on a drawing need only reload the page."""
    plain = file.read_bytes()
    return Packed(plain, etag_of(plain))
