"""Refuses the settings that only a web process would find wrong, before any process is started for it."""

from collections.abc import Sequence
from pathlib import Path

from meadhall.hosting import HostedGames
from meadhall.origins import allowed_origins
from meadhall.settings import Settings
from meadhall.streams.connection import urls
from meadhall.translations.languages import check_catalogues, folders_of


def check_settings(settings: Settings, pages: Sequence[Path] = ()) -> None:
    """Raises `BadSetting` or `Refusal`. gunicorn and the supervisor would each add lines of their own to the cause.

    `pages` are further folders that have catalogues of languages.
    """
    allowed_origins(settings.cors_origins)
    urls.parse(settings.redis_url, "MEADHALL_REDIS_URL")
    urls.parse(settings.broker_url or settings.redis_url, "MEADHALL_BROKER_URL")
    games = HostedGames(settings).by_id.values()
    check_catalogues(games, [*pages, *(folder / "drawing" for game in games for folder in folders_of(game))])
