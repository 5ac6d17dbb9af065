"""The choices that events and the end of a turn put to a player. `card` is the card that is being resolved."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine import DONE, Action, Chance, Script, Seat, Unavailable
from meadhall.games.through_the_ages.events import civil, economy, flow, military
from meadhall.games.through_the_ages.model.kinds import BUILDINGS, URBAN
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import responses
from meadhall.games.through_the_ages.rules.action_effects import carry_out
from meadhall.games.through_the_ages.rules.actions import Paid, UseAbility
from meadhall.games.through_the_ages.rules.ages import replenish
from meadhall.games.through_the_ages.rules.changes import change_goods, discarded, reshape
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.production import Production, good_to_waste
from meadhall.games.through_the_ages.rules.civilisation.stores import stored
from meadhall.games.through_the_ages.rules.civilisation.swaps import as_if_announced, end_swaps, unused_swaps
from meadhall.games.through_the_ages.rules.obstacles.acting import refused, row_wishes, swap_wishes
from meadhall.games.through_the_ages.rules.obstacles.permits import uses_of
from meadhall.games.through_the_ages.rules.offers import cards_to_take, permitted
from meadhall.games.through_the_ages.rules.responses import PASS
from meadhall.games.through_the_ages.rules.tasks import Choice, Task
from meadhall.games.through_the_ages.text import reasons
from meadhall.games.through_the_ages.text.names import card_name


class CardChoice(Choice, frozen=True):
    card: str


class Discarding(Task, frozen=True, tag="discarding"):
    """The seat must discard `count` more military cards, one at a time."""

    cause: str
    count: int

    def asks(self, state: World) -> Sequence[Seat]:
        return (self.seat,) if len(state.civs[self.seat].military_hand) > self.count else ()

    def offer(self, state: World, seat: Seat) -> list[responses.Discard]:
        return [responses.Discard(card) for card in dict.fromkeys(state.civs[seat].military_hand)]

    def decide(self, state: World, seat: Seat, action: responses.Discard, chance: Chance) -> Script[World]:
        yield DONE
        yield discarded(state, seat, self.cause, (action.card,))
        if self.count > 1:
            yield Discarding(seat, self.cause, self.count - 1)

    def run(self, state: World, chance: Chance) -> Script[World]:
        hand = state.civs[self.seat].military_hand
        return (discarded(state, self.seat, self.cause, hand),) if hand else ()


def splits_of(state: World, seat: Seat, amount: int, sign: int) -> list[responses.ChooseGoods]:
    """The ways of taking as much of `amount` from the seat's stores as they hold."""
    food, resources = stored(state, seat, "food"), stored(state, seat, "resources")
    total = min(amount, food + resources)
    shares = range(max(0, total - resources), min(total, food) + 1)
    return [responses.ChooseGoods(sign * share, sign * (total - share)) for share in shares]


class ChoosingGoods(CardChoice, frozen=True, tag="choosing_goods"):
    """The seat gains `amount` in food and resources, or loses it if it is negative; unless `mixed`, all of one."""

    amount: int
    mixed: bool = True

    def options(self, state: World) -> Sequence[Action[World]]:
        if self.amount <= 0:
            return splits_of(state, self.seat, -self.amount, -1)
        shares = range(0, self.amount + 1, 1 if self.mixed else self.amount)
        return [responses.ChooseGoods(food, self.amount - food) for food in shares]

    def take(self, state: World, action: responses.ChooseGoods, chance: Chance) -> Script[World]:
        return change_goods(state, self.seat, self.card, action.food, action.resources)


class LosingWorkers(CardChoice, frozen=True, tag="losing_workers"):
    """The seat has no unused worker, and must return `count` more from its cards to the yellow bank."""

    count: int

    def options(self, state: World) -> Sequence[Action[World]]:
        return [responses.LoseWorker(card) for card, count in state.civs[self.seat].workers.items() if count]

    def take(self, state: World, action: responses.LoseWorker, chance: Chance) -> Script[World]:
        yield economy.WorkerLost(self.seat, self.card, action.card)
        if self.count > 1:
            yield replace(self, count=self.count - 1)


class Demolishing(CardChoice, frozen=True, tag="demolishing"):
    """The seat destroys one building of `other`, which may be itself."""

    other: Seat
    urban_only: bool

    def options(self, state: World) -> Sequence[Action[World]]:
        kinds, workers = URBAN if self.urban_only else BUILDINGS, state.civs[self.other].workers
        return [
            responses.Demolish(self.other, one) for one in workers if workers[one] and state.cards[one].kind in kinds
        ]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        for one, count in state.civs[self.other].workers.items():
            if count and self.urban_only and (card := state.cards[one]).kind not in URBAN:
                yield Unavailable(responses.Demolish(self.other, one), reasons.URBAN_ONLY.filled(card=card_name(card)))

    def take(self, state: World, action: responses.Demolish, chance: Chance) -> Script[World]:
        yield civil.Destroyed(self.other, action.card, cause=self.card)


