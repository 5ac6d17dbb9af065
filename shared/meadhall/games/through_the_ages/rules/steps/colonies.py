"""The auction of a territory, and sending the force that won it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine import DONE, Action, Chance, Script, Seat, Step, Unavailable
from meadhall.games.through_the_ages.events.military import BidMade, TerritoryUnclaimed
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.action_effects import found_colony
from meadhall.games.through_the_ages.rules.civilisation.armies import sacrifice_value, units_of
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.responses import PASS, Bid
from meadhall.games.through_the_ages.rules.steps.forces import COMMIT, Mustering
from meadhall.games.through_the_ages.rules.tasks import Task
from meadhall.games.through_the_ages.text import reasons


def largest_force(state: World, seat: Seat) -> int:
    units, modifiers = units_of(state, seat), modifiers_of(state, seat)
    if not units:
        return 0
    hand = state.civs[seat].military_hand
    bonuses = [_colonisation_value(state, seat, card) for card in hand if state.cards[card].kind == "bonus"]
    discards = min(len(hand) - len(bonuses), modifiers.powers.get("colonise_by_discards", 0))
    return sacrifice_value(state, seat, units) + modifiers.totals["colonisation"] + sum(bonuses) + discards


def _colonisation_value(state: World, seat: Seat, card: str) -> int:
    return state.cards[card].colonisation + modifiers_of(state, seat).powers.get("better_colonisation_cards", 0)


class Auctioning(Step[World], frozen=True, tag="auctioning"):
    """The auction of a territory is about to open."""

    card: str

    def run(self, state: World, chance: Chance) -> Script[World]:
        return _next_bidder(self.card, state.from_active(), 0, None, state)


class Bidding(Task, frozen=True, tag="bidding"):
    """The seat must beat the `bid` of `leader` or pass for good. `waiting` are the others still in, in turn."""

    card: str
    waiting: tuple[Seat, ...]
    bid: int
    leader: Seat | None

    def asks(self, state: World) -> Sequence[Seat]:
        if self.seat not in state.order or not units_of(state, self.seat):
            return ()
        might_bid = state.civs[self.seat].military_hand or largest_force(state, self.seat) > self.bid
        return (self.seat,) if might_bid else ()

    def offer(self, state: World, seat: Seat) -> list[Action[World]]:
        return [*map(Bid, range(self.bid + 1, largest_force(state, seat) + 1)), PASS]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        force = largest_force(state, seat)
        yield Unavailable(Bid(max(force, self.bid) + 1), reasons.BID_TOO_HIGH.filled(force=force))

    def decide(self, state: World, seat: Seat, action: Any, chance: Chance) -> Script[World]:
        yield DONE
        if action == PASS:
            yield from self.run(state, chance)
        else:
            yield BidMade(seat, self.card, action.force)
            yield from _next_bidder(self.card, (*self.waiting, seat), action.force, seat, state)

    def run(self, state: World, chance: Chance) -> Script[World]:
        if self.seat in state.order:
            yield BidMade(self.seat, self.card, None)
        yield from _next_bidder(self.card, self.waiting, self.bid, self.leader, state)

    def without(self, seat: Seat) -> Step[World]:
        # Those who passed did so against a bid that no longer stands.
        if seat == self.leader:
            return Auctioning(self.card)
        return replace(self, waiting=tuple(other for other in self.waiting if other != seat))


def _next_bidder(card: str, bidders: Sequence[Seat], bid: int, leader: Seat | None, state: World) -> Script[World]:
    if not bidders:
        yield TerritoryUnclaimed(card)
    elif bidders[0] == leader:
        yield Colonising(
            seat=bidders[0], card=card, total=modifiers_of(state, bidders[0]).totals["colonisation"], bid=bid
        )
    else:
        yield Bidding(bidders[0], card, tuple(bidders[1:]), bid, leader)


class Colonising(Mustering, frozen=True, kw_only=True, tag="colonising"):
    """The winner of the auction must bring its `total` to at least the `bid`, with one unit or more."""

    bid: int

    def may_sacrifice(self, state: World) -> bool:
        return True

    def may_play_bonus(self, state: World) -> bool:
        return True

    def may_discard(self, state: World) -> bool:
        return self.other_cards < modifiers_of(state, self.seat).powers.get("colonise_by_discards", 0)

    def bonus_value(self, state: World, card: str) -> int:
        return _colonisation_value(state, self.seat, card)

    def is_enough(self) -> bool:
        return bool(self.units) and self.total >= self.bid

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        yield from super().unavailable(state, seat)
        if COMMIT not in self.offer(state, seat):
            reason = reasons.BID_NOT_MET if self.units else reasons.NO_UNIT_SENT
            yield Unavailable(COMMIT, reason.filled(total=self.total, bid=self.bid))

    def conclude(self, state: World, chance: Chance) -> Script[World]:
        return found_colony(state, self.seat, self.card, chance)

    def without(self, seat: Seat) -> Step[World]:
        return Auctioning(self.card) if seat == self.seat else self
