from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import structlog
from flask import Response

from meadhall.errors import NotFound, NotNow, invalid_parameter
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import say, with_commas
from meadhall.text.translator import ENGLISH
from meadhall.web.language import request_language
from meadhall.web.outage_log import Asked, cause_of
from meadhall.web.services import current
from meadhall_stats.exports.columns import COLUMNS
from meadhall_stats.exports.cursor import Cursor, write_cursor
from meadhall_stats.exports.formats import FORMATS
from meadhall_stats.exports.rows import Export
from meadhall_stats.questions import matches
from meadhall_stats.questions.pages import Place
from meadhall_stats.rebuild import archived_games
from meadhall_stats.routes.queries import ExportQuery, MatchesQuery
from meadhall_stats.routes.replies import is_caller, page_reply, personal, public_blueprint
from meadhall_stats.selection import Filters, select_matches
from meadhall_stats.statistics import Statistics

blueprint = public_blueprint("matches", "Finished public matches, as pages or as files.")
_FILES = [kind.media_type for kind in FORMATS.values()]
log = structlog.get_logger()


@blueprint.route("/matches")
@blueprint.arguments(MatchesQuery, location="query", as_kwargs=True)
@blueprint.replies(matches.ListedMatch, listed=True, files=_FILES, headers=["X-Next-Cursor"])
@blueprint.doc(operationId="listFinishedMatches")
def finished_matches(filters: Filters, format: str, limit: int, before: Place | None = None, **rest: Any) -> Response:
    """Finished matches

    As JSON, a page at a time, newest first, and with the private ones of a `player` who sends their own token. The
    other formats are the whole export of seats.
    """
    if format != "json":
        return _file("seats", filters, format, **rest)
    if misplaced := sorted(rest):
        fault = say("Allowed only with the formats {formats}.", formats=with_commas(list(FORMATS)))
        raise invalid_parameter(misplaced[0], fault)
    ask = partial(matches.finished, filters=replace(filters, player=None), player=filters.player, before=before)
    ask = partial(ask, limit=limit, with_private=is_caller(filters.player))
    return personal(page_reply(current(Statistics).database.read(ask)))


@blueprint.route("/exports/<name>")
@blueprint.arguments(ExportQuery, location="query", as_kwargs=True)
@blueprint.doc(
    operationId="getExport",
    parameters=[{"in": "path", "name": "name", "schema": {"type": "string", "enum": list(COLUMNS)}}],
)
@blueprint.replies(files=_FILES, headers=["X-Next-Cursor"])
def export(name: str, **query: Any) -> Response:
    """Export matches, seats or events

    Streams one file. Pass its `X-Next-Cursor` header as `cursor` next time, to get only what was archived since.
    """
    if name not in COLUMNS:
        detail = say("There is no export {name!r}. The exports are: {names}.", names=with_commas(list(COLUMNS)))
        raise NotFound("not_found", detail.filled(name=name[:60]))
    return _file(name, **query)


def _file(
    name: str,
    filters: Filters,
    format: str,
    cursor: Cursor | None = None,
    through: Cursor | None = None,
) -> Response:
    database, after = current(Statistics).database, cursor or {}
    archived = archived_games(database)
    database.read(partial(select_matches, filters=filters))  # so that a refusal comes before the file has begun
    if any(number > archived.get(game, 0) for game, number in after.items()):
        detail = say(
            "The cursor is ahead of this archive: it is another server's, or a backup was restored. Export afresh."
        )
        raise NotNow("cursor_ahead", detail)
    request_language.set(ENGLISH.language)  # for `Content-Language`
    ends = {
        game: last if through is None else max(after.get(game, 0), min(last, through.get(game, 0)))
        for game, last in archived.items()
        if filters.game in (None, game)
    }
    batches = Export(name, replace(filters, player=None), filters.player, after, ends).batches(database)
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.{format}"',
        "X-Next-Cursor": write_cursor(after | ends),
        "X-Accel-Buffering": "no",
    }
    body = _cut_off_on_outage(FORMATS[format].write(COLUMNS[name], batches), Asked.now())
    return Response(body, headers=headers, content_type=FORMATS[format].media_type)


def _cut_off_on_outage(parts: Iterator[bytes], asked: Asked) -> Iterator[bytes]:
    """The connection is dropped before the last chunk, so that no client takes half a file for a whole one."""
    try:
        yield from parts
    except Unavailable as error:
        log.warning("an export was cut off", **asked._asdict(), code="store_away", cause=cause_of(error))
        raise
