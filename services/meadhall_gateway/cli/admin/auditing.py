"""Puts what a command has done into the audit log."""

import click

from meadhall.settings import BadSetting
from meadhall.streams.store import Store, is_unavailable
from meadhall_matchmaking.moderation import audit
from meadhall_matchmaking.storage.lobby import Lobby


def log_act(store: Store, act: str, details: audit.Details | None = None) -> None:
    """After the act, and never in its way: these commands are what mends a Redis that takes no writes."""
    try:
        audit.note(Lobby(store), act, details)
    except Exception as error:
        if not (is_unavailable(error) or isinstance(error, BadSetting)):
            raise
        click.echo(f"This is done, but could not be put in the audit log: {error}", err=True)
