"""The list of seats in a request."""

from collections.abc import Sequence

from marshmallow import ValidationError, fields, validate

from meadhall.bots.levels import LEVELS
from meadhall.engine.log.entries import Holder
from meadhall.streams import keys
from meadhall.text.phrases import say, with_commas
from meadhall.web.faults import Fault
from meadhall.web.validation import invalid
from meadhall_matchmaking.routes.inputs import MOST_SEATS


def seat_list(description: str, example: list[str], *words: str) -> "fields.List[str]":
    """Each seat is a player's id, a bot's level, or one of the words."""
    allowed = (*words, *(f"bot:{level}" for level in LEVELS))

    def check(text: str) -> None:
        if text not in allowed and not keys.is_player_id(text):
            raise ValidationError(Fault(say("Must be a player's id, or one of: {seats}.", seats=with_commas(allowed))))

    return fields.List(
        fields.String(validate=check, metadata={"pattern": f"^({'|'.join(allowed)}|p-[a-z2-7]{{16}})$"}),
        required=True,
        validate=validate.Length(1, MOST_SEATS),
        metadata={"description": description, "examples": [example]},
    )


def holders_of(seats: Sequence[str], **by_word: Holder) -> list[Holder]:
    holders = [by_word.get(seat) or _holder_named(seat) for seat in seats]
    people = [holder.player for holder in holders if holder.player]
    if len(set(people)) < len(people):
        raise invalid({"seats": Fault(say("A player may take only one seat."))})
    return holders


def _holder_named(seat: str) -> Holder:
    return Holder(player=seat) if keys.is_player_id(seat) else Holder(bot=seat.removeprefix("bot:"))
