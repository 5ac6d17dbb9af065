from collections.abc import Sequence

from meadhall.engine import Event, Figure, SeatFigures
from meadhall.games.king_and_assassins.events.town import FigureMoved, FiguresPlaced
from meadhall.games.king_and_assassins.model.board import KING, OPENING_STEPS
from meadhall.games.king_and_assassins.model.state import Town, is_townsfolk
from meadhall.games.king_and_assassins.text.words import pick_of

FIGURES = (
    Figure("numbers", "rounds", "Rounds begun"),
    Figure("numbers", "assassins_captured", "Assassins captured"),
    Figure("numbers", "assassins_killed", "Assassins killed"),
    Figure("numbers", "innocents_captured", "Innocent citizens captured"),
    Figure("numbers", "knights_killed", "Knights killed"),
    Figure("numbers", "wounds", "Wounds dealt"),
    Figure("picks", "king_opening", "The king's first three squares"),
    Figure("picks", "assassin_squares", "Squares on which the assassins started"),
)


def tally_town(state: Town, events: Sequence[Event[Town]]) -> list[SeatFigures]:
    starts = next(dict(event.squares) for event in events if isinstance(event, FiguresPlaced))
    opening = [event.to for event in events if isinstance(event, FigureMoved) and event.figure == KING][:OPENING_STEPS]
    assassins_captured = sum(one in state.assassins for one in state.captured)
    assassins_killed = sum(map(is_townsfolk, state.killed))
    king = SeatFigures(
        side="king",
        numbers={
            "rounds": len(state.turned),
            "assassins_captured": assassins_captured,
            "assassins_killed": assassins_killed,
            "innocents_captured": len(state.captured) - assassins_captured,
        },
        picks={"king_opening": [pick_of(opening)] if len(opening) == OPENING_STEPS else []},
    )
    assassins = SeatFigures(
        side="assassins",
        numbers={
            "rounds": len(state.turned),
            "knights_killed": len(state.killed) - assassins_killed,
            "wounds": state.wounds,
        },
        picks={"assassin_squares": [pick_of([starts[one]]) for one in state.assassins]},
    )
    return [king, assassins]
