"""Setting up, turns, the two decks and the end."""

from typing import Any

from msgspec import Struct

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count
from meadhall.games.obscura_tempora.model.components import Deck, Thing
from meadhall.games.obscura_tempora.model.state import Land, Site
from meadhall.games.obscura_tempora.text.words import A_THING, site_name, worth_of

_RAN_OUT: dict[Deck, Phrase] = {"things": say("The things deck runs out."), "money": say("The money deck runs out.")}
_RAN_OUT_FOR_GOOD: dict[Deck, Phrase] = {
    "things": say("The things deck runs out for good."),
    "money": say("The money deck runs out for good."),
}
_RENEWED: dict[Deck, Phrase] = {
    "things": say_count(
        "A new things deck is shuffled from {count} discard.", "A new things deck is shuffled from {count} discards."
    ),
    "money": say_count(
        "A new money deck is shuffled from {count} discard.", "A new money deck is shuffled from {count} discards."
    ),
}


class DecksShuffled(Event[Land], frozen=True, tag="decks_shuffled"):
    things: tuple[Thing, ...]
    money: tuple[int, ...]

    def apply(self, state: Land) -> None:
        state.things.deck, state.money.deck = list(self.things), list(self.money)


class RealmGranted(PublicEvent[Land], frozen=True, tag="realm_granted"):
    """A seat gets its castle and its first town."""

    seat: Seat
    castle: str
    town: str

    def apply(self, state: Land) -> None:
        state.realms[self.seat].sites = {self.castle: Site("castle"), self.town: Site("town")}

    def text(self, components: Any) -> Phrase:
        castle, town = site_name(self.castle), site_name(self.town)
        return say("{who} starts with {castle} and {town}.", who=Who(self.seat), castle=castle, town=town)


class TurnBegan(PublicEvent[Land], frozen=True, tag="turn_began"):
    """A seat's turn begins."""

    opens_turn = True
    seat: Seat
    round: int

    def apply(self, state: Land) -> None:
        for site in state.realms[state.active].sites.values():
            site.is_new = False
        state.active, state.round = self.seat, self.round
        state.things_bought = state.offers_made = 0
        state.castle_filled = False

    def text(self, components: Any) -> Phrase:
        return say("Round {round}: it is {who}'s turn.", round=self.round, who=Who(self.seat))


class DrawnUnseen(Notice, frozen=True, tag="drawn_unseen"):
    """Another seat draws cards."""

    seat: Seat
    deck: Deck
    count: int

    def text(self, components: Any) -> Phrase:
        who, count = Who(self.seat), self.count
        if self.deck == "things":
            return say_count("{who} draws {count} thing.", "{who} draws {count} things.", who=who, count=count)
        return say_count("{who} draws {count} money card.", "{who} draws {count} money cards.", who=who, count=count)


class ThingsDrawn(Event[Land], frozen=True, tag="things_drawn"):
    """You draw things into your hand."""

    reveals = True
    seat: Seat
    cards: tuple[Thing, ...]

    def apply(self, state: Land) -> None:
        del state.things.deck[: len(self.cards)]
        state.realms[self.seat].take(self.cards)

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else DrawnUnseen(self.seat, "things", len(self.cards))

    def text(self, components: Any) -> Phrase:
        return say("{who} draws {cards}.", who=Who(self.seat), cards=[A_THING[card] for card in self.cards])


class MoneyDrawn(Event[Land], frozen=True, tag="money_drawn"):
    """You draw money cards, which are unplaced at first."""

    reveals = True
    seat: Seat
    cards: tuple[int, ...]

    def apply(self, state: Land) -> None:
        del state.money.deck[: len(self.cards)]
        realm = state.realms[self.seat]
        realm.unplaced = sorted([*realm.unplaced, *self.cards])

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else DrawnUnseen(self.seat, "money", len(self.cards))

    def text(self, components: Any) -> Phrase:
        return say("{who} draws {money}.", who=Who(self.seat), money=worth_of(self.cards))


class DeckRanOut(PublicEvent[Land], frozen=True, tag="deck_ran_out"):
    """A deck's last card was drawn. `times` is 2 if that ends the game."""

    deck: Deck
    times: int

    def apply(self, state: Land) -> None:
        (state.things if self.deck == "things" else state.money).times_run_out = self.times

    def text(self, components: Any) -> Phrase:
        return (_RAN_OUT if self.times == 1 else _RAN_OUT_FOR_GOOD)[self.deck]


class DeckRenewed(Notice, frozen=True, tag="deck_renewed"):
    """The discards become the deck. `cards` lists them sorted: kinds of thing, or florins."""

    deck: Deck
    cards: tuple[Thing | int, ...]

    def text(self, components: Any) -> Phrase:
        return _RENEWED[self.deck].filled(count=len(self.cards))


class ThingsReshuffled(Event[Land], frozen=True, tag="things_reshuffled"):
    """Only in the stored log: every viewer is told `deck_renewed` instead."""

    order: tuple[Thing, ...]

    def apply(self, state: Land) -> None:
        state.things.deck, state.things.discards = list(self.order), []

    def seen_by(self, viewer: Viewer) -> Notice:
        return DeckRenewed("things", tuple(sorted(self.order)))


class MoneyReshuffled(Event[Land], frozen=True, tag="money_reshuffled"):
    """Only in the stored log: every viewer is told `deck_renewed` instead."""

    order: tuple[int, ...]

    def apply(self, state: Land) -> None:
        state.money.deck, state.money.discards = list(self.order), []

    def seen_by(self, viewer: Viewer) -> Notice:
        return DeckRenewed("money", tuple(sorted(self.order)))


class Stack(Struct, frozen=True):
    """The money cards under a site."""

    site: str
    cards: tuple[int, ...]


class MoneyShown(PublicEvent[Land], frozen=True, tag="money_shown"):
    """The game is over, and all money is turned up. `florins` and `unplaced` are by seat."""

    reveals = True
    florins: tuple[int, ...]
    stacks: tuple[Stack, ...]
    unplaced: tuple[tuple[int, ...], ...]

    def apply(self, state: Land) -> None:
        state.money_shown = True

    def text(self, components: Any) -> Phrase:
        # Translators: One of the {totals} in "The florins are counted: {totals}."
        totals = [say("{who} has {florins}", who=Who(seat), florins=total) for seat, total in enumerate(self.florins)]
        return say("The florins are counted: {totals}.", totals=totals)
