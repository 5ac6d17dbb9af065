"""Military cards that move face down. Others are told their ages alone, which the backs show."""

from typing import Any

from meadhall.engine import Event, Notice, Phrase, Seat, Viewer, Who, say, say_count
from meadhall.games.through_the_ages.events.base import Announcement
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES
from meadhall.games.through_the_ages.model.state import Cards, World, with_sorted, without
from meadhall.games.through_the_ages.text.names import card_backs, name_of, names_of


class DrewUnseen(Notice, frozen=True, tag="drew_unseen"):
    seat: Seat
    ages: tuple[int, ...]
    cause: str

    def text(self, components: Any) -> Phrase:
        cause = name_of(components, self.cause)
        return say("{who} draws {backs} ({cause}).", who=Who(self.seat), backs=card_backs(self.ages), cause=cause)


class MilitaryCardsDrawn(Event[World], frozen=True, tag="military_cards_drawn"):
    reveals = True
    seat: Seat
    cards: Cards
    age: int
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.military_hand = with_sorted(civ.military_hand, self.cards)
        state.military_deck = state.military_deck[len(self.cards) :]

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else DrewUnseen(self.seat, (self.age,) * len(self.cards), self.cause)

    def text(self, components: Any) -> Phrase:
        cards, cause = names_of(components, self.cards), name_of(components, self.cause)
        sentence = say_count("{who} draws {cards} ({cause}).", "{who} draws {cards} ({cause}).")
        return sentence.filled(who=Who(self.seat), cards=cards, count=len(cards), cause=cause)


class DiscardedUnseen(Notice, frozen=True, tag="discarded_unseen"):
    reveals = True
    seat: Seat
    ages: tuple[int, ...]
    cause: str

    def text(self, components: Any) -> Phrase:
        cause = name_of(components, self.cause)
        return say("{who} discards {backs} ({cause}).", who=Who(self.seat), backs=card_backs(self.ages), cause=cause)


class MilitaryCardsDiscarded(Event[World], frozen=True, tag="military_cards_discarded"):
    seat: Seat
    cards: Cards
    ages: tuple[int, ...]
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.military_hand = without(civ.military_hand, *self.cards)
        state.hidden_discards += self.cards

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else DiscardedUnseen(self.seat, self.ages, self.cause)

    def text(self, components: Any) -> Phrase:
        cards, cause = names_of(components, self.cards), name_of(components, self.cause)
        sentence = say_count("{who} discards {cards} ({cause}).", "{who} discards {cards} ({cause}).")
        return sentence.filled(who=Who(self.seat), cards=cards, count=len(cards), cause=cause)


class DiscardsReshuffled(Announcement, frozen=True, tag="discards_reshuffled"):
    cards: int

    def text(self, components: Any) -> Phrase:
        return say_count(
            "The military discards of this age are shuffled into a new deck of {count}.",
            "The military discards of this age are shuffled into a new deck of {count}.",
            count=self.cards,
        )


class MilitaryDeckRebuilt(Event[World], frozen=True, tag="military_deck_rebuilt"):
    order: Cards

    def apply(self, state: World) -> None:
        state.military_deck = self.order
        state.hidden_discards = tuple(card for card in state.hidden_discards if card not in self.order)
        state.open_discards = tuple(card for card in state.open_discards if card not in self.order)


class PreparedUnseen(Notice, frozen=True, tag="prepared_unseen"):
    reveals = True
    seat: Seat
    age: int

    def text(self, components: Any) -> Phrase:
        return say("{who} prepares an event of age {age}.", who=Who(self.seat), age=AGE_NAMES[self.age])


class EventPrepared(Event[World], frozen=True, tag="event_prepared"):
    seat: Seat
    card: str
    age: int

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.military_hand = without(civ.military_hand, self.card)
        civ.prepared = with_sorted(civ.prepared, (self.card,))
        state.future_events += (self.card,)

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else PreparedUnseen(self.seat, self.age)

    def text(self, components: Any) -> Phrase:
        return say("{who} prepares {card}.", who=Who(self.seat), card=name_of(components, self.card))


class FutureBecameCurrent(Announcement, frozen=True, tag="future_became_current"):
    def text(self, components: Any) -> Phrase:
        return say("The future events are shuffled and become the current events.")


class EventsRenewed(Event[World], frozen=True, tag="events_renewed"):
    order: Cards

    def apply(self, state: World) -> None:
        state.current_events, state.future_events = self.order, ()


class ForesawUnseen(Notice, frozen=True, tag="foresaw_unseen"):
    seat: Seat

    def text(self, components: Any) -> Phrase:
        return say("{who} looks at the next event.", who=Who(self.seat))


class EventForeseen(Event[World], frozen=True, tag="event_foreseen"):
    reveals = True
    seat: Seat
    card: str

    def apply(self, state: World) -> None:
        state.foreseen_by += (self.seat,)

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else ForesawUnseen(self.seat)

    def text(self, components: Any) -> Phrase:
        return say("{who} sees that the next event is {card}.", who=Who(self.seat), card=name_of(components, self.card))
