"""What the rules service sends a bot worker: for each bot that is asked, what a player in its seat would get."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct

from meadhall.engine import AnyGame, Notice, Seat, Setup, Sight, Viewer
from meadhall.engine.definition.vocabulary import union_of
from meadhall.engine.log.clock import Clock


class BotTurn(Struct, frozen=True):
    seat: Seat
    level: str
    decision: str
    optional: bool
    view: Raw
    actions: Raw
    seed: str
    """For the bot's own choices. It is a one-way function of the match's seed, so it tells nothing of the cards."""


class BotTurns(Struct, frozen=True):
    version: int
    players: int
    options: dict[str, Any]
    components: str
    clock: Clock
    steps: Raw
    to_act: tuple[Seat, ...]
    gone: tuple[Seat, ...]
    public_view: Raw
    """A spectator's view, or null where no hard bot is asked."""
    turns: tuple[BotTurn, ...]
    rules_version: int = 1
    hint: BotTurn | None = None
    """A person's own turn, if they want to know what the hard bot would play."""

    def sight(
        self, game: AnyGame, components: Any, turn: BotTurn | None, seen: Callable[[Viewer], Sequence[Notice]]
    ) -> Sight[Any]:
        """That of the turn's seat, or of a spectator."""
        seat = None if turn is None else turn.seat
        return Sight(
            setup=Setup(self.players, msgspec.convert(self.options, game.options_type), components, self.rules_version),
            seat=seat,
            view=msgspec.json.decode(self.public_view if turn is None else turn.view, type=game.view_type),
            steps=tuple(list_decoder(game.vocabulary.steps).decode(self.steps)),
            to_act=self.to_act,
            actions=[] if turn is None else list_decoder(game.vocabulary.actions).decode(turn.actions),
            optional=turn is not None and turn.optional,
            gone=self.gone,
            seen=lambda: seen(seat),
        )


class SeenVersion(Struct, frozen=True):
    version: int
    undoes: int | None
    notices: Raw


@cache
def list_decoder(kinds: tuple[type, ...]) -> msgspec.json.Decoder[list[Any]]:
    list_type: Any = list
    return msgspec.json.Decoder(list_type[union_of(kinds)])
