"""The engine's errors. Each refusal has a stable `code`, and changes no match."""

from typing import Any, ClassVar

from meadhall.text.phrases import Phrase, render


class BadGame(TypeError):
    """A mistake in a game's code. The message names the class and the mend."""


class Refusal(Exception):
    """Give it a phrase, and a player reads it in their language. `str` of it is English."""

    code: ClassVar[str]
    phrase: Phrase | None = None
    game: Any = None
    """The game whose catalogue has the phrase, if the server's does not."""

    def __init__(self, *args: object) -> None:
        if args and isinstance(args[0], Phrase):
            self.phrase, args = args[0], (render(args[0]), *args[1:])
        super().__init__(*args)


class UnknownGame(Refusal):
    code = "unknown_game"


class BadSetup(Refusal):
    """An impossible player count or option."""

    code = "bad_setup"


class BadComponents(Refusal):
    code = "bad_components"


class NotOnOffer(Refusal):
    code = "action_not_on_offer"


class Conflict(Refusal):
    """The command would have been fine at another moment."""


class StaleDecision(Conflict):
    code = "stale_decision"


class DecisionAnswered(Conflict):
    code = "decision_answered"


class MatchFinished(Conflict):
    code = "match_finished"


class SeatHasLeft(Conflict):
    code = "seat_has_left"


class TimeIsUp(Conflict):
    code = "time_is_up"


class NotDue(Conflict):
    code = "not_due"


class BadRecord(Refusal):
    code = "bad_record"


class FromNewerRelease(BadRecord):
    pass


class ReplayDrifted(BadRecord):
    """The entries are as they were stored, but today's code makes something else of them."""


class ImpossibleCommand(Refusal):
    """One that no server would write, so only a forged record holds it."""

    code = "impossible_command"
