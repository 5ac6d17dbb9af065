"""The state, what can happen to it, and the steps that decide what does."""

from collections.abc import Iterator, Sequence
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from meadhall import engine
from meadhall.engine import Chance, Phrase, Script, Seat, Viewer, Who, say


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    prizes: Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=2, max_length=20)]


class AuctionOptions(engine.Options, frozen=True):
    ties_cancel: Annotated[bool, Meta(description="Equal bids drop out, so that a lower one can win.")] = False


class Auction(engine.State[Components, AuctionOptions]):
    hands: list[list[int]]
    scores: list[int]
    deck: list[int] = []
    prize: int | None = None
    bids: dict[Seat, int] = {}
    """A sealed card stays in its hand until the bids are opened, so hands are no secret."""


class BidInfo(TypedDict):
    cards_left: list[int]


class Bid(engine.Action[Auction], frozen=True, tag="bid"):
    """Put a card face down for the prize."""

    secret = True
    card: int

    def label(self, state: Auction, seat: Seat) -> Phrase:
        return say("Bid {card}", card=self.card)

    def info(self, state: Auction, seat: Seat) -> BidInfo:
        return {"cards_left": [card for card in state.hands[seat] if card != self.card]}


class PrizesShuffled(engine.Event[Auction], frozen=True, tag="prizes_shuffled"):
    """Nobody is told of this."""

    order: tuple[int, ...]

    def apply(self, state: Auction) -> None:
        state.deck = list(self.order)


class PrizeTurned(engine.PublicEvent[Auction], frozen=True, tag="prize_turned"):
    reveals = True
    prize: int

    def apply(self, state: Auction) -> None:
        state.prize = state.deck.pop(0)

    def text(self, components: Components) -> Phrase:
        return say("The next prize is worth {prize}.", prize=self.prize)


class BidSealed(engine.Notice, frozen=True, tag="bid_sealed"):
    """What the others see of a bid."""

    seat: Seat

    def text(self, components: Components) -> Phrase:
        return say("{who} has bid.", who=Who(self.seat))


class BidMade(engine.Event[Auction], frozen=True, tag="bid_made"):
    seat: Seat
    card: int

    def apply(self, state: Auction) -> None:
        state.bids[self.seat] = self.card

    def seen_by(self, viewer: Viewer) -> engine.Notice:
        return self if viewer == self.seat else BidSealed(self.seat)

    def text(self, components: Components) -> Phrase:
        return say("{who} bids {card}.", who=Who(self.seat), card=self.card)


class BidsOpened(engine.PublicEvent[Auction], frozen=True, tag="bids_opened"):
    """`cards` are by seat. With no `winner`, the prize is lost."""

    reveals = True
    cards: tuple[int, ...]
    winner: Seat | None
    prize: int

    def apply(self, state: Auction) -> None:
        for hand, card in zip(state.hands, self.cards, strict=True):
            hand.remove(card)
        if self.winner is not None:
            state.scores[self.winner] += self.prize
        state.bids, state.prize = {}, None

    def text(self, components: Components) -> Phrase:
        if self.winner is None:
            return say("The bids are {cards}. Nobody takes the {prize}.", cards=self.cards, prize=self.prize)
        who = Who(self.winner)
        return say("The bids are {cards}. {who} takes the {prize}.", cards=self.cards, who=who, prize=self.prize)


class SettingUp(engine.Step[Auction], frozen=True, tag="setting_up"):
    def run(self, state: Auction, chance: Chance) -> Script[Auction]:
        yield PrizesShuffled(tuple(chance.shuffled(state.setup.components.prizes)))
        yield NextPrize()


class NextPrize(engine.Step[Auction], frozen=True, tag="next_prize"):
    def run(self, state: Auction, chance: Chance) -> Script[Auction]:
        if state.deck:
            prize = state.deck[0]
            yield from (PrizeTurned(prize), Bidding(prize), NextPrize())
        else:
            yield engine.Result(engine.ranks_by(state.scores), tuple(state.scores), "prizes_gone")


class Bidding(engine.Step[Auction], frozen=True, tag="bidding"):
    """Asks everybody at once, and opens the bids when nobody is left to ask."""

    prize: int

    def asks(self, state: Auction) -> Sequence[Seat]:
        return [seat for seat in range(state.setup.players) if seat not in state.bids]

    def offer(self, state: Auction, seat: Seat) -> Iterator[Bid]:
        return map(Bid, state.hands[seat])

    def decide(self, state: Auction, seat: Seat, action: Bid, chance: Chance) -> Script[Auction]:
        yield BidMade(seat, action.card)

    def run(self, state: Auction, chance: Chance) -> Script[Auction]:
        cards = tuple(card for _, card in sorted(state.bids.items()))
        contenders = cards if state.setup.options.ties_cancel else [max(cards)]
        best = max((card for card in contenders if cards.count(card) == 1), default=None)
        yield BidsOpened(cards, None if best is None else cards.index(best), self.prize)
