"""Attacks and what comes of them. `seat` is the attacker throughout."""

from typing import Any

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say
from meadhall.games.obscura_tempora.model.components import Improvement, Weapon
from meadhall.games.obscura_tempora.model.state import Land
from meadhall.games.obscura_tempora.text.words import A_THING, money_cards, site_name, worth_of

_DESTROYED: dict[Improvement, Phrase] = {
    "port": say("The port of {site} is destroyed."),
    "market": say("The market of {site} is destroyed."),
    "wall": say("The wall of {site} is destroyed."),
}


class Clash(Notice, frozen=True):
    seat: Seat
    defender: Seat
    site: str


class Attacked(Clash, PublicEvent[Land], frozen=True, tag="attacked"):
    """`seat` discards a card to attack."""

    reveals = True
    card: Weapon

    def apply(self, state: Land) -> None:
        state.realms[self.seat].hand.remove(self.card)
        state.things.discards.append(self.card)

    def text(self, components: Any) -> Phrase:
        who, defender, site, card = Who(self.seat), Who(self.defender), site_name(self.site), A_THING[self.card]
        return say("{who} attacks {defender}'s {site} with {card}.", who=who, defender=defender, site=site, card=card)


class Defended(Clash, PublicEvent[Land], frozen=True, tag="defended"):
    """`defender` discards a card, which cancels the attack."""

    reveals = True
    card: Weapon

    def apply(self, state: Land) -> None:
        state.realms[self.defender].hand.remove(self.card)
        state.things.discards.append(self.card)

    def text(self, components: Any) -> Phrase:
        site, card = site_name(self.site), A_THING[self.card]
        return say("{defender} defends {site} with {card}.", defender=Who(self.defender), site=site, card=card)


class Razed(Clash, PublicEvent[Land], frozen=True, tag="razed"):
    """A town's port, market or wall is discarded."""

    card: Improvement

    def apply(self, state: Land) -> None:
        state.realms[self.defender].sites[self.site].improvements.remove(self.card)
        state.things.discards.append(self.card)

    def text(self, components: Any) -> Phrase:
        return _DESTROYED[self.card].filled(site=site_name(self.site))


class Sacked(Clash, PublicEvent[Land], frozen=True, tag="sacked"):
    """Saracens discard all of a town's money, face up."""

    reveals = True
    cards: tuple[int, ...]

    def apply(self, state: Land) -> None:
        state.realms[self.defender].sites[self.site].money = []
        state.money.discards += self.cards

    def text(self, components: Any) -> Phrase:
        site, who = site_name(self.site), Who(self.defender)
        if not self.cards:
            return say("The Saracens sack {site}: {who} loses no money.", site=site, who=who)
        return say("The Saracens sack {site}: {who} loses {money}.", site=site, who=who, money=worth_of(self.cards))


class LootedUnseen(Clash, frozen=True, tag="looted_unseen"):
    """One of two other seats takes the money cards of the other's town."""

    count: int

    def text(self, components: Any) -> Phrase:
        return _looting(self, money_cards(self.count) if self.count else None)


class Looted(Clash, Event[Land], frozen=True, tag="looted"):
    """`seat` takes all of a town's money, which is unplaced at first."""

    reveals = True
    cards: tuple[int, ...]

    def apply(self, state: Land) -> None:
        state.realms[self.defender].sites[self.site].money = []
        state.realms[self.seat].unplaced = list(self.cards)

    def seen_by(self, viewer: Viewer) -> Notice:
        if viewer in (self.seat, self.defender):
            return self
        return LootedUnseen(self.seat, self.defender, self.site, len(self.cards))

    def text(self, components: Any) -> Phrase:
        return _looting(self, worth_of(self.cards) if self.cards else None)


class AbbeySeizedUnseen(Clash, frozen=True, tag="abbey_seized_unseen"):
    """One of two other seats takes the other's abbey, with its money cards."""

    count: int

    def text(self, components: Any) -> Phrase:
        return _seizure(self, money_cards(self.count) if self.count else None)


class AbbeySeized(Clash, Event[Land], frozen=True, tag="abbey_seized"):
    """`seat` takes an abbey, with its money."""

    reveals = True
    cards: tuple[int, ...]

    def apply(self, state: Land) -> None:
        state.realms[self.seat].sites[self.site] = state.realms[self.defender].sites.pop(self.site)

    def seen_by(self, viewer: Viewer) -> Notice:
        if viewer in (self.seat, self.defender):
            return self
        return AbbeySeizedUnseen(self.seat, self.defender, self.site, len(self.cards))

    def text(self, components: Any) -> Phrase:
        return _seizure(self, worth_of(self.cards) if self.cards else None)


def _looting(clash: Clash, money: Phrase | None) -> Phrase:
    who, site = Who(clash.seat), site_name(clash.site)
    if money is None:
        return say("{who} loots no money from {site}.", who=who, site=site)
    return say("{who} loots {money} from {site}.", who=who, money=money, site=site)


def _seizure(clash: Clash, money: Phrase | None) -> Phrase:
    who, site, defender = Who(clash.seat), site_name(clash.site), Who(clash.defender)
    if money is None:
        return say("{who} takes {site} from {defender}, with no money.", who=who, site=site, defender=defender)
    return say("{who} takes {site} from {defender}, with {money}.", who=who, site=site, defender=defender, money=money)
