"""What happens from the shuffle to the last card placed."""

from typing import Any

from msgspec.structs import replace

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count
from meadhall.games.orc_pour_les_braves.model.components import Kinds
from meadhall.games.orc_pour_les_braves.model.state import Camp, Card, Cards, Choice, Marker, Pile, Placeable, Realm
from meadhall.games.orc_pour_les_braves.text.words import a_card, the_card

_SEALED: dict[Choice, Phrase] = {
    "recruitments": say("{who} has decided on recruitments."),
    "desertions": say("{who} has decided on desertions."),
    "mercenaries": say("{who} has decided on mercenaries."),
}
_PLANNED: dict[Placeable, Phrase] = {
    "recruitment": say_count(
        "{who} plans a recruitment on pile {piles}.", "{who} plans recruitments on piles {piles}."
    ),
    "desertion": say_count("{who} plans a desertion on pile {piles}.", "{who} plans desertions on piles {piles}."),
}
_NOT_PLANNED: dict[Placeable, Phrase] = {
    "recruitment": say("{who} plans no recruitment."),
    "desertion": say("{who} plans no desertion."),
}
_RETURNED: dict[Placeable, Phrase] = {
    "recruitment": say("{who} is beaten to pile {pile}, and takes the recruitment card back."),
    "desertion": say("{who} is beaten to pile {pile}, and takes the desertion card back."),
}


class RoundBegan(PublicEvent[Realm], frozen=True, tag="round_began"):
    """All cards return. Every seat but the wizard gets these numbers of recruitment and desertion cards."""

    reveals = True
    opens_turn = True
    round: int
    wizard: Seat
    piles: int
    recruitments: int
    desertions: int

    def apply(self, state: Realm) -> None:
        state.round, state.wizard, state.champion = self.round, self.wizard, None
        state.camps = [
            Camp(camp.score) if seat == self.wizard else Camp(camp.score, self.recruitments, self.desertions)
            for seat, camp in enumerate(state.camps)
        ]
        state.piles, state.discards, state.fought = [Pile()] * self.piles, (), ()

    def text(self, components: Any) -> Phrase:
        return say("Round {round} begins, and {who} is the wizard.", round=self.round, who=Who(self.wizard))


class DeckShuffled(Event[Realm], frozen=True, tag="deck_shuffled"):
    order: Kinds
    start_after: int | None

    def apply(self, state: Realm) -> None:
        state.deck, state.start_after = list(self.order), self.start_after


class SeatReady(PublicEvent[Realm], frozen=True, tag="seat_ready"):
    """A seat is ready for the live deal."""

    seat: Seat

    def apply(self, state: Realm) -> None:
        state.camps[self.seat].ready = True

    def text(self, components: Any) -> Phrase:
        return say("{who} is ready.", who=Who(self.seat))


class CardsDealt(PublicEvent[Realm], frozen=True, tag="cards_dealt"):
    """One card each for `pile` and the piles that follow it. A live deal has one card at a time."""

    reveals = True
    pile: int
    cards: Cards

    def apply(self, state: Realm) -> None:
        piles = state.piles
        for number, card in enumerate(self.cards, self.pile):
            pile = piles[number]
            piles[number] = Pile((*pile.cards, card), card.id, pile.cancelled, pile.markers, pile.owner)
        del state.deck[: len(self.cards)]

    def text(self, components: Any) -> Phrase:
        cards, last = [a_card(card.kind) for card in self.cards], self.pile + len(self.cards) - 1
        if last == self.pile:
            return say("Pile {pile} gets {card}.", pile=self.pile, card=cards[0])
        return say("Piles {first} to {last} get {cards}.", first=self.pile, last=last, cards=cards)


class StartCardTurned(PublicEvent[Realm], frozen=True, tag="start_card_turned"):
    """From now on piles may be recruited."""

    reveals = True

    def apply(self, state: Realm) -> None:
        state.start_after = None

    def text(self, components: Any) -> Phrase:
        return say("The start card appears: piles may now be recruited.")