class LosingColony(CardChoice, frozen=True, tag="losing_colony"):
    """The seat chooses the colony that it loses."""

    def options(self, state: World) -> Sequence[Action[World]]:
        return [responses.GiveUp(colony) for colony in state.civs[self.seat].colonies]

    def take(self, state: World, action: responses.GiveUp, chance: Chance) -> Script[World]:
        return reshape(state, military.ColonyLost(self.seat, action.card, self.card), action.card)


class RuiningWonder(CardChoice, frozen=True, tag="ruining_wonder"):
    """The seat chooses the wonder of age A or I that becomes a ruin."""

    def options(self, state: World) -> Sequence[Action[World]]:
        civ = state.civs[self.seat]
        return [responses.GiveUp(one) for one in civ.wonders if state.cards[one].age <= 1 and one not in civ.ruins]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        civ = state.civs[seat]
        standing = [responses.GiveUp(one) for one in civ.wonders if one not in civ.ruins]
        return refused([(action, [reasons.TOO_NEW_TO_RUIN]) for action in standing], self.options(state))

    def take(self, state: World, action: responses.GiveUp, chance: Chance) -> Script[World]:
        return reshape(state, civil.WonderRuined(self.seat, action.card, self.card), action.card)


def _swaps_on_offer(state: World, seat: Seat, is_taken: Callable[[World], bool]) -> list[UseAbility]:
    """The seat's unused swaps that a payment at hand would take."""
    swaps = unused_swaps(state, seat)
    return [UseAbility(card, swap.option) for card, swap in swaps if is_taken(as_if_announced(state, seat, swap))]


class ActingFreely(CardChoice, frozen=True, tag="acting_freely"):
    """The seat may take one action on the terms of the event, or pass. It may first announce a swap of goods."""

    def options(self, state: World) -> Sequence[Action[World]]:
        allowed = permitted(Costs(state, self.seat), state.cards[self.card].permits, self.card)
        return [*allowed, *_swaps_on_offer(state, self.seat, self._takes_swap), PASS]

    def _takes_swap(self, state: World) -> bool:
        costs = Costs(state, self.seat)
        allowed = permitted(costs, state.cards[self.card].permits, self.card)
        return any(isinstance(action, Paid) and action.price(costs).swapped for action in allowed)

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        costs = Costs(state, seat)
        wishes = [*uses_of(costs, state.cards[self.card].permits, self.card), *swap_wishes(costs)]
        return refused(wishes, self.options(state))

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        if action == PASS:
            yield economy.OfferDeclined(self.seat, self.card)
            return
        yield from carry_out(state, self.seat, action, chance)
        if isinstance(action, UseAbility):
            yield self


class TakingCards(CardChoice, frozen=True, tag="taking_cards"):
    """The seat may take cards from the row for the `budget` of civil actions that is left, or pass to stop."""

    budget: int
    has_taken: bool = False

    def options(self, state: World) -> Sequence[Action[World]]:
        return [*cards_to_take(Costs(state, self.seat), self.budget, self.card), PASS]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        return refused(row_wishes(Costs(state, seat), self.budget, self.card), self.options(state))

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        if action != PASS:
            cost = action.price(Costs(state, self.seat)).civil_actions
            yield from carry_out(state, self.seat, action, chance)
            yield replace(self, budget=self.budget - cost, has_taken=True)
        elif self.has_taken:
            yield flow.PoliticsForfeited(self.seat, self.card)
            yield from replenish(state, 0, chance)
        else:
            yield economy.OfferDeclined(self.seat, self.card)


class SwappingGoods(CardChoice, frozen=True, tag="swapping_goods"):
    """The event makes the seat pay for consumption and corruption. It may first announce a swap of goods, or pass."""

    def options(self, state: World) -> Sequence[Action[World]]:
        return [*_swaps_on_offer(state, self.seat, self._takes_swap), PASS]

    def _takes_swap(self, state: World) -> bool:
        production = Production(state, self.seat, self.card)
        production.run(state.rules.production)
        return production.has_swapped

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        if action != PASS:
            yield from carry_out(state, self.seat, action, chance)
        yield from run_economy(state, self.seat, self.card)


def run_economy(state: World, seat: Seat, cause: str | None) -> Script[World]:
    """All phases of production. Where a resource may be wasted first, corruption and what follows it are a step."""
    phases = state.rules.production
    stop = phases.index("corruption") if state.rules.may_waste_resource else len(phases)
    production = Production(state, seat, cause)
    production.run(phases[:stop])
    yield from production.events
    if stop < len(phases):
        yield FacingCorruption(seat, cause)


class FacingCorruption(Choice, frozen=True, tag="facing_corruption"):
    """First edition: the seat may throw a resource away if that lowers its corruption. `card` is the event, if any."""

    card: str | None

    def options(self, state: World) -> Sequence[Action[World]]:
        return [responses.WasteResource(), PASS] if good_to_waste(state, self.seat) else [PASS]

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        if action != PASS and (good := good_to_waste(state, self.seat)):
            yield from change_goods(state, self.seat, "waste", **{good: -1})
            if good == "food":
                yield from end_swaps(state, self.seat, "waste")
        phases, production = state.rules.production, Production(state, self.seat, self.card)
        production.run(phases[phases.index("corruption") :])
        yield from production.events
