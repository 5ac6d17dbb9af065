"""The pure core: what a game is, and how a match of one is refereed. Games need only the names below."""

from meadhall.engine.chance import Chance, FastChance
from meadhall.engine.definition.figures import Figure, SeatFigures
from meadhall.engine.definition.game import AnyGame, Game
from meadhall.engine.definition.labels import Labels
from meadhall.engine.definition.parts import (
    DONE,
    Action,
    Concede,
    Event,
    Notice,
    PublicEvent,
    Reschedule,
    Result,
    Script,
    Seat,
    Step,
    Turn,
    Unavailable,
    Viewer,
    highest_wins,
    next_seat,
    ranks_by,
)
from meadhall.engine.definition.position import Position
from meadhall.engine.definition.sight import Sight
from meadhall.engine.definition.state import Memo, Options, Setup, State, per_seat
from meadhall.engine.definition.strategy import Budget, Strategy
from meadhall.engine.definition.visibility.marks import Deck, Hidden, OneOf, Own, Public
from meadhall.engine.definition.visibility.updates import Update
from meadhall.engine.errors import BadSetup
from meadhall.text.phrases import Phrase, Who, capitalised, either, say, say_count, say_in, sentences, term, with_commas
from meadhall.text.translator import in_words

__all__ = [
    "DONE",
    "Action",
    "AnyGame",
    "BadSetup",
    "Budget",
    "Chance",
    "Concede",
    "Deck",
    "Event",
    "FastChance",
    "Figure",
    "Game",
    "Hidden",
    "Labels",
    "Memo",
    "Notice",
    "OneOf",
    "Options",
    "Own",
    "Phrase",
    "Position",
    "Public",
    "PublicEvent",
    "Reschedule",
    "Result",
    "Script",
    "Seat",
    "SeatFigures",
    "Setup",
    "Sight",
    "State",
    "Step",
    "Strategy",
    "Turn",
    "Unavailable",
    "Update",
    "Viewer",
    "Who",
    "capitalised",
    "either",
    "highest_wins",
    "in_words",
    "next_seat",
    "per_seat",
    "ranks_by",
    "say",
    "say_count",
    "say_in",
    "sentences",
    "term",
    "with_commas",
]
