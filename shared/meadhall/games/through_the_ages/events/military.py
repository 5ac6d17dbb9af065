"""Military cards played face up: events, colonies, tactics, pacts, aggressions and wars."""

from typing import Any

from meadhall.engine import Phrase, PublicEvent, Seat, Who, say, say_count, say_in
from meadhall.games.through_the_ages.events.base import Announcement, SeatEvent
from meadhall.games.through_the_ages.model.price import FREE, Price
from meadhall.games.through_the_ages.model.state import Cards, Pact, War, World, with_sorted, without
from meadhall.games.through_the_ages.text import purchases
from meadhall.games.through_the_ages.text.amounts import price_parts
from meadhall.games.through_the_ages.text.names import name_of, names_of


class CardEvent(SeatEvent, frozen=True):
    card: str

    def apply(self, state: World) -> None:
        """Some only tell of what the pending steps hold."""

    def leave_hand(self, state: World, price: Price = FREE) -> None:
        civ = state.civs[self.seat]
        price.charge(civ)
        civ.military_hand = without(civ.military_hand, self.card)


class EventRevealed(PublicEvent[World], frozen=True, tag="event_revealed"):
    """The top current event or territory is turned up, and joins the past events."""

    reveals = True
    card: str

    def apply(self, state: World) -> None:
        state.current_events, state.foreseen_by = state.current_events[1:], ()
        state.past_events += (self.card,)
        for civ in state.civs:
            if self.card in civ.prepared:
                civ.prepared = without(civ.prepared, self.card)

    def text(self, components: Any) -> Phrase:
        return say("The event is {card}.", card=name_of(components, self.card))


class BidMade(CardEvent, frozen=True, tag="bid_made"):
    """A `force` of null passes for good."""

    force: int | None

    def text(self, components: Any) -> Phrase:
        sentence = (
            say("{who} bids {force} for {card}.", force=self.force) if self.force else say("{who} passes on {card}.")
        )
        return self.told(components, sentence, card=self.card)


class TerritoryUnclaimed(Announcement, frozen=True, tag="territory_unclaimed"):
    card: str

    def text(self, components: Any) -> Phrase:
        return say("Nobody colonises {card}.", card=name_of(components, self.card))


class TerritoryDiscovered(CardEvent, frozen=True, tag="territory_discovered"):
    """A territory is shown from the hand, to be colonised without an auction."""

    reveals = True

    def apply(self, state: World) -> None:
        self.leave_hand(state)
        state.past_events += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} discovers {card}."), card=self.card)


class ColonyGained(CardEvent, frozen=True, tag="colony_gained"):
    """Founded, or annexed from `loser`."""

    loser: Seat | None = None

    def apply(self, state: World) -> None:
        if self.loser is None:
            state.past_events = without(state.past_events, self.card)
        else:
            state.civs[self.loser].colonies = without(state.civs[self.loser].colonies, self.card)
        state.civs[self.seat].colonies += (self.card,)
        state.cards_changed()

    def text(self, components: Any) -> Phrase:
        if self.loser is None:
            return self.told(components, say("{who} colonises {card}."), card=self.card)
        return self.told(components, say("{who} annexes {card} from {loser}.", loser=Who(self.loser)), card=self.card)


class ColonyLost(CardEvent, frozen=True, tag="colony_lost"):
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.colonies = without(civ.colonies, self.card)
        civ.cards_changed()
        state.military_removed += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say_in("a colony", "{who} loses {card} ({cause})."), card=self.card, cause=self.cause
        )


class TacticCopied(CardEvent, frozen=True, tag="tactic_copied"):
    """From the common area."""

    price: Price

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        civ.tactic = self.card
        civ.note(tactic_changed=True)
        civ.cards_changed()

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.COPYING, self.price, card=self.card)


class TacticPlayed(TacticCopied, frozen=True, tag="tactic_played"):
    """From the hand. A tactic card that the seat still held is `discarded`."""

    reveals = True
    discarded: str | None

    def apply(self, state: World) -> None:
        super().apply(state)
        self.leave_hand(state)
        state.civs[self.seat].holds_tactic = True
        if self.discarded:
            state.open_discards += (self.discarded,)

    def text(self, components: Any) -> Phrase:
        sentence = say("{who} plays the tactic {card} for {price}.", price=price_parts(self.price))
        return self.told(components, sentence, card=self.card)


class TacticShared(CardEvent, frozen=True, tag="tactic_shared"):
    """The card moves to the common area, or leaves the game if it is a `duplicate` of one there."""

    duplicate: bool

    def apply(self, state: World) -> None:
        state.civs[self.seat].holds_tactic = False
        if self.duplicate:
            state.military_removed += (self.card,)
        else:
            state.common_tactics = with_sorted(state.common_tactics, (self.card,))

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} makes {card} a common tactic."), card=self.card)


