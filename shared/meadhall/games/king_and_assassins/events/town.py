from typing import Any

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.components import RoundCard, Square
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, KING_SEAT, Town, is_townsfolk
from meadhall.games.king_and_assassins.text.words import citizen_list, number_of, square_name


class CardsShuffled(Event[Town], frozen=True, tag="cards_shuffled"):
    order: tuple[RoundCard, ...]

    def apply(self, state: Town) -> None:
        state.deck = list(self.order)


class FiguresPlaced(PublicEvent[Town], frozen=True, tag="figures_placed"):
    squares: tuple[tuple[str, Square], ...]

    def apply(self, state: Town) -> None:
        for figure, square in self.squares:
            state.put(figure, state.board.cells[square])

    def text(self, components: Any) -> Phrase:
        return say("The king, his knights and the citizens take their places.")


class AssassinsHidden(Notice, frozen=True, tag="assassins_hidden"):
    def text(self, components: Any) -> Phrase:
        return say("{who} hides the assassins among the citizens.", who=Who(ASSASSIN_SEAT))


class AssassinsChosen(Event[Town], frozen=True, tag="assassins_chosen"):
    citizens: tuple[str, ...]

    def apply(self, state: Town) -> None:
        state.assassins = self.citizens

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == ASSASSIN_SEAT else AssassinsHidden()

    def text(self, components: Any) -> Phrase:
        return say("{who} chooses {them}.", who=Who(ASSASSIN_SEAT), them=citizen_list(self.citizens))


class RoundBegan(PublicEvent[Town], frozen=True, tag="round_began"):
    reveals = True
    round: int
    card: RoundCard

    def apply(self, state: Town) -> None:
        state.turned.append(state.deck.pop(0))
        state.king_points, state.knight_points = self.card.king, self.card.knights
        state.citizen_points, state.may_capture = self.card.citizens, self.card.shackles
        state.knights_killed_this_round = 0

    def text(self, components: Any) -> Phrase:
        card = self.card
        if card.shackles:
            began = say("Round {round}: king {king} AP, knights {knights} AP, citizens {citizens} AP, shackles.")
        else:
            # Translators: AP are action points.
            began = say("Round {round}: king {king} AP, knights {knights} AP, citizens {citizens} AP.")
        return began.filled(round=self.round, king=card.king, knights=card.knights, citizens=card.citizens)


class FigureMoved(PublicEvent[Town], frozen=True, tag="figure_moved"):
    figure: str
    to: Square
    cost: int

    def apply(self, state: Town) -> None:
        state.put(self.figure, state.board.cells[self.to])
        state.spend(self.figure, self.cost)

    def text(self, components: Any) -> Phrase:
        to = square_name(self.to)
        if self.figure == KING:
            return say("The king steps to {to}.", to=to)
        if is_townsfolk(self.figure):
            return say("Citizen {citizen} steps to {to}.", citizen=number_of(self.figure), to=to)
        return say("Knight {knight} steps to {to}.", knight=number_of(self.figure), to=to)


class FigurePushed(PublicEvent[Town], frozen=True, tag="figure_pushed"):
    figure: str
    to: Square

    def apply(self, state: Town) -> None:
        state.put(self.figure, state.board.cells[self.to])

    def text(self, components: Any) -> Phrase:
        to = square_name(self.to)
        return say("Citizen {citizen} is pushed to {to}.", citizen=number_of(self.figure), to=to)


class Blow(PublicEvent[Town], frozen=True):
    figure: str
    target: str
    cost: int

    def apply(self, state: Town) -> None:
        state.spend(self.figure, self.cost)
        state.remove(self.target)


class CitizenCaptured(Blow, frozen=True, tag="citizen_captured"):
    def apply(self, state: Town) -> None:
        super().apply(state)
        state.captured.append(self.target)
        state.may_capture = False

    def text(self, components: Any) -> Phrase:
        knight, citizen = number_of(self.figure), number_of(self.target)
        return say("Knight {knight} captures citizen {citizen}.", knight=knight, citizen=citizen)


class AssassinKilled(Blow, frozen=True, tag="assassin_killed"):
    def apply(self, state: Town) -> None:
        super().apply(state)
        state.killed.append(self.target)

    def text(self, components: Any) -> Phrase:
        knight, citizen = number_of(self.figure), number_of(self.target)
        return say("Knight {knight} kills the assassin, citizen {citizen}.", knight=knight, citizen=citizen)


class KnightKilled(Blow, frozen=True, tag="knight_killed"):
    def apply(self, state: Town) -> None:
        super().apply(state)
        state.killed.append(self.target)
        state.knights_killed_this_round += 1

    def text(self, components: Any) -> Phrase:
        citizen, knight = number_of(self.figure), number_of(self.target)
        return say("Citizen {citizen} kills knight {knight}.", citizen=citizen, knight=knight)


class AssassinRevealed(PublicEvent[Town], frozen=True, tag="assassin_revealed"):
    reveals = True
    figure: str

    def apply(self, state: Town) -> None:
        state.revealed.append(self.figure)

    def text(self, components: Any) -> Phrase:
        return say("Citizen {citizen} is an assassin!", citizen=number_of(self.figure))


class KingWounded(PublicEvent[Town], frozen=True, tag="king_wounded"):
    figure: str
    cost: int

    def apply(self, state: Town) -> None:
        state.spend(self.figure, self.cost)
        state.wounds += 1

    def text(self, components: Any) -> Phrase:
        return say("Citizen {citizen} wounds the king.", citizen=number_of(self.figure))


class KingEscaped(PublicEvent[Town], frozen=True, tag="king_escaped"):
    cost: int

    def apply(self, state: Town) -> None:
        state.spend(KING, self.cost)
        state.remove(KING)
        state.escaped = True

    def text(self, components: Any) -> Phrase:
        return say("The king passes through the gate.")


class TurnEnded(PublicEvent[Town], frozen=True, tag="turn_ended"):
    seat: Seat

    def apply(self, state: Town) -> None:
        if self.seat == KING_SEAT:
            state.king_points = state.knight_points = 0
            state.may_capture = False
        else:
            state.citizen_points = 0

    def text(self, components: Any) -> Phrase:
        return say("{who} ends the turn.", who=Who(self.seat))


class AssassinsShown(PublicEvent[Town], frozen=True, tag="assassins_shown"):
    reveals = True
    citizens: tuple[str, ...]

    def apply(self, state: Town) -> None:
        state.assassins_shown = True

    def text(self, components: Any) -> Phrase:
        return say("The assassins were {them}.", them=citizen_list(self.citizens))