class RecruitmentPlaced(PublicEvent[Realm], frozen=True, tag="recruitment_placed"):
    """The seat now owns the pile, unless the card is `wasted` on one that already had an owner."""

    reveals = True
    seat: Seat
    pile: int
    wasted: bool

    def apply(self, state: Realm) -> None:
        pile = _covered(state.piles[self.pile], "recruitment", self.seat)
        state.piles[self.pile] = pile if self.wasted else replace(pile, owner=self.seat)
        state.camps[self.seat].recruitments -= 1

    def text(self, components: Any) -> Phrase:
        if self.wasted:
            return say("{who} is too late for pile {pile}, and wastes a card.", who=Who(self.seat), pile=self.pile)
        return say("{who} recruits pile {pile}.", who=Who(self.seat), pile=self.pile)


class DesertionPlaced(PublicEvent[Realm], frozen=True, tag="desertion_placed"):
    """The card is cancelled: it stays in the pile, and will go to nobody."""

    reveals = True
    seat: Seat
    pile: int
    card: Card

    def apply(self, state: Realm) -> None:
        pile = _covered(state.piles[self.pile], "desertion", self.seat)
        state.piles[self.pile] = replace(pile, cancelled=(*pile.cancelled, self.card.id))
        state.camps[self.seat].desertions -= 1

    def text(self, components: Any) -> Phrase:
        card = the_card(self.card.kind)
        return say("{who} cancels {card} on pile {pile}.", who=Who(self.seat), card=card, pile=self.pile)


class SeatPassed(PublicEvent[Realm], frozen=True, tag="seat_passed"):
    """A seat places nothing more in the last chance of a live deal."""

    seat: Seat

    def apply(self, state: Realm) -> None:
        state.camps[self.seat].passed = True

    def text(self, components: Any) -> Phrase:
        return say("{who} places nothing more.", who=Who(self.seat))


class ChoiceSealed(Notice, frozen=True, tag="choice_sealed"):
    """Another seat has made a secret choice, which may be to do nothing."""

    seat: Seat
    choice: Choice

    def text(self, components: Any) -> Phrase:
        return _SEALED[self.choice].filled(who=Who(self.seat))


class PlacementsPlanned(Event[Realm], frozen=True, tag="placements_planned"):
    """Your own sealed choice of piles for one kind of card."""

    seat: Seat
    kind: Placeable
    piles: tuple[int, ...]

    @property
    def choice(self) -> Choice:
        return "recruitments" if self.kind == "recruitment" else "desertions"

    def apply(self, state: Realm) -> None:
        camp = state.camps[self.seat]
        camp.sealed += (self.choice,)
        if self.kind == "recruitment":
            camp.planned_recruitments = self.piles
        else:
            camp.planned_desertions = self.piles

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else ChoiceSealed(self.seat, self.choice)

    def text(self, components: Any) -> Phrase:
        if not self.piles:
            return _NOT_PLANNED[self.kind].filled(who=Who(self.seat))
        return _PLANNED[self.kind].filled(who=Who(self.seat), piles=self.piles, count=len(self.piles))


class PlansOpened(PublicEvent[Realm], frozen=True, tag="plans_opened"):
    """All have chosen. `order` is drawn among the seats that place something."""

    reveals = True
    opens_turn = True
    order: tuple[Seat, ...]

    def apply(self, state: Realm) -> None:
        for camp in state.camps:
            camp.sealed = camp.planned_recruitments = camp.planned_desertions = ()

    def text(self, components: Any) -> Phrase:
        if not self.order:
            return say("Nobody places a card.")
        if len(self.order) == 1:
            return say("Only {who} places cards.", who=Who(self.order[0]))
        return say("Cards are placed in turn by {seats}.", seats=[Who(seat) for seat in self.order])


class PlacementReturned(PublicEvent[Realm], frozen=True, tag="placement_returned"):
    """Another planned card reached the pile first, so the seat keeps this one."""

    reveals = True
    seat: Seat
    kind: Placeable
    pile: int

    def apply(self, state: Realm) -> None:
        """The card never left its owner."""

    def text(self, components: Any) -> Phrase:
        return _RETURNED[self.kind].filled(who=Who(self.seat), pile=self.pile)


def _covered(pile: Pile, kind: Placeable, seat: Seat) -> Pile:
    return replace(pile, exposed=None, markers=(*pile.markers, Marker(kind, seat, len(pile.cards))))
