"""Buying and trading."""

from typing import Any

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count
from meadhall.games.obscura_tempora.model.components import Thing
from meadhall.games.obscura_tempora.model.state import Land, Terms
from meadhall.games.obscura_tempora.text.words import A_THING, florins, site_name


class LotOrdered(PublicEvent[Land], frozen=True, tag="lot_ordered"):
    """A seat names how many things it buys, and owes their price."""

    seat: Seat
    count: int
    price: int

    def apply(self, state: Land) -> None:
        state.things_bought += self.count
        state.owed = self.price

    def text(self, components: Any) -> Phrase:
        return say_count(
            "{who} buys {count} thing for {price}.",
            "{who} buys {count} things for {price}.",
            who=Who(self.seat),
            count=self.count,
            price=florins(self.price),
        )


class MoneyPaid(PublicEvent[Land], frozen=True, tag="money_paid"):
    """A money card is discarded face up. `owed` is what is still to pay."""

    reveals = True
    seat: Seat
    site: str
    florins: int
    owed: int

    def apply(self, state: Land) -> None:
        state.realms[self.seat].sites[self.site].money.remove(self.florins)
        state.money.discards.append(self.florins)
        state.owed = self.owed

    def text(self, components: Any) -> Phrase:
        return say(
            "{who} pays a {florins} from {site}.", who=Who(self.seat), florins=self.florins, site=site_name(self.site)
        )


class TradeOpened(PublicEvent[Land], frozen=True, tag="trade_opened"):
    """A seat uses one of its turn's offers on `partner`."""

    seat: Seat
    partner: Seat

    def apply(self, state: Land) -> None:
        state.offers_made += 1

    def text(self, components: Any) -> Phrase:
        return say("{who} wants to trade with {partner}.", who=Who(self.seat), partner=Who(self.partner))


class TradeOfferedUnseen(Notice, frozen=True, tag="trade_offered_unseen"):
    """An offer between two other seats."""

    seat: Seat
    partner: Seat

    def text(self, components: Any) -> Phrase:
        return say("{who} makes {partner} an offer.", who=Who(self.seat), partner=Who(self.partner))


class Trade(Event[Land], frozen=True):
    reveals = True
    seat: Seat
    partner: Seat
    give: Thing
    want: Thing

    def values(self) -> dict[str, object]:
        """For a sentence about it."""
        give, want = A_THING[self.give], A_THING[self.want]
        return {"who": Who(self.seat), "partner": Who(self.partner), "give": give, "want": want}


class TradeOffered(Trade, frozen=True, tag="trade_offered"):
    """`seat` offers `give` for the partner's `want`."""

    def apply(self, state: Land) -> None:
        state.terms, state.partner = Terms(self.give, self.want), self.partner

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer in (self.seat, self.partner) else TradeOfferedUnseen(self.seat, self.partner)

    def text(self, components: Any) -> Phrase:
        return say("{who} offers {partner} {give} for {want}.", **self.values())


class TradedUnseen(Notice, frozen=True, tag="traded_unseen"):
    """Two other seats swap a card each."""

    seat: Seat
    partner: Seat

    def text(self, components: Any) -> Phrase:
        return say("{who} and {partner} swap a card.", who=Who(self.seat), partner=Who(self.partner))


class Traded(Trade, frozen=True, tag="traded"):
    """`seat` hands over `give` and gets `want`."""

    def apply(self, state: Land) -> None:
        for seat, given, taken in ((self.seat, self.give, self.want), (self.partner, self.want, self.give)):
            state.realms[seat].hand.remove(given)
            state.realms[seat].take([taken])
        state.terms = state.partner = None

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer in (self.seat, self.partner) else TradedUnseen(self.seat, self.partner)

    def text(self, components: Any) -> Phrase:
        return say("{who} gives {partner} {give} and gets {want}.", **self.values())


class TradeRefused(PublicEvent[Land], frozen=True, tag="trade_refused"):
    """`seat` declines an offer, or cancels the trade that it opened."""

    seat: Seat

    def apply(self, state: Land) -> None:
        state.terms = state.partner = None

    def text(self, components: Any) -> Phrase:
        return say("{who} turns the trade down.", who=Who(self.seat))
