from functools import cache, lru_cache
from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, Who, say, say_count
from meadhall.games.obscura_tempora.model.blows import blow_at
from meadhall.games.obscura_tempora.model.components import (
    DEFENCE_AGAINST,
    IMPROVEMENTS,
    SETTLEMENTS,
    Improvement,
    Settlement,
    Thing,
    Weapon,
)
from meadhall.games.obscura_tempora.model.state import Land
from meadhall.games.obscura_tempora.text.words import A_THING, florins, site_name


class CostInfo(TypedDict):
    cost: int


class PaymentInfo(TypedDict):
    owed_after: int
    overpaid: int


class AttackInfo(TypedDict):
    defender: Seat
    defence: Weapon


class Buy(Action[Land], frozen=True, tag="buy"):
    """Order a lot of things from the deck. They are drawn once the lot is paid for."""

    undoable = True
    count: int

    def price(self, state: Land) -> int:
        return self.count * state.setup.components.thing_price

    def label(self, state: Land, seat: Seat) -> Phrase:
        price = florins(self.price(state))
        return say_count(
            "Buy {count} thing for {price}", "Buy {count} things for {price}", count=self.count, price=price
        )

    def info(self, state: Land, seat: Seat) -> CostInfo:
        return {"cost": self.price(state)}


class Pay(Action[Land], frozen=True, tag="pay"):
    """Discard one money card towards the lot. No change is given."""

    site: str
    florins: int

    def label(self, state: Land, seat: Seat) -> Phrase:
        site, lost = site_name(self.site), self.florins - state.owed
        if lost > 0:
            # Translators: A money card worth {florins} is paid, and no change is given for {lost} florins of it.
            return say("Pay a {florins} from {site}, losing {lost}", florins=self.florins, site=site, lost=lost)
        return say("Pay a {florins} from {site}", florins=self.florins, site=site)

    def info(self, state: Land, seat: Seat) -> PaymentInfo:
        return {"owed_after": max(0, state.owed - self.florins), "overpaid": max(0, self.florins - state.owed)}


class OpenTrade(Action[Land], frozen=True, tag="open_trade"):
    """Name the player to whom you will make one of this turn's offers."""

    undoable = True
    partner: Seat

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Trade with {who}", who=Who(self.partner))


class OfferTrade(Action[Land], frozen=True, tag="offer_trade"):
    """Offer one of your things for one of another kind."""

    secret = True
    give: Thing
    want: Thing

    def label(self, state: Land, seat: Seat) -> Phrase:
        return _offer(self.give, self.want)


class CancelTrade(Action[Land], frozen=True, tag="cancel_trade"):
    """Make no offer after all. It still counts as one of this turn's."""

    undoable = True

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Make no offer")


class AcceptTrade(Action[Land], frozen=True, tag="accept_trade"):
    """Swap the two cards. On offer only if you hold the kind wanted."""

    def label(self, state: Land, seat: Seat) -> Phrase:
        assert state.terms is not None
        return say("Give {want} for {give}", want=A_THING[state.terms.want], give=A_THING[state.terms.give])


class DeclineTrade(Action[Land], frozen=True, tag="decline_trade"):
    """Turn the offer down."""

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Decline the trade")


class EndReinforcements(Action[Land], frozen=True, tag="end_reinforcements"):
    """Stop buying and trading."""

    undoable = True

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Go on to attacks")


class Attack(Action[Land], frozen=True, tag="attack"):
    """Discard a card to attack another player's town or abbey."""

    card: Weapon
    site: str

    def label(self, state: Land, seat: Seat) -> Phrase:
        owner, site = Who(state.owner_of(self.site)), site_name(self.site)
        return say("Attack {owner}'s {site} with {card}", owner=owner, site=site, card=A_THING[self.card])

    def info(self, state: Land, seat: Seat) -> AttackInfo:
        return {"defender": state.owner_of(self.site), "defence": DEFENCE_AGAINST[self.card]}

    def warning(self, state: Land, seat: Seat) -> Phrase | None:
        site = state.site(self.site)
        blow = blow_at(self.card, site)
        if site.money or blow is None or blow.money == "seized" or blow.razed_in(site):
            return None
        return say("This attack would find nothing to take or destroy, and your card would be spent.")


class Defend(Action[Land], frozen=True, tag="defend"):
    """Discard the card that cancels the attack."""

    card: Weapon

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Defend with {card}", card=A_THING[self.card])


class GiveWay(Action[Land], frozen=True, tag="give_way"):
    """Let the attack succeed."""

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Do not defend")

    def warning(self, state: Land, seat: Seat) -> Phrase | None:
        # The attacking card has just been discarded.
        for weapon, defence in DEFENCE_AGAINST.items():
            if state.things.discards[-1:] == [weapon] and defence in state.realms[seat].hand:
                return say("You could stop this attack with {card} from your hand.", card=A_THING[defence])
        return None


class EndAttacks(Action[Land], frozen=True, tag="end_attacks"):
    """Stop attacking, and draw your income."""

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Go on to income")


class PlaceMoney(Action[Land], frozen=True, tag="place_money"):
    """Put one of the money cards just drawn or looted under a site."""

    undoable = True
    site: str
    florins: int

    def label(self, state: Land, seat: Seat) -> Phrase:
        return _placement(self.site, self.florins)


class PlaceRest(Action[Land], frozen=True, tag="place_rest"):
    """Put all the money cards that are still unplaced under one site."""

    undoable = True
    site: str

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Put all the rest under {site}", site=site_name(self.site))


class Found(Action[Land], frozen=True, tag="found"):
    """Lay a town or an abbey from your hand."""

    undoable = True
    card: Settlement

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Found {card}", card=A_THING[self.card])


class Improve(Action[Land], frozen=True, tag="improve"):
    """Add a port, market or wall to a town that you had when the turn began."""

    undoable = True
    card: Improvement
    site: str

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("Build {card} in {site}", card=A_THING[self.card], site=site_name(self.site))


class EndTurn(Action[Land], frozen=True, tag="end_turn"):
    """Stop building."""

    def label(self, state: Land, seat: Seat) -> Phrase:
        return say("End the turn")

    def warning(self, state: Land, seat: Seat) -> Phrase | None:
        hand, sites = state.realms[seat].hand, state.realms[seat].sites.values()
        cards = [A_THING[card] for card in SETTLEMENTS if card in hand]
        cards += [A_THING[card] for card in IMPROVEMENTS if card in hand and any(s.can_take(card) for s in sites)]
        return say("You could still build {cards}, at no cost.", cards=cards) if cards else None


# Offers and placements are most of all labels, so they are built once, and a placement nests no phrase.
_PLACEMENTS = {
    "castle": say("Put a {florins} under castle {number}"),
    "town": say("Put a {florins} under town {number}"),
    "abbey": say("Put a {florins} under abbey {number}"),
}


@lru_cache(maxsize=1024)
def _placement(site: str, worth: int) -> Phrase:
    kind, _, number = site.partition("-")
    return _PLACEMENTS[kind].filled(florins=worth, number=number)


@cache
def _offer(give: Thing, want: Thing) -> Phrase:
    return say("Offer {give} for {want}", give=A_THING[give], want=A_THING[want])
