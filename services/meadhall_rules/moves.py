"""What a player can submit, and the referee's command for each."""

from functools import cache
from typing import Any, TypeAlias, assert_never

import msgspec
from msgspec import Struct

from meadhall.engine import Action, AnyGame, Seat
from meadhall.engine.definition.vocabulary import union_of
from meadhall.engine.errors import NotOnOffer
from meadhall.engine.log.entries import Act, CallOff, Command, Resign
from meadhall.text.phrases import say

ONLY_FOR_SHOW = ("label", "info")


class Answer(Struct, frozen=True):
    """One of the match's `actions`, as JSON, for its `decision`."""

    decision: str
    action: dict[str, Any]


class Resignation(Struct, frozen=True):
    pass


class NoShowClaim(Struct, frozen=True):
    """Calls off a live match whose other player never came."""


Move: TypeAlias = Answer | Resignation | NoShowClaim


def command_for(move: Move, game: AnyGame, seat: Seat) -> Command:
    match move:
        case Answer():
            return Act(seat, move.decision, posted_action(game, move.action))
        case Resignation():
            return Resign(seat)
        case NoShowClaim():
            return CallOff(seat)
        case _:
            assert_never(move)


def posted_action(game: AnyGame, posted: dict[str, Any]) -> Action[Any]:
    fields = {name: value for name, value in posted.items() if name not in ONLY_FOR_SHOW}
    try:
        # By way of JSON, because `convert` works out the union of a game's actions anew at each call.
        return _action_decoder(game).decode(msgspec.json.encode(fields))
    except msgspec.ValidationError as error:
        # Translators: {cause} comes from a library, and is always English.
        detail = say("That is no action of {game}: {cause}. Post one of `actions`.")
        raise NotOnOffer(detail.filled(game=game.name, cause=str(error)[:300])) from None


@cache
def _action_decoder(game: AnyGame) -> msgspec.json.Decoder[Action[Any]]:
    return msgspec.json.Decoder(union_of(game.vocabulary.actions))
