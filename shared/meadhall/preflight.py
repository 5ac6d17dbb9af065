"""Refuses the settings that only a web process would find wrong, before any process is started for it."""

from meadhall.hosting import HostedGames
from meadhall.origins import allowed_origins
from meadhall.settings import Settings
from meadhall.streams.connection import urls


def check_settings(settings: Settings) -> None:
    """Raises `BadSetting` or `Refusal`. gunicorn and the supervisor would each add lines of their own to the cause."""
    allowed_origins(settings.cors_origins)
    urls.parse(settings.redis_url, "MEADHALL_REDIS_URL")
    urls.parse(settings.broker_url or settings.redis_url, "MEADHALL_BROKER_URL")
    if settings.components_dir:
        HostedGames(settings)
