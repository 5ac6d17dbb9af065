"""What each verb of the card vocabulary does. `order` says to whom, how much, and against whom."""

from collections.abc import Callable
from typing import TypeAlias, cast, get_args

from meadhall.engine import Chance, Script, Seat
from meadhall.games.through_the_ages.events import economy
from meadhall.games.through_the_ages.model.effects import Perk, Verb
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import changes
from meadhall.games.through_the_ages.rules.civilisation.measures import population_of
from meadhall.games.through_the_ages.rules.civilisation.production import Production
from meadhall.games.through_the_ages.rules.resolution import VERBS, Resolving, lose_leader
from meadhall.games.through_the_ages.rules.steps import choices, spoils

Doing: TypeAlias = Callable[[World, Resolving, Chance], Script[World]]


def _verb(*verbs: Verb) -> Callable[[Doing], Doing]:
    def register(doing: Doing) -> Doing:
        VERBS.update(dict.fromkeys(verbs, doing))
        return doing

    return register


@_verb("nothing")
def _nothing(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return ()


@_verb("culture", "science")
def _points(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return changes.change_points(state, order.seat, order.card, **{order.do: order.amount})


@_verb("food", "resources")
def _good(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return changes.change_goods(state, order.seat, order.card, **{order.do: order.amount})


@_verb("goods", "food_or_resources")
def _goods(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.ChoosingGoods(order.seat, order.card, order.amount, mixed=order.do == "goods")


@_verb("yellow_tokens", "blue_tokens")
def _tokens(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return changes.change_banks(state, order.seat, order.card, **{order.do.removesuffix("_tokens"): order.amount})


@_verb("population")
def _population(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return _change_population(state, order.seat, order.card, order.amount)


def _change_population(state: World, seat: Seat, card: str, amount: int) -> Script[World]:
    civ = state.civs[seat]
    change = max(-civ.unused, min(amount, civ.yellow))
    if change:
        yield economy.PopulationChanged(seat, card, change)
    if amount < change:
        yield choices.LosingWorkers(seat, card, change - amount)


@_verb("draw")
def _draw(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return changes.draw_cards(state, order.seat, order.card, order.amount, chance)


@_verb("discard")
def _discard(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return (choices.Discarding(order.seat, order.card, order.amount),) if order.amount > 0 else ()


@_verb("civil_actions")
def _civil_actions(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return changes.change_civil_actions(state, order.seat, order.card, order.amount)


@_verb("lose_next_civil_actions")
def _lose_next_civil_actions(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return (economy.ActionsForfeited(order.seat, order.card, order.amount),) if order.amount > 0 else ()


@_verb(*get_args(Perk))
def _perk(state: World, order: Resolving, chance: Chance) -> Script[World]:
    return (economy.PerkGained(order.seat, order.card, cast(Perk, order.do), order.amount),) if order.amount > 0 else ()


@_verb("produce_food", "produce_resources")
def _produce(state: World, order: Resolving, chance: Chance) -> Script[World]:
    production = Production(state, order.seat, order.card)
    production.run(("food",) if order.do == "produce_food" else ("resources",))
    return production.events


@_verb("run_economy")
def _run_economy(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.SwappingGoods(order.seat, order.card)


@_verb("free_action")
def _free_action(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.ActingFreely(order.seat, order.card)


@_verb("take_cards")
def _take_cards(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.TakingCards(order.seat, order.card, order.amount)


@_verb("lose_building", "lose_urban_building")
def _lose_building(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.Demolishing(order.rival, order.card, order.seat, urban_only=order.do == "lose_urban_building")


@_verb("lose_old_leader")
def _lose_old_leader(state: World, order: Resolving, chance: Chance) -> Script[World]:
    leader = state.civs[order.seat].leader
    return lose_leader(state, order.seat, order.card, chance) if leader and state.cards[leader].age != state.age else ()


@_verb("lose_colony")
def _lose_colony(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.LosingColony(order.seat, order.card)


@_verb("ruin_wonder")
def _ruin_wonder(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield choices.RuiningWonder(order.seat, order.card)


@_verb("steal_culture", "steal_science")
def _steal_points(state: World, order: Resolving, chance: Chance) -> Script[World]:
    stock = order.do.removeprefix("steal_")
    taken = min(order.amount, getattr(state.civs[order.rival], stock))
    yield from changes.change_points(state, order.rival, order.card, **{stock: -taken})
    yield from changes.change_points(state, order.seat, order.card, **{stock: taken})


@_verb("steal_yellow_tokens")
def _steal_yellow_tokens(state: World, order: Resolving, chance: Chance) -> Script[World]:
    taken = min(order.amount, state.civs[order.rival].yellow)
    yield from changes.change_banks(state, order.rival, order.card, yellow=-taken)
    yield from changes.change_banks(state, order.seat, order.card, yellow=taken)


@_verb("steal_goods")
def _steal_goods(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield spoils.Plundering(order.seat, order.card, order.rival, order.amount)


@_verb("steal_technology")
def _steal_technology(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield spoils.SeizingTechnology(order.seat, order.card, order.rival, order.amount)


@_verb("annex")
def _annex(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield spoils.Annexing(order.seat, order.card, order.rival)


@_verb("eliminate")
def _eliminate(state: World, order: Resolving, chance: Chance) -> Script[World]:
    yield spoils.Eliminating(order.seat, order.card, order.rival)


@_verb("raid")
def _raid(state: World, order: Resolving, chance: Chance) -> Script[World]:
    if raid := state.cards[order.card].raid:
        yield spoils.Raiding(order.seat, order.card, order.rival, tuple(sorted(raid.levels)), raid.most, raid.round_up)


@_verb("purge")
def _purge(state: World, order: Resolving, chance: Chance) -> Script[World]:
    lost = min(order.amount, population_of(state, order.rival))
    yield from _change_population(state, order.rival, order.card, -lost)
    yield from changes.change_points(state, order.seat, order.card, culture=state.cards[order.card].reward * lost)
