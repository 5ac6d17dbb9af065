"""Placing money, and building."""

from typing import Any

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say
from meadhall.games.obscura_tempora.model.components import Improvement, Settlement
from meadhall.games.obscura_tempora.model.state import Land, Site
from meadhall.games.obscura_tempora.text.words import A_THING, money_cards, site_name, worth_of


class MoneyPlacedUnseen(Notice, frozen=True, tag="money_placed_unseen"):
    """Another seat puts money cards under a site."""

    seat: Seat
    site: str
    count: int

    def text(self, components: Any) -> Phrase:
        money = money_cards(self.count)
        return say("{who} puts {money} under {site}.", who=Who(self.seat), money=money, site=site_name(self.site))


class MoneyPlaced(Event[Land], frozen=True, tag="money_placed"):
    """You put money cards under a site."""

    seat: Seat
    site: str
    cards: tuple[int, ...]
    fills_castle: bool
    """This is the one card of the turn's income that the castle may take."""

    def apply(self, state: Land) -> None:
        realm = state.realms[self.seat]
        for card in self.cards:
            realm.unplaced.remove(card)
        realm.sites[self.site].receive(self.cards)
        state.castle_filled |= self.fills_castle

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else MoneyPlacedUnseen(self.seat, self.site, len(self.cards))

    def text(self, components: Any) -> Phrase:
        money = worth_of(self.cards)
        return say("{who} puts {money} under {site}.", who=Who(self.seat), money=money, site=site_name(self.site))


class Founded(PublicEvent[Land], frozen=True, tag="founded"):
    """A new town or abbey, which keeps the id `site` for good."""

    seat: Seat
    card: Settlement
    site: str

    def apply(self, state: Land) -> None:
        realm = state.realms[self.seat]
        realm.hand.remove(self.card)
        realm.sites[self.site] = Site(self.card, is_new=True)

    def text(self, components: Any) -> Phrase:
        return say("{who} founds {site}.", who=Who(self.seat), site=site_name(self.site))


class Improved(PublicEvent[Land], frozen=True, tag="improved"):
    """A town gets a port, market or wall."""

    seat: Seat
    card: Improvement
    site: str

    def apply(self, state: Land) -> None:
        realm = state.realms[self.seat]
        realm.hand.remove(self.card)
        realm.sites[self.site].improvements.append(self.card)

    def text(self, components: Any) -> Phrase:
        return say(
            "{who} builds {card} in {site}.", who=Who(self.seat), card=A_THING[self.card], site=site_name(self.site)
        )
