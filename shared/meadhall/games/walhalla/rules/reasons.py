"""Why something is not on offer. The offer decides what is legal, and this only explains what it left out."""

from collections.abc import Collection, Iterator

from meadhall.engine import Phrase, Seat, Unavailable, either, say, say_count, sentences
from meadhall.games.walhalla.model.coast import FJORDS, STRIPS
from meadhall.games.walhalla.model.components import PLACES, Card, Place
from meadhall.games.walhalla.model.state import Saga
from meadhall.games.walhalla.rules.actions import Board, Dock, Hold, Land, PlayCards, Trade
from meadhall.games.walhalla.text.words import FJORD_WORDS, PLACE_WORDS, colour_word

Refusals = Iterator[Unavailable[Saga]]


def idle_cards(state: Saga, seat: Seat, timely: Collection[Card] = ()) -> Refusals:
    """For each kind of card in hand that is not `timely`. Trading is what any card is good for."""
    for card in dict.fromkeys(state.clans[seat].hand):
        if card not in timely:
            yield Unavailable(Trade((card,)), sentences([_time_for(card), _against_trade(state, seat)]))


def _time_for(card: Card) -> Phrase:
    if card == "axe":
        return say("An Axe is played when you attack.")
    if card == "shield":
        return say("A Shield is played when you are attacked.")
    return say("Tributes and Banners are played at a scoring, after the last ship of an invasion.")


def _against_trade(state: Saga, seat: Seat) -> Phrase:
    if not state.clans[seat].asgard:
        return say("You have no Viking in Asgard to trade cards for.")
    return say_count(
        "At the start of your turn, {count} card buys a Viking.",
        "At the start of your turn, any {count} cards buy a Viking.",
        count=state.effects.trade_cards,
    )


def hosts_places(state: Saga) -> Refusals:
    marked = state.drawn_ship.marked
    reason = say("As a guest you may sail only in the {place}, which has your colour.", place=PLACE_WORDS[marked])
    return (Unavailable(Board((place,)), reason) for place in PLACES if place != marked)


def barred_places(state: Saga, seat: Seat, offered: Collection[Board]) -> Refusals:
    ship, supply = state.drawn_ship, len(state.clans[seat].supply)
    free: list[Place] = [place for place in PLACES if Board((place,)) in offered]
    if ship.marked not in free:
        reason = say("The place in the {place} is marked {colour}, and no other colour may take it.")
        reason = reason.filled(place=PLACE_WORDS[ship.marked], colour=colour_word(ship.colour))
        yield Unavailable(Board((ship.marked,)), reason)
    if supply < len(free):
        reason = say_count(
            "You have only {count} Viking in your supply.",
            "You have only {count} Vikings in your supply.",
            count=supply,
        )
        yield Unavailable(Board(tuple(free)), reason)


def full_fjords(offered: Collection[Dock]) -> Refusals:
    for fjord in FJORDS:
        if (dock := Dock(fjord, "bow")) not in offered:
            reason = say("The fjord {where} is full: all three places of a ship must lie beside land.")
            yield Unavailable(dock, reason.filled(where=FJORD_WORDS[fjord]))


def distant_spaces(state: Saga, spaces: tuple[str, ...]) -> Refusals:
    reason = say("A Viking lands beside its place in the ship: this one on {spaces}.", spaces=either(list(spaces)))
    return (Unavailable(Land(space), reason) for space in state.coast.terrain if space not in spaces)


def dear_holds(state: Saga, seat: Seat, refused: Collection[Hold]) -> Refusals:
    for hold in refused:
        if hold.shield:
            reason = say_count(
                "Even with a Shield, holding {space} costs {count} Viking from Valhalla; you have {have} there.",
                "Even with a Shield, holding {space} costs {count} Vikings from Valhalla; you have {have} there.",
            )
        else:
            reason = say_count(
                "Holding {space} costs {count} Viking from Valhalla; you have {have} there.",
                "Holding {space} costs {count} Vikings from Valhalla; you have {have} there.",
            )
        have = len(state.clans[seat].valhalla)
        yield Unavailable(hold, reason.filled(space=state.open_fight.space, count=hold.cost(state), have=have))


def bare_strips(state: Saga, seat: Seat, offered: Collection[PlayCards]) -> Refusals:
    if "banner" in state.clans[seat].hand:
        for strip in STRIPS:
            if (raising := PlayCards((), (strip,))) not in offered:
                reason = say("A Banner needs one of your Vikings on the strip, and you have none on {strip}.")
                yield Unavailable(raising, reason.filled(strip=strip))
