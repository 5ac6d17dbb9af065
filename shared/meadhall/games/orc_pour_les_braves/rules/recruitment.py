"""The rules of the deal, in both paces."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations, zip_longest

from meadhall.engine import DONE, Action, Chance, Script, Seat, Step, Unavailable
from meadhall.games.orc_pour_les_braves.events import recruitment as events
from meadhall.games.orc_pour_les_braves.model.state import Camp, Card, Choice, Placeable, Realm
from meadhall.games.orc_pour_les_braves.rules import reasons
from meadhall.games.orc_pour_les_braves.rules.actions import (
    Desert,
    Pass,
    PlanDesertions,
    PlanRecruitments,
    Ready,
    Recruit,
)

Placement = tuple[Placeable, Seat, int]


class GettingReady(Step[Realm], frozen=True, tag="getting_ready"):
    """Before a live deal, every seat says that it is ready."""

    def asks(self, state: Realm) -> Sequence[Seat]:
        return [seat for seat, camp in enumerate(state.camps) if not camp.ready]

    def offer(self, state: Realm, seat: Seat) -> Sequence[Ready]:
        return (Ready(),)

    def decide(self, state: Realm, seat: Seat, action: Ready, chance: Chance) -> Script[Realm]:
        yield events.SeatReady(seat)


class DealingLive(Step[Realm], frozen=True, tag="dealing_live"):
    """The server deals while seats place cards as they please. With no cards left, this is the last chance."""

    # One step for both, so that a claim in flight survives every card, the last included.

    def asks(self, state: Realm) -> Sequence[Seat]:
        may_recruit, may_desert = state.may_recruit, bool(state.exposed_piles())
        return [
            seat
            for seat, camp in enumerate(state.camps)
            if not camp.passed and ((may_recruit and camp.recruitments) or (may_desert and camp.desertions))
        ]

    def is_optional(self, state: Realm, seat: Seat) -> bool:
        return True

    def offer(self, state: Realm, seat: Seat) -> list[Action[Realm]]:
        camp = state.camps[seat]
        offers: list[Action[Realm]] = [] if state.deck else [Pass()]
        if camp.recruitments and state.may_recruit:
            offers += map(Recruit, range(len(state.piles)))
        if camp.desertions:
            offers += [Desert(n, pile.exposed) for n, pile in enumerate(state.piles) if pile.exposed is not None]
        return offers

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_a_live_deal(state, seat))

    def decide(self, state: Realm, seat: Seat, action: Recruit | Desert | Pass, chance: Chance) -> Script[Realm]:
        if isinstance(action, Recruit):
            yield events.RecruitmentPlaced(seat, action.pile, wasted=state.piles[action.pile].owner is not None)
        elif isinstance(action, Desert):
            yield events.DesertionPlaced(seat, action.pile, state.piles[action.pile].cards[-1])
        else:
            yield events.SeatPassed(seat)

    def timer_ms(self, state: Realm) -> int | None:
        if state.deck:
            return state.setup.options.deal_ms
        return state.setup.components.last_chance_ms if self.asks(state) else None

    def tick(self, state: Realm, chance: Chance) -> Script[Realm]:
        if not state.deck:
            yield DONE
        elif state.start_after == state.dealt:
            yield events.StartCardTurned()
        else:
            yield _dealt(state, 1)


class DealingLap(Step[Realm], frozen=True, tag="dealing_lap"):
    """One more card goes on each pile."""

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        lap_end = state.dealt + min(len(state.piles), len(state.deck))
        if state.start_after is not None and state.start_after < lap_end:
            if state.start_after > state.dealt:
                yield _dealt(state, state.start_after - state.dealt)
            yield events.StartCardTurned()
        yield _dealt(state, lap_end - state.dealt)
        yield Planning()
        if state.deck:
            yield self


class Planning(Step[Realm], frozen=True, tag="planning"):
    """After a lap, seats choose at once and in secret: first recruitments, then desertions, if they can place any."""

    # One command for each kind of card, even to pass: a command for each card would tell how many a seat places.

    def asks(self, state: Realm) -> Sequence[Seat]:
        return [
            seat
            for seat, camp in enumerate(state.camps)
            if (camp.recruitments or camp.desertions) and _due(state, camp)
        ]

    def offer(self, state: Realm, seat: Seat) -> Sequence[Action[Realm]]:
        camp = state.camps[seat]
        if _due(state, camp) == "recruitments":
            return recruitment_plans(len(state.piles), camp.recruitments)
        return desertion_plans(state.exposed_piles(), camp.desertions)

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        if _due(state, state.camps[seat]) == "recruitments":
            return []
        return reasons.left_out(self, state, seat, reasons.in_planning_desertions(state))

    def decide(
        self, state: Realm, seat: Seat, action: PlanRecruitments | PlanDesertions, chance: Chance
    ) -> Script[Realm]:
        kind: Placeable = "recruitment" if isinstance(action, PlanRecruitments) else "desertion"
        yield events.PlacementsPlanned(seat, kind, action.piles)

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        if not any(camp.sealed for camp in state.camps):
            return
        placing = [
            seat for seat, camp in enumerate(state.camps) if camp.planned_recruitments or camp.planned_desertions
        ]
        order = chance.shuffled(placing)
        queues = [list(_in_order(seat, state.camps[seat])) for seat in order]
        yield events.PlansOpened(tuple(order))
        before, came_back = list(state.piles), False
        for kind, seat, number in [placement for turn in zip_longest(*queues) for placement in turn if placement]:
            pile = state.piles[number]
            if kind == "desertion" and pile.exposed is not None:
                yield events.DesertionPlaced(seat, number, pile.cards[-1])
            elif kind == "recruitment" and pile.owner == before[number].owner:
                yield events.RecruitmentPlaced(seat, number, wasted=pile.owner is not None)
            else:
                yield events.PlacementReturned(seat, kind, number)
                came_back |= kind == "recruitment"
        if came_back and not state.deck:
            yield self


def shuffle(state: Realm, kinds: Sequence[str], chance: Chance, *, with_start_card: bool) -> events.DeckShuffled:
    """Of a whole deck or of what is left of one."""
    components, start_after = state.setup.components, None
    if with_start_card:
        fewest, most = components.start_card_after
        start_after = chance.choice(range(max(fewest, len(components.deck) - len(kinds)), most + 1))
    return events.DeckShuffled(tuple(chance.shuffled(kinds)), start_after)


@lru_cache(maxsize=32)
def recruitment_plans(piles: int, cards: int) -> tuple[PlanRecruitments, ...]:
    return tuple(PlanRecruitments(plan) for size in range(cards + 1) for plan in permutations(range(piles), size))


@lru_cache(maxsize=32)
def desertion_plans(exposed: tuple[int, ...], cards: int) -> tuple[PlanDesertions, ...]:
    return tuple(PlanDesertions(plan) for size in range(cards + 1) for plan in combinations(exposed, size))


def _dealt(state: Realm, count: int) -> events.CardsDealt:
    dealt = state.dealt
    return events.CardsDealt(
        dealt % len(state.piles), tuple(map(Card, range(dealt + 1, dealt + 1 + count), state.deck))
    )


def _due(state: Realm, camp: Camp) -> Choice | None:
    if camp.recruitments and not camp.sealed and state.may_recruit:
        return "recruitments"
    if camp.desertions and "desertions" not in camp.sealed and any(pile.exposed for pile in state.piles):
        return "desertions"
    return None


def _in_order(seat: Seat, camp: Camp) -> Iterator[Placement]:
    """Recruitments are the race, so they go first; but a seat does not cover the target of its own desertion."""
    for pile in camp.planned_recruitments:
        if pile in camp.planned_desertions:
            yield "desertion", seat, pile
        yield "recruitment", seat, pile
    for pile in camp.planned_desertions:
        if pile not in camp.planned_recruitments:
            yield "desertion", seat, pile