class PactOffered(Announcement, frozen=True, tag="pact_offered"):
    """The card is shown, and stays in the hand unless it is accepted."""

    reveals = True
    pact: Pact

    def text(self, components: Any) -> Phrase:
        pact = self.pact
        if not components.any_edition[pact.card].sides:
            return _about(pact, components, say("{who} offers {card} to {partner}."))
        sentence = say("{who} offers {card} to {partner}, with {side_a} as side A.", side_a=Who(pact.parties[0]))
        return _about(pact, components, sentence)


class PactRefused(Announcement, frozen=True, tag="pact_refused"):
    pact: Pact

    def text(self, components: Any) -> Phrase:
        return _about(self.pact, components, say("{partner} refuses {card}."))


class PactSigned(PublicEvent[World], frozen=True, tag="pact_signed"):
    """`replaces` lay in the owner's area, and leaves the game."""

    pact: Pact
    replaces: Pact | None

    def apply(self, state: World) -> None:
        owner = state.civs[self.pact.owner]
        owner.military_hand = without(owner.military_hand, self.pact.card)
        state.pacts += (self.pact,)
        state.cards_changed()
        if self.replaces:
            PactEnded(self.replaces, self.pact.card).apply(state)

    def text(self, components: Any) -> Phrase:
        if self.replaces:
            old = name_of(components, self.replaces.card)
            return _about(self.pact, components, say("{who} and {partner} sign {card}, which ends {old}.", old=old))
        return _about(self.pact, components, say("{who} and {partner} sign {card}."))


class PactEnded(PublicEvent[World], frozen=True, tag="pact_ended"):
    pact: Pact
    cause: str

    def apply(self, state: World) -> None:
        state.pacts = tuple(pact for pact in state.pacts if pact != self.pact)
        state.military_removed += (self.pact.card,)
        state.cards_changed()

    def text(self, components: Any) -> Phrase:
        cause = name_of(components, self.cause)
        return _about(self.pact, components, say("{card} between {who} and {partner} ends ({cause}).", cause=cause))


def _about(pact: Pact, components: Any, sentence: Phrase) -> Phrase:
    partner = Who(pact.partner_of(pact.owner))
    return sentence.filled(who=Who(pact.owner), partner=partner, card=name_of(components, pact.card))


class AggressionPlayed(CardEvent, frozen=True, tag="aggression_played"):
    reveals = True
    target: Seat
    price: Price

    def apply(self, state: World) -> None:
        self.leave_hand(state, self.price)
        state.open_discards += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.ATTACKING, self.price, card=self.card).filled(target=Who(self.target))


class WarDeclared(CardEvent, frozen=True, tag="war_declared"):
    reveals = True
    target: Seat
    price: Price

    def apply(self, state: World) -> None:
        self.leave_hand(state, self.price)
        state.wars += (War(self.card, self.seat, self.target),)

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.DECLARING, self.price, card=self.card).filled(target=Who(self.target))


class WarEnded(PublicEvent[World], frozen=True, tag="war_ended"):
    """The card is discarded: the war was fought, or it is `cancelled` because a side has left."""

    war: War
    cancelled: bool = False

    def apply(self, state: World) -> None:
        index = state.wars.index(self.war)
        state.wars = state.wars[:index] + state.wars[index + 1 :]
        state.open_discards += (self.war.card,)

    def text(self, components: Any) -> Phrase:
        sentence = say("{card} is called off.") if self.cancelled else say("{card} is over.")
        return sentence.filled(card=name_of(components, self.war.card))


class UnitsSacrificed(SeatEvent, frozen=True, tag="units_sacrificed"):
    """Their workers return to the yellow bank."""

    units: Cards
    cause: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        for unit in self.units:
            civ.employ(unit, -1)
        civ.yellow += len(self.units)

    def text(self, components: Any) -> Phrase:
        sentence = say_count("{who} sacrifices {units} ({cause}).", "{who} sacrifices {units} ({cause}).")
        units = names_of(components, self.units)
        return self.told(components, sentence.filled(units=units, count=len(units)), cause=self.cause)


class BonusPlayed(CardEvent, frozen=True, tag="bonus_played"):
    reveals = True
    value: int

    def apply(self, state: World) -> None:
        self.leave_hand(state)
        state.open_discards += (self.card,)

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} adds {value} with {card}.", value=self.value), card=self.card)


class ConflictDecided(CardEvent, frozen=True, tag="conflict_decided"):
    """`seat` attacked. `winner` is null if the card has no effect."""

    target: Seat
    attack: int
    defence: int
    winner: Seat | None

    def text(self, components: Any) -> Phrase:
        if self.winner is None:
            sentence = say("{card}: {who} has strength {attack} and {target} has {defence}, so nothing comes of it.")
        else:
            sentence = say(
                "{card}: {who} has strength {attack} and {target} has {defence}, so {winner} prevails.",
                winner=Who(self.winner),
            )
        sentence = sentence.filled(target=Who(self.target), attack=self.attack, defence=self.defence)
        return self.told(components, sentence, card=self.card)
