"""What a seat can tell of hidden cards from what it was told, beyond its view."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from meadhall.engine import Notice, Seat, Viewer
from meadhall.games.obscura_tempora.events import attacks, estate, reinforcements, table
from meadhall.games.obscura_tempora.model.components import Deck, Thing


class Memory:
    """Holds only what is certain: a card that may have moved unseen is forgotten."""

    def __init__(self, viewer: Viewer, notices: Sequence[Notice]) -> None:
        self.viewer = viewer
        self.hands: defaultdict[Seat, list[Thing]] = defaultdict(list)
        """Some of the things that another seat holds."""
        self.stacks: defaultdict[str, list[int]] = defaultdict(list)
        """Some of the money under another seat's site."""
        self.loot: list[int] = []
        """Some of the money that the active seat has looted and not yet placed."""
        self.decks: dict[Deck, Counter[Any]] = {}
        """The cards that a renewed deck can still hold."""
        self._loot_count = 0
        for notice in notices:
            self._follow_things(notice)
            self._follow_money(notice)

    def _follow_things(self, notice: Notice) -> None:
        match notice:
            case table.DeckRenewed():
                self.decks[notice.deck] = Counter(notice.cards)
            case table.ThingsDrawn() if notice.seat == self.viewer and "things" in self.decks:
                self.decks["things"] -= Counter(notice.cards)
            case attacks.Attacked() | estate.Founded() | estate.Improved():
                _forget(self.hands[notice.seat], [notice.card])
            case attacks.Defended():
                _forget(self.hands[notice.defender], [notice.card])
            case reinforcements.TradeOffered() if notice.partner == self.viewer:
                _forget(self.hands[notice.seat], [notice.give])
                self.hands[notice.seat].append(notice.give)
            case reinforcements.Traded() if notice.partner == self.viewer:
                _forget(self.hands[notice.seat], [notice.give])
                self.hands[notice.seat].append(notice.want)
            case reinforcements.Traded() if notice.seat == self.viewer:
                _forget(self.hands[notice.partner], [notice.want])
                self.hands[notice.partner].append(notice.give)
            case reinforcements.TradedUnseen():
                for seat in (notice.seat, notice.partner):
                    _forget(self.hands[seat], dict.fromkeys(self.hands[seat]))

    def _follow_money(self, notice: Notice) -> None:
        match notice:
            case table.MoneyDrawn() if notice.seat == self.viewer and "money" in self.decks:
                self.decks["money"] -= Counter(notice.cards)
            case reinforcements.MoneyPaid():
                _forget(self.stacks[notice.site], [notice.florins])
            case attacks.Sacked():
                self.stacks[notice.site] = []
            case attacks.AbbeySeized():
                self.stacks[notice.site] = list(notice.cards) if notice.defender == self.viewer else []
            case attacks.Looted():
                self.stacks[notice.site] = []
                if notice.defender == self.viewer:
                    self.loot, self._loot_count = list(notice.cards), len(notice.cards)
            case attacks.LootedUnseen():
                self.loot, self._loot_count = self.stacks.pop(notice.site, []), notice.count
            case estate.MoneyPlacedUnseen() if self.loot:
                if notice.count == self._loot_count:
                    self.stacks[notice.site] += self.loot
                self.loot = []


def _forget(known: list[Any], cards: Iterable[object]) -> None:
    for card in cards:
        if card in known:
            known.remove(card)
