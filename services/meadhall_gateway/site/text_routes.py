"""The texts of the web client and of each drawing, in the one language that a page asks for."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
from flask import Blueprint, Response

from meadhall.runtime import Runtime
from meadhall.text.phrases import with_capital
from meadhall.text.translator import ENGLISH, Message
from meadhall.text.wordings import Slot, Wording
from meadhall.translations.languages import locale_of, merged
from meadhall.translations.pseudo import PSEUDO
from meadhall.web.language import offered_by, request_language
from meadhall.web.replies import unless_unchanged
from meadhall.web.services import current
from meadhall_gateway.site.client_routes import CLIENT, drawing_folders
from meadhall_gateway.site.console_texts import console_only

blueprint = Blueprint("texts", __name__)


@blueprint.get("/client/texts.json")
def get_texts() -> Response:
    return _reply([CLIENT], without=console_only())


@blueprint.get("/client/admin/texts.json")
def get_console_texts() -> Response:
    return _reply([CLIENT])


@blueprint.get("/client/games/<game_id>/texts.json")
def get_drawing_texts(game_id: str) -> Response:
    return _reply(drawing_folders(current(Runtime).games.find(game_id)))


def _reply(folders: Sequence[Path], without: frozenset[str] = frozenset()) -> Response:
    offered = offered_by(current(Runtime).settings)
    return unless_unchanged(_encoded(tuple(folders), request_language.get(), offered, without))


@cache
def _encoded(folders: tuple[Path, ...], language: str, offered: tuple[str, ...], without: frozenset[str]) -> bytes:
    """What `client/lib/translator.js` reads. A drawing with no catalogue is English as a whole, its lists too."""
    messages, plurals = merged(folders, language)
    language = language if plurals else ENGLISH.language
    return msgspec.json.encode(
        {
            "language": language,
            "locale": None if language == ENGLISH.language else str(locale_of(language)).replace("_", "-"),
            "languages": {one: _own_name(one) for one in offered},
            "plurals": "".join(map(str, plurals)),
            "messages": {key: _message(message) for key, message in messages.items() if key not in without},
        }
    )


def _own_name(language: str) -> str:
    return "Ṕšéúđó" if language == PSEUDO else with_capital(locale_of(language).display_name or language)


def _message(message: Message) -> object:
    plain = message[0][""]
    if len(message) == len(message[0]) == len(plain) == 1 and isinstance(plain[0], str):
        return plain[0]  # as most are
    return [{name: _wording(wording) for name, wording in forms.items()} for forms in message]


def _wording(wording: Wording) -> list[object]:
    return [{k: v for k, v in part._asdict().items() if v} if isinstance(part, Slot) else part for part in wording]
