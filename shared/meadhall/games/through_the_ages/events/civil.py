"""Taking and playing civil cards, and putting workers to work."""

from typing import Any

from meadhall.engine import Phrase, Seat, Who, say, say_count, say_in
from meadhall.games.through_the_ages.events.base import SeatEvent
from meadhall.games.through_the_ages.model.price import FREE, Price
from meadhall.games.through_the_ages.model.state import Cards, World, with_sorted, without
from meadhall.games.through_the_ages.text import purchases
from meadhall.games.through_the_ages.text.amounts import price_parts
from meadhall.games.through_the_ages.text.names import names_of


class CardTaken(SeatEvent, frozen=True, tag="card_taken"):
    """From `space`, counted from 1. A wonder goes into play unfinished, any other card into the hand."""

    space: int
    card: str
    price: Price
    using: str | None = None

    def apply(self, state: World) -> None:
        civ, card, index = state.civs[self.seat], state.cards[self.card], self.space - 1
        self.price.charge(civ)
        state.row = (*state.row[:index], None, *state.row[self.space :])
        state.row_ids = (*state.row_ids[:index], 0, *state.row_ids[self.space :])
        if card.kind == "wonder":
            civ.unfinished = self.card
        else:
            civ.civil_hand = with_sorted(civ.civil_hand, (self.card,))
        if card.kind == "leader":
            civ.leader_ages += (card.age,)
        elif card.kind == "action" and self.seat == state.active:
            civ.note(fresh=(*civ.turn.fresh, self.card))
        if not self.using and not civ.turn.civil_acted:
            civ.note(civil_acted=True)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.TAKING, self.price, self.using, card=self.card)


class PopulationIncreased(SeatEvent, frozen=True, tag="population_increased"):
    price: Price
    using: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.yellow -= 1
        civ.unused += 1

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.GROWING, self.price, self.using)


class Built(SeatEvent, frozen=True, tag="built"):
    """An unused worker moves onto a card."""

    card: str
    price: Price
    using: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.unused -= 1
        civ.employ(self.card, 1)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.BUILDING, self.price, self.using, card=self.card)


class Upgraded(SeatEvent, frozen=True, tag="upgraded"):
    card: str
    to: str
    price: Price
    using: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.employ(self.card, -1)
        civ.employ(self.to, 1)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.UPGRADING, self.price, self.using, card=self.card, to=self.to)


class Destroyed(SeatEvent, frozen=True, tag="destroyed"):
    """Workers leave a card and become unused: by the owner's choice, or because of `cause`."""

    card: str
    count: int = 1
    price: Price = FREE
    cause: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.employ(self.card, -self.count)
        civ.unused += self.count

    def text(self, components: Any) -> Phrase:
        if self.cause:
            return self.told(components, purchases.RAZED.filled(count=self.count), card=self.card, cause=self.cause)
        sentence = purchases.DESTROYING.filled(count=self.count, price=price_parts(self.price))
        return self.told(components, sentence, card=self.card)


class StagesBuilt(SeatEvent, frozen=True, tag="stages_built"):
    """Each stage is marked with a blue token; `owed` of them must still come from stores."""

    card: str
    count: int
    price: Price
    owed: int = 0
    using: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.stages_built += self.count
        civ.blue -= self.count - self.owed
        civ.blue_owed += self.owed

    def text(self, components: Any) -> Phrase:
        sentence = self.bought(components, purchases.BUILDING_STAGES, self.price, self.using, card=self.card)
        return sentence.filled(count=self.count)


class WonderCleared(SeatEvent, frozen=True):
    card: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.blue += civ.stages_built
        civ.unfinished, civ.stages_built = None, 0


class WonderCompleted(WonderCleared, frozen=True, tag="wonder_completed"):
    def apply(self, state: World) -> None:
        super().apply(state)
        state.civs[self.seat].wonders += (self.card,)
        state.cards_changed()

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} completes {card}."), card=self.card)


class WonderLost(WonderCleared, frozen=True, tag="wonder_lost"):
    cause: str

    def apply(self, state: World) -> None:
        super().apply(state)
        state.civil_removed += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say("{who} loses the unfinished {card} ({cause})."), card=self.card, cause=self.cause
        )


