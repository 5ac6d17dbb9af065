"""Refuses the settings that only a web process would find wrong, before any process is started for it."""

from meadhall.hosting import HostedGames
from meadhall.origins import allowed_origins
from meadhall.settings import Settings


def check_settings(settings: Settings) -> None:
    """Raises `BadSetting` or `Refusal`. gunicorn and the supervisor would each add lines of their own to the cause."""
    allowed_origins(settings.cors_origins)
    if settings.components_dir:
        HostedGames(settings)
