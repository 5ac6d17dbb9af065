"""A stored review, whose labels are English, with its labels in another language."""

from collections.abc import Sequence
from typing import Any

import msgspec

from meadhall.engine import Action
from meadhall.engine.errors import NotOnOffer
from meadhall.engine.matches.match import Match
from meadhall.pacing import paced
from meadhall.text.translator import Translator
from meadhall_rules.moves import posted_action


def relabelled(stored: bytes, match: Match, log: Sequence[bytes], names: Sequence[str], reader: Translator) -> bytes:
    """A label depends on the position, so `match`, which is at its first version, is played on through the `log`."""
    review = msgspec.json.decode(stored)
    for decision in paced(review["decisions"]):
        match.catch_up(log[match.version : decision["version"]])
        seat = decision["seat"]
        offered = match.position.actions(seat)
        for shown in filter(None, (decision["played"], decision["suggested"])):
            # One that today's rules no longer know or offer keeps its English.
            if (action := _action_in(match, shown)) is not None and action in offered:
                shown["label"] = reader.render(action.label(match.position.state, seat), names)
    return msgspec.json.encode(review)


def _action_in(match: Match, shown: dict[str, Any]) -> Action[Any] | None:
    try:
        return posted_action(match.game, shown)
    except NotOnOffer:
        return None
