"""What the public routes of the statistics share."""

from typing import Any

from flask import Response

from meadhall.web.authentication import player_if_known
from meadhall.web.blueprint import Blueprint
from meadhall.web.replies import list_reply
from meadhall_stats.questions.pages import Page


def public_blueprint(name: str, description: str) -> Blueprint:
    title = f"statistics: {name}"
    return Blueprint(title, __name__, url_prefix="/v1/stats", description=description, schema_prefix="Stats")


def page_reply(page: Page[Any]) -> Response:
    return list_reply(page.items, before=".".join(map(str, page.next)) if page.next else None)


def is_caller(player: str | None) -> bool:
    """Whether the request has this player's token. No route needs one, so a stale token counts as none."""
    return player is not None and player_if_known() == player


def personal(reply: Response) -> Response:
    """For a reply that has more in it for one caller."""
    reply.vary.add("Authorization")
    reply.cache_control.private = True
    return reply
