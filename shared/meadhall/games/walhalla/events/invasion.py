"""What happens from the setting up to the last landing. The events of a scoring are in `scoring_events`."""

from bisect import insort
from typing import Any

from msgspec.structs import replace

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count
from meadhall.games.walhalla.model.coast import FJORDS, FjordId, Strip
from meadhall.games.walhalla.model.components import Card, End, Longship, Place
from meadhall.games.walhalla.model.state import DockedShip, Fight, Saga, Viking, move
from meadhall.games.walhalla.text.words import FJORD_WORDS, PLACE_WORDS, card_list, colour_word


class LandLaid(PublicEvent[Saga], frozen=True, tag="land_laid"):
    """The tiles are laid out as three strips, each with its two end tiles."""

    reveals = True
    strips: tuple[Strip, ...]

    def apply(self, state: Saga) -> None:
        state.strips = self.strips

    def text(self, components: Any) -> Phrase:
        # Translators: An item of a list. {id} is a strip, and the numbers are its prizes.
        prizes = [say("{id} pays {high}/{low}", id=strip.id, high=strip.high, low=strip.low) for strip in self.strips]
        return say("The land is laid out: {prizes}.", prizes=prizes)


class VikingsMustered(PublicEvent[Saga], frozen=True, tag="vikings_mustered"):
    """Where a seat's Vikings start."""

    seat: Seat
    supply: tuple[str, ...]
    valhalla: tuple[str, ...]
    asgard: tuple[str, ...]

    def apply(self, state: Saga) -> None:
        clan = state.clans[self.seat]
        clan.supply, clan.valhalla, clan.asgard = list(self.supply), list(self.valhalla), list(self.asgard)

    def text(self, components: Any) -> Phrase:
        return say_count(
            "{who} plays {colour}, with {count} Viking in supply.",
            "{who} plays {colour}, with {count} Vikings in supply.",
            who=Who(self.seat),
            colour=colour_word(components.colours[self.seat]),
            count=len(self.supply),
        )


class CardsShuffled(Event[Saga], frozen=True, tag="cards_shuffled"):
    order: tuple[Card, ...]

    def apply(self, state: Saga) -> None:
        state.deck = list(self.order)


class ShipsShuffled(Event[Saga], frozen=True, tag="ships_shuffled"):
    order: tuple[Longship, ...]

    def apply(self, state: Saga) -> None:
        state.stack = list(self.order)


class DeckRenewed(PublicEvent[Saga], frozen=True, tag="deck_renewed"):
    """The discards become the deck."""

    def apply(self, state: Saga) -> None:
        state.deck, state.discards = state.discards, []

    def text(self, components: Any) -> Phrase:
        return say("The discards are shuffled into a new deck.")


class HiddenCardDrawn(Notice, frozen=True, tag="hidden_card_drawn"):
    """Another seat draws a card."""

    seat: Seat

    def text(self, components: Any) -> Phrase:
        return say("{who} draws a card.", who=Who(self.seat))


class CardDrawn(Event[Saga], frozen=True, tag="card_drawn"):
    """You draw this card."""

    reveals = True
    seat: Seat
    card: Card

    def apply(self, state: Saga) -> None:
        state.deck.pop()
        insort(state.clans[self.seat].hand, self.card)

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else HiddenCardDrawn(self.seat)

    def text(self, components: Any) -> Phrase:
        # Translators: {card} is a count of one, such as "1 Shield".
        return say("{who} draws {card}.", who=Who(self.seat), card=card_list([self.card]))


class InvasionBegan(PublicEvent[Saga], frozen=True, tag="invasion_began"):
    """The fjords are empty, and all ships are in the stack."""

    reveals = True
    invasion: int
    starter: Seat

    def apply(self, state: Saga) -> None:
        state.invasion, state.starter = self.invasion, self.starter
        state.docked, state.next_berths = [], dict.fromkeys(FJORDS, 0)

    def text(self, components: Any) -> Phrase:
        return say("Invasion {number} begins with {who}.", number=self.invasion, who=Who(self.starter))


class TurnBegan(PublicEvent[Saga], frozen=True, tag="turn_began"):
    """The seat is now the active one."""

    opens_turn = True
    seat: Seat

    def apply(self, state: Saga) -> None:
        state.active = self.seat

    def text(self, components: Any) -> Phrase:
        return say("{who} takes the helm.", who=Who(self.seat))


class CardsTraded(PublicEvent[Saga], frozen=True, tag="cards_traded"):
    """The cards are discarded, and the Viking goes from Asgard to the supply."""

    reveals = True
    cards: tuple[Card, ...]
    viking: Viking

    def apply(self, state: Saga) -> None:
        clan = state.clans[self.viking.seat]
        state.discard(self.viking.seat, *self.cards)
        move(self.viking.id, clan.asgard, clan.supply)

    def text(self, components: Any) -> Phrase:
        return say("{who} trades {cards} for a Viking.", who=Who(self.viking.seat), cards=card_list(self.cards))


class ShipDrawn(PublicEvent[Saga], frozen=True, tag="ship_drawn"):
    """The top ship of the stack is turned up."""

    reveals = True
    seat: Seat
    ship: Longship

    def apply(self, state: Saga) -> None:
        state.stack.pop()
        state.ship = self.ship

    def text(self, components: Any) -> Phrase:
        colour, place = colour_word(self.ship.colour), PLACE_WORDS[self.ship.marked]
        return say("{who} draws a longship with a {colour} {place}.", who=Who(self.seat), colour=colour, place=place)


