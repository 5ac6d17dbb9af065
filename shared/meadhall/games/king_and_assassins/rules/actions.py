from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, say
from meadhall.games.king_and_assassins.model.components import Square
from meadhall.games.king_and_assassins.model.state import Town, is_townsfolk
from meadhall.games.king_and_assassins.text.words import spoken


class CostInfo(TypedDict):
    cost: int


class ChooseAssassins(Action[Town], frozen=True, tag="choose_assassins"):
    secret = True
    citizens: tuple[str, ...]

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Choose {them} as the assassins", them=[spoken(one) for one in self.citizens])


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

    def labelled(self, template: str, state: Town) -> Phrase:
        return say(template, figure=spoken(self.figure), r=self.to[0], c=self.to[1], cost=self.cost(state))


class Move(Walk, frozen=True, tag="step"):
    """Step to an empty square."""

    def label(self, state: Town, seat: Seat) -> Phrase:
        return self.labelled("Move {figure} to ({r}, {c}) for {cost} AP", state)


class Push(Walk, frozen=True, tag="push"):
    """Step with a knight onto a citizen or assassin, pushing the whole line onward."""

    def label(self, state: Town, seat: Seat) -> Phrase:
        return self.labelled("Push with {figure} into ({r}, {c}) for {cost} AP", state)


class Strike(Paid, frozen=True):
    figure: str
    target: str

    def labelled(self, template: str, state: Town) -> Phrase:
        return say(template, figure=spoken(self.figure), target=spoken(self.target), cost=self.cost(state))


class Capture(Strike, frozen=True, tag="capture"):
    def cost(self, state: Town) -> int:
        return state.board.costs.capture

    def label(self, state: Town, seat: Seat) -> Phrase:
        return self.labelled("Capture {target} with {figure} for {cost} AP", state)


class Kill(Strike, frozen=True, tag="kill"):
    """A knight kills a revealed assassin, or the other way round."""

    def cost(self, state: Town) -> int:
        costs = state.board.costs
        return costs.kill_assassin if is_townsfolk(self.target) else costs.kill_knights[state.knights_killed_this_round]

    def label(self, state: Town, seat: Seat) -> Phrase:
        return self.labelled("Kill {target} with {figure} for {cost} AP", state)


class Wound(Paid, frozen=True, tag="wound"):
    figure: str

    def cost(self, state: Town) -> int:
        return state.board.costs.wound

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Wound the king with {figure} for {cost} AP", figure=spoken(self.figure), cost=self.cost(state))


class Escape(Paid, frozen=True, tag="escape"):
    def cost(self, state: Town) -> int:
        return state.board.costs.escape

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Lead the king through the gate for {cost} AP", cost=self.cost(state))


class Reveal(Action[Town], frozen=True, tag="reveal"):
    figure: str

    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("Reveal {figure} as an assassin", figure=spoken(self.figure))


class EndTurn(Action[Town], frozen=True, tag="end_turn"):
    def label(self, state: Town, seat: Seat) -> Phrase:
        return say("End the turn")
