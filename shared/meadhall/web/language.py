"""The language of a request."""

from contextvars import ContextVar
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from meadhall.settings import Settings
from meadhall.text.translator import ENGLISH
from meadhall.translations.choice import chosen
from meadhall.translations.languages import languages
from meadhall.translations.pseudo import PSEUDO

PARAMETER = "lang"
request_language = ContextVar("language", default=ENGLISH.language)


def offered_by(settings: Settings) -> tuple[str, ...]:
    return (*languages(), PSEUDO) if settings.pseudo_language else languages()


def asked_for(environ: WSGIEnvironment, offered: tuple[str, ...]) -> str:
    accepted = _accepted_by(environ)
    return chosen(accepted, offered) if accepted else ENGLISH.language


def names_a_language(environ: WSGIEnvironment) -> bool:
    """Node's `fetch` sends `*` for a program that has said nothing."""
    return _accepted_by(environ).strip() not in ("", "*")


def _accepted_by(environ: WSGIEnvironment) -> str:
    query = environ.get("QUERY_STRING", "")
    named = dict(parse_qsl(query)).get(PARAMETER) if PARAMETER in query else None
    return named or environ.get("HTTP_ACCEPT_LANGUAGE") or ""
