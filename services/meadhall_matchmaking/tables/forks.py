"""A table that plays on from a finished match. The rules service is asked about that parent, as the caller."""

from collections.abc import Sequence
from typing import Any

from meadhall.engine import AnyGame
from meadhall.engine.log.entries import Holder
from meadhall.engine.matches.match import STAND_IN_BOT
from meadhall.errors import Invalid, NotNow
from meadhall.internal import InternalClient
from meadhall.streams import keys
from meadhall.streams.messages import Fork
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import say


def parent_of(services: InternalClient, authorization: str, game: str, fork: Fork, players: int) -> dict[str, Any]:
    path = f"{keys.match_url(game, fork.match)}?version={fork.version}"
    reply = services.rules(game, "GET", path, headers={"Authorization": authorization})
    if reply.status_code == 429 or reply.status_code >= 500:
        raise Unavailable(f"the rules service answers {reply.status_code}")
    if reply.status_code != 200:
        detail = say("fork: there is no match {match} of {game} with a version {version} that you may see.")
        raise Invalid("bad_fork", detail.filled(match=fork.match, game=game, version=fork.version))
    parent: dict[str, Any] = reply.json()
    if parent["latest_status"] != "finished":
        raise NotNow("match_running", say("fork: only a finished match can be forked."))
    if parent["status"] != "running":
        detail = say("fork: the match was over at version {version}. Choose an earlier one.", version=fork.version)
        raise Invalid("bad_fork", detail)
    if len(parent["seats"]) != players:
        detail = say(
            "seats: the match to fork has {seats} seats, not {given}.", seats=len(parent["seats"]), given=players
        )
        raise Invalid("bad_fork", detail)
    return parent


def seats_gone(game: AnyGame, parent: dict[str, Any]) -> list[int]:
    """Those that the game's own rule had taken out by then. In other games a bot played on, and anybody can."""
    return [seat for seat, shown in enumerate(parent["seats"]) if "left" in shown and game.has_leaving_rule]


def without_people_in(gone: Sequence[int], seats: Sequence[Holder]) -> list[Holder]:
    """An open seat that is out of the game goes to a bot, which is never asked."""
    for seat in gone:
        if seats[seat].player is not None:
            detail = say('seats: seat {seat} had left the game by that version. Choose another for "me".', seat=seat)
            raise Invalid("bad_fork", detail)
    return [holder if holder.bot or seat not in gone else Holder(bot=STAND_IN_BOT) for seat, holder in enumerate(seats)]
