"""Settings, each read from the environment variable `MEADHALL_<NAME>`. `docs/operations/settings.md` describes them."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, unquote_to_bytes

import msgspec
from msgspec import Meta, Struct, inspect

PREFIX = "MEADHALL_"
MIN_KEY_LENGTH = 32
Most = Annotated[int, Meta(ge=1)]
_STORE_URLS = ("MEADHALL_REDIS_URL", "MEADHALL_BROKER_URL", "MEADHALL_DATABASE_URL")
_LOGIN = re.compile(r"[\w+]+://[^:/@]*:(?P<password>.*?)@(?=[^@/?#]*(/[^@?#]*)?(\?.*)?$)", re.DOTALL)
_PORT_AND_MORE = re.compile(r"\d+(/[^?]*)?\?.*=.*")
"""Not a password: the URL has no login, and an @ in its query."""
_SWITCHES = {"on": True, "true": True, "yes": True, "1": True, "off": False, "false": False, "no": False, "0": False}


class BadSetting(Exception):
    pass


class FromEnvironment(Struct, frozen=True, kw_only=True):
    """Lists are separated by commas, switches are `on` or `off`, and an empty variable counts as unset."""

    @classmethod
    def load(cls, environment: Mapping[str, str] = os.environ) -> Self:
        values = {}
        for field in msgspec.structs.fields(cls):
            name = PREFIX + field.name.upper()
            if text := environment.get(name, "").strip():
                if name in _STORE_URLS:
                    text = _with_password(name, text, environment)
                try:
                    values[field.name] = msgspec.convert(_parsed(text, field.type), field.type, strict=False)
                except msgspec.ValidationError as error:
                    raise BadSetting(f"{name} is wrong: {_in_plain_words(error)}.") from None
            elif field.required:
                raise BadSetting(f"{name} must be set; it has no default.")
        return cls(**values)


def _in_plain_words(error: msgspec.ValidationError) -> str:
    text = str(error).replace(", got `str`", "")
    for kind, words in {"`int`": "a whole number", "`float`": "a number", "`bool`": "on or off"}.items():
        text = text.replace(kind, words)
    return text


def _with_password(name: str, url: str, environment: Mapping[str, str]) -> str:
    """Escapes the URL's password, which `{password}` takes as it is from the `_PASSWORD` of the same name."""
    if "{password}" in url:
        source = name.removesuffix("URL") + "PASSWORD"
        if not environment.get(source):
            raise BadSetting(f"{name} has {{password}} in it, so {source} must be set.")
        return url.replace("{password}", quote(environment[source], safe=""))
    if (found := _LOGIN.match(url)) and not _PORT_AND_MORE.fullmatch(found["password"]):
        password = quote(unquote_to_bytes(found["password"]), safe="")
        return url[: found.start("password")] + password + url[found.end("password") :]
    return url


def _parsed(text: str, kind: Any) -> object:
    if kind is bool:
        return _SWITCHES.get(text.lower(), text)
    if isinstance(inspect.type_info(kind), inspect.VarTupleType):
        return [item.strip() for item in text.split(",") if item.strip()]
    return text


class Settings(FromEnvironment, frozen=True, kw_only=True):
    """What all services share."""

    secret_keys: Annotated[tuple[Annotated[str, Meta(min_length=MIN_KEY_LENGTH)], ...], Meta(min_length=1)]
    redis_url: str
    redis_cluster: bool = False
    broker_url: str = ""
    wait_for_replicas: Annotated[int, Meta(ge=0)] = 0
    partitions: Annotated[int, Meta(ge=1, le=1024)] = 4
    games: tuple[str, ...] = ()
    components_dir: str = ""
    rules_url: str = "http://rules-{game}:8000"
    stats_url: str = "http://stats:8000"
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: Annotated[int, Meta(ge=0)] = 0
    client_timeout_s: Annotated[float, Meta(gt=0, le=3600)] = 30.0
    pseudo_language: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    separate_games: tuple[str, ...] = ()
    other_games_only: bool = False