class GuestDeclined(PublicEvent[Saga], frozen=True, tag="guest_declined"):
    """The marked place stays empty."""

    seat: Seat

    def apply(self, state: Saga) -> None:
        pass

    def text(self, components: Any) -> Phrase:
        return say("{who} stays at home.", who=Who(self.seat))


class VikingBoarded(PublicEvent[Saga], frozen=True, tag="viking_boarded"):
    """A Viking goes from the supply to the drawn ship."""

    viking: Viking
    place: Place

    def apply(self, state: Saga) -> None:
        state.clans[self.viking.seat].supply.remove(self.viking.id)
        state.crew[self.place] = self.viking

    def text(self, components: Any) -> Phrase:
        return say("{who} boards the {place}.", who=Who(self.viking.seat), place=PLACE_WORDS[self.place])


class ShipDocked(PublicEvent[Saga], frozen=True, tag="ship_docked"):
    """The drawn ship takes a berth, counted from 0 at the board."""

    seat: Seat
    fjord: FjordId
    berth: int
    leading: End

    def apply(self, state: Saga) -> None:
        state.docked.append(DockedShip(state.drawn_ship, self.fjord, self.berth, self.leading))
        state.next_berths[self.fjord] = self.berth + 1
        state.ship = None

    def text(self, components: Any) -> Phrase:
        where, end = FJORD_WORDS[self.fjord], PLACE_WORDS[self.leading]
        return say("{who} docks {where}, {end} first.", who=Who(self.seat), where=where, end=end)


class VikingLanded(PublicEvent[Saga], frozen=True, tag="viking_landed"):
    """A Viking leaves its place in the ship for a space that is empty, or was just yielded."""

    viking: Viking
    place: Place
    space: str

    def apply(self, state: Saga) -> None:
        state.land[self.space] = state.crew.pop(self.place)

    def text(self, components: Any) -> Phrase:
        return say("{who} lands on {space}.", who=Who(self.viking.seat), space=self.space)


class VikingTurnedBack(PublicEvent[Saga], frozen=True, tag="viking_turned_back"):
    """A Viking that faces only its own side returns to the supply."""

    viking: Viking
    place: Place

    def apply(self, state: Saga) -> None:
        del state.crew[self.place]
        state.clans[self.viking.seat].supply.append(self.viking.id)

    def text(self, components: Any) -> Phrase:
        who, place = Who(self.viking.seat), PLACE_WORDS[self.place]
        return say(
            "{who} has nowhere to land from the {place}, and the Viking returns to the supply.", who=who, place=place
        )


class FightBegan(PublicEvent[Saga], frozen=True, tag="fight_began"):
    """The Viking in `place` makes for an occupied space."""

    space: str
    place: Place
    attacker: Viking
    defender: Viking

    def apply(self, state: Saga) -> None:
        state.fight = Fight(self.space, self.place, self.attacker, self.defender)

    def text(self, components: Any) -> Phrase:
        who, whom = Who(self.attacker.seat), Who(self.defender.seat)
        return say("{who} attacks {whom} on {space}.", who=who, whom=whom, space=self.space)


class AxePlayed(PublicEvent[Saga], frozen=True, tag="axe_played"):
    """The attacker discards an Axe."""

    reveals = True
    seat: Seat

    def apply(self, state: Saga) -> None:
        state.discard(self.seat, "axe")
        state.fight = replace(state.open_fight, axe=True)

    def text(self, components: Any) -> Phrase:
        return say("{who} plays an Axe.", who=Who(self.seat))


class ShieldPlayed(PublicEvent[Saga], frozen=True, tag="shield_played"):
    """The defender discards a Shield."""

    reveals = True
    seat: Seat

    def apply(self, state: Saga) -> None:
        state.discard(self.seat, "shield")

    def text(self, components: Any) -> Phrase:
        return say("{who} plays a Shield.", who=Who(self.seat))


class SpaceHeld(PublicEvent[Saga], frozen=True, tag="space_held"):
    """The Vikings in `paid` go from Valhalla to Asgard, and the attacker goes from the ship to Valhalla."""

    space: str
    attacker: Viking
    defender: Viking
    paid: tuple[str, ...]

    def apply(self, state: Saga) -> None:
        clan = state.clans[self.defender.seat]
        for viking in self.paid:
            move(viking, clan.valhalla, clan.asgard)
        del state.crew[state.open_fight.place]
        state.clans[self.attacker.seat].valhalla.append(self.attacker.id)
        state.fight = None

    def text(self, components: Any) -> Phrase:
        if not self.paid:
            who = Who(self.defender.seat)
            return say("{who} holds {space} at no cost, and the attacker goes to Valhalla.", who=who, space=self.space)
        return say_count(
            "{who} holds {space} at the cost of {count} Viking, and the attacker goes to Valhalla.",
            "{who} holds {space} at the cost of {count} Vikings, and the attacker goes to Valhalla.",
            who=Who(self.defender.seat),
            space=self.space,
            count=len(self.paid),
        )


class SpaceYielded(PublicEvent[Saga], frozen=True, tag="space_yielded"):
    """The defender goes to Valhalla. `viking_landed` follows."""

    space: str
    attacker: Viking
    defender: Viking

    def apply(self, state: Saga) -> None:
        del state.land[self.space]
        state.clans[self.defender.seat].valhalla.append(self.defender.id)
        state.fight = None

    def text(self, components: Any) -> Phrase:
        who = Who(self.defender.seat)
        return say("{who} yields {space}, and the defender goes to Valhalla.", who=who, space=self.space)
