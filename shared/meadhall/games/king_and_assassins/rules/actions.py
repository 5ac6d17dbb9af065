from functools import lru_cache
from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, say, say_count, sentences
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.components import Square
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, Town, is_townsfolk
from meadhall.games.king_and_assassins.text.words import citizen_list, number_of, square_name

_UNSPENT = {
    "king": say_count("The king still has {count} action point.", "The king still has {count} action points."),
    "knights": say_count(
        "The knights still have {count} action point.", "The knights still have {count} action points."
    ),
    "citizens": say_count(
        "The citizens still have {count} action point.", "The citizens still have {count} action points."
    ),
}


class CostInfo(TypedDict):
    cost: int


class ChooseAssassins(Action[Town], frozen=True, tag="choose_assassins"):
    secret = True
    citizens: tuple[str, ...]

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Choose {them} as the assassins", them=citizen_list(self.citizens))


class Paid(Action[Town], frozen=True):
    def cost(self, state: Town) -> int:
        raise NotImplementedError

    def info(self, state: Town, seat: Seat) -> CostInfo:
        return {"cost": self.cost(state)}


class Walk(Paid, frozen=True):
    undoable = True
    figure: str
    to: Square

    def cost(self, state: Town) -> int:
        board = state.board
        return board.step_costs[state.kind_of(self.figure)][state.cells[self.figure]][board.cells[self.to]]


class Move(Walk, frozen=True, tag="step"):
    """Step to an empty square."""

    def label(self, state: Town, seat: Seat) -> Phrase:
        return _move_label(self.figure, self.to, self.cost(state))


@lru_cache(maxsize=4096)  # most offers are steps, and most of those were offered a move ago
def _move_label(figure: str, square: Square, cost: int) -> Phrase:
    to = square_name(square)
    if figure == KING:
        # Translators: {to} is a square, such as (3, 4). AP are action points.
        return say("Move the king to {to} for {cost} AP", to=to, cost=cost)
    if is_townsfolk(figure):
        return say("Move citizen {citizen} to {to} for {cost} AP", citizen=number_of(figure), to=to, cost=cost)
    return say("Move knight {knight} to {to} for {cost} AP", knight=number_of(figure), to=to, cost=cost)


class Push(Walk, frozen=True, tag="push"):
    """Step with a knight onto a citizen or assassin, pushing the whole line onward."""

    def label(self, state: Town, seat: Seat) -> Phrase:
        knight, to, cost = number_of(self.figure), square_name(self.to), self.cost(state)
        return say("Push with knight {knight} into {to} for {cost} AP", knight=knight, to=to, cost=cost)


class Strike(Paid, frozen=True):
    figure: str
    target: str


class Capture(Strike, frozen=True, tag="capture"):
    def cost(self, state: Town) -> int:
        return state.board.costs.capture

    def label(self, state: Town, seat: Seat) -> Phrase:
        own, other, cost = number_of(self.figure), number_of(self.target), self.cost(state)
        return say("Capture citizen {citizen} with knight {knight} for {cost} AP", citizen=other, knight=own, cost=cost)


class Kill(Strike, frozen=True, tag="kill"):
    """A knight kills a revealed assassin, or the other way round."""

    def cost(self, state: Town) -> int:
        costs = state.board.costs
        return costs.kill_assassin if is_townsfolk(self.target) else costs.kill_knights[state.knights_killed_this_round]

    def label(self, state: Town, seat: Seat) -> Phrase:
        own, other, cost = number_of(self.figure), number_of(self.target), self.cost(state)
        if is_townsfolk(self.figure):
            return say(
                "Kill knight {knight} with citizen {citizen} for {cost} AP", knight=other, citizen=own, cost=cost
            )
        return say("Kill citizen {citizen} with knight {knight} for {cost} AP", citizen=other, knight=own, cost=cost)


class Wound(Paid, frozen=True, tag="wound"):
    figure: str

    def cost(self, state: Town) -> int:
        return state.board.costs.wound

    def label(self, state: Town, seat: Seat) -> Phrase:
        citizen, cost = number_of(self.figure), self.cost(state)
        return say("Wound the king with citizen {citizen} for {cost} AP", citizen=citizen, cost=cost)


class Escape(Paid, frozen=True, tag="escape"):
    def cost(self, state: Town) -> int:
        return state.board.costs.escape

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Lead the king through the gate for {cost} AP", cost=self.cost(state))


class Reveal(Action[Town], frozen=True, tag="reveal"):
    figure: str

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Reveal citizen {citizen} as an assassin", citizen=number_of(self.figure))

    def warning(self, state: Town, seat: Seat) -> Phrase | None:
        if state.citizen_points:
            return None
        return say("You have no action points left to strike with, and the knights can kill a revealed assassin.")


class EndTurn(Action[Town], frozen=True, tag="end_turn"):
    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("End the turn")

    def warning(self, state: Town, seat: Seat) -> Phrase | None:
        if seat == ASSASSIN_SEAT:
            left = {"citizens": state.citizen_points}
        else:
            left = {"king": state.king_points if _king_has_a_way(state) else 0, "knights": state.knight_points}
        unspent = [_UNSPENT[who].filled(count=points) for who, points in left.items() if points]
        return sentences([*unspent, say("Points that you do not spend are lost.")]) if unspent else None


def _king_has_a_way(state: Town) -> bool:
    board, cell = state.board, state.cells[KING]
    return cell in board.gates or any(near not in state.occupants for near in board.step_costs["king"][cell])