class WonderRuined(SeatEvent, frozen=True, tag="wonder_ruined"):
    card: str
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.ruins += (self.card,)
        civ.cards_changed()

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say("{who} lets {card} fall into ruin ({cause})."), card=self.card, cause=self.cause
        )


class FaceBequeathed(SeatEvent, frozen=True, tag="face_bequeathed"):
    """A completed wonder has one more happy face for good."""

    card: str
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.extra_faces += (self.card,)
        civ.cards_changed()

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say("{who} adds a happy face to {card} ({cause})."), card=self.card, cause=self.cause
        )


class LeaderPlayed(SeatEvent, frozen=True, tag="leader_played"):
    card: str
    replaces: str | None
    price: Price

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.civil_hand = without(civ.civil_hand, self.card)
        civ.leader = self.card
        civ.cards_changed()
        if self.replaces:
            state.civil_removed += (self.replaces,)
            civ.note(leader_replaced=True)

    def text(self, components: Any) -> Phrase:
        price = price_parts(self.price)
        if self.replaces:
            sentence = say("{who} replaces {old} with {card} for {price}.", price=price)
            return self.told(components, sentence, card=self.card, old=self.replaces)
        return self.told(components, say("{who} makes {card} their leader for {price}.", price=price), card=self.card)


class LeaderLost(SeatEvent, frozen=True, tag="leader_lost"):
    card: str
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.leader = None
        civ.cards_changed()
        state.civil_removed += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say_in("a leader", "{who} loses {card} ({cause})."), card=self.card, cause=self.cause
        )


class TechnologyGained(SeatEvent, frozen=True):
    card: str
    retires: str | None

    def apply(self, state: World) -> None:
        civ, kind = state.civs[self.seat], state.cards[self.card].kind
        if kind == "government":
            civ.government = self.card
        elif kind == "special":
            specials = with_sorted(civ.specials, (self.card,))
            civ.specials = without(specials, self.retires) if self.retires else specials
        else:
            civ.add_workplace(self.card, state.edition)
        if self.retires:
            state.civil_removed += (self.retires,)
        civ.cards_changed()


class TechnologyDeveloped(TechnologyGained, frozen=True, tag="technology_developed"):
    """`retires` leaves the game: the old government, or the lesser of two special technologies of a kind."""

    price: Price
    revolution: bool = False
    using: str | None = None

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.civil_hand = without(civ.civil_hand, self.card)
        super().apply(state)

    def text(self, components: Any) -> Phrase:
        purchase = purchases.REVOLTING if self.revolution else purchases.DEVELOPING
        return self.bought(components, purchase, self.price, self.using, card=self.card)


class TechnologySeized(TechnologyGained, frozen=True, tag="technology_seized"):
    """`retires` is the lesser of two special technologies of a kind, which leaves the game."""

    loser: Seat
    cause: str

    def apply(self, state: World) -> None:
        loser = state.civs[self.loser]
        loser.specials = without(loser.specials, self.card)
        loser.cards_changed()
        super().apply(state)

    def text(self, components: Any) -> Phrase:
        sentence = say("{who} takes {card} from {loser} ({cause}).", loser=Who(self.loser))
        return self.told(components, sentence, card=self.card, cause=self.cause)


class ActionCardPlayed(SeatEvent, frozen=True, tag="action_card_played"):
    """If the card includes another action, that action's event follows and carries the price."""

    card: str
    price: Price = FREE

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.civil_hand = without(civ.civil_hand, self.card)
        state.civil_removed += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.PLAYING, self.price, card=self.card)


class CivilCardsExpired(SeatEvent, frozen=True, tag="civil_cards_expired"):
    cards: Cards

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.civil_hand = without(civ.civil_hand, *self.cards)
        state.civil_removed += self.cards

    def text(self, components: Any) -> Phrase:
        sentence = say_count("{who} discards the outdated {cards}.", "{who} discards the outdated {cards}.")
        return sentence.filled(who=Who(self.seat), cards=names_of(components, self.cards), count=len(self.cards))
