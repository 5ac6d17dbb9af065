"""Which actions of the action phase are legal."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from meadhall.engine import Action
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.effects import Permit
from meadhall.games.through_the_ages.model.kinds import TECHNOLOGIES, UNITS, URBAN
from meadhall.games.through_the_ages.model.state import Pact, World
from meadhall.games.through_the_ages.rules import actions
from meadhall.games.through_the_ages.rules.civilisation.costs import ORDINARY, Costs
from meadhall.games.through_the_ages.rules.civilisation.counts import workers_on

Offers: TypeAlias = list[Action[World]]
END_TURN = actions.EndTurn()


def turn_offers(costs: Costs) -> Offers:
    civ, offers = costs.civ, cards_to_take(costs, costs.civil)
    if costs.state.round > 1:
        offers += permitted(costs, ORDINARY, None)
        for card, permit in costs.modifiers.permits:
            if card not in civ.turn.used:
                offers += permitted(costs, (permit,), card)
        if costs.civil:
            offers += _civil_cards(costs)
        if costs.military:
            offers += _tactics(costs)
        for card, ability in costs.modifiers.abilities:
            if not ability.political and card not in civ.turn.used and ability.military_actions <= costs.military:
                offers.append(actions.UseAbility(card, ability.option))
        cards = costs.cards
        for card, count in civ.workers.items():
            if count and (costs.military if cards[card].kind in UNITS else costs.civil):
                offers.append(actions.Destroy(card))
    offers.append(END_TURN)
    return offers


def cards_to_take(costs: Costs, budget: int, using: str | None = None) -> Offers:
    civ, cards = costs.civ, costs.cards
    offers: Offers = []
    hand_has_room = len(civ.civil_hand) < costs.modifiers.civil_hand_limit
    for space, one in enumerate(costs.state.row):
        if one is None:
            continue
        kind = cards[one].kind
        if kind == "wonder":
            is_allowed = civ.unfinished is None
        elif kind == "leader":
            is_allowed = hand_has_room and cards[one].age not in civ.leader_ages
        else:
            is_allowed = hand_has_room and (kind == "action" or not civ.has_technology(one))
        if is_allowed and costs.take(space) <= budget:
            offers.append(actions.TakeCard(one, space + 1, using))
    return offers


def permitted(costs: Costs, permits: Iterable[Permit], using: str | None) -> Offers:
    offers: Offers = []
    for permit in permits:
        # A revolution may be paid in other actions than the permit names, so developing checks for itself.
        if permit.action == "develop" or _has_actions(costs, permit):
            offers += _OFFERS[permit.action](costs, permit, using)
    return offers


def _has_actions(costs: Costs, permit: Permit) -> bool:
    return permit.civil_actions <= costs.civil and permit.military_actions <= costs.military


def _civil_cards(costs: Costs) -> Offers:
    civ = costs.civ
    offers: Offers = []
    for one in dict.fromkeys(civ.civil_hand):
        card = costs.cards[one]
        if card.kind == "leader":
            offers.append(actions.PlayLeader(one))
            if "parting_face" in costs.modifiers.powers:
                offers += [actions.PlayLeader(one, wonder) for wonder in civ.wonders]
        elif card.kind == "action" and civ.civil_hand.count(one) > civ.turn.fresh.count(one):
            offers += permitted(costs, card.permits, one) if card.permits else [actions.PlayActionCard(one)]
    return offers


def _tactics(costs: Costs) -> Offers:
    civ, cards = costs.civ, costs.cards
    if civ.turn.tactic_changed and costs.rules.common_tactics:
        return []
    offers: Offers = [actions.PlayTactic(one) for one in dict.fromkeys(civ.military_hand) if cards[one].army]
    if costs.military >= costs.rules.copy_tactic_cost:
        offers += [actions.CopyTactic(one) for one in costs.state.common_tactics if one != civ.tactic]
    return offers


def _growth(costs: Costs, permit: Permit, using: str | None) -> Offers:
    return [actions.IncreasePopulation(using)] if costs.civ.yellow and costs.can_pay(costs.growth(permit), 0) else []


def has_room(costs: Costs, card: Card) -> bool:
    limit = costs.modifiers.totals["urban_limit"]
    return card.kind not in URBAN or workers_on((card.kind,), costs.state, costs.seat) < limit


def _builds(costs: Costs, permit: Permit, using: str | None) -> Offers:
    civ, recruits = costs.civ, permit.action == "recruit"
    offers: Offers = []
    if civ.yellow if recruits else civ.unused:
        food = costs.growth(permit) if recruits else 0
        for one in civ.workers:
            card = costs.cards[one]
            if (
                (card.kind in permit.kinds or one == permit.card)
                and costs.can_pay(food, costs.build(card, permit), card.kind in UNITS)
                and has_room(costs, card)
            ):
                offers.append(actions.Build(one, using))
    return offers


def _upgrades(costs: Costs, permit: Permit, using: str | None) -> Offers:
    cards, workers = costs.cards, costs.civ.workers
    return [
        actions.Upgrade(one, to, using)
        for one, to in costs.modifiers.upgrades
        if workers[one] and (new := cards[to]).kind in permit.kinds
        if costs.can_pay(0, costs.upgrade(cards[one], new, permit), new.kind in UNITS)
    ]


def converts(old: Card, new: Card) -> bool:
    return old.kind != new.kind and old.age <= new.age


def _conversions(costs: Costs, permit: Permit, using: str | None) -> Offers:
    cards, workers = costs.cards, costs.civ.workers
    return [
        actions.Upgrade(one, to, using)
        for to in workers
        if (new := cards[to]).kind in permit.kinds and has_room(costs, new)
        for one, count in workers.items()
        if count and (old := cards[one]).kind in URBAN and converts(old, new)
        if costs.can_pay(0, costs.upgrade(old, new, permit))
    ]


def _stages(costs: Costs, permit: Permit, using: str | None) -> Offers:
    civ = costs.civ
    offers: Offers = []
    if civ.unfinished:
        at_once = 1 if using else costs.modifiers.powers.get("stages_at_once", 1)
        for count in range(1, 1 + min(at_once, len(costs.cards[civ.unfinished].stages) - civ.stages_built)):
            cost = costs.stages(count, permit)
            if costs.can_pay(0, cost) and has_markers(costs, permit, cost, count):
                offers.append(actions.BuildStages(count, using))
    return offers


def has_markers(costs: Costs, permit: Permit, cost: int, count: int) -> bool:
    civ = costs.civ
    if costs.rules.markers_from_stores:
        return civ.blue + sum(civ.tokens.values()) >= count
    return civ.blue - sum(costs.price(permit, 0, cost).tokens.values()) >= count


def unfunded_pact(costs: Costs) -> Pact | None:
    """A pact of shared research whose partner cannot pay their part."""
    pact = costs.research_pact()
    return pact if pact and not costs.state.civs[pact.partner_of(costs.seat)].science else None


def _developments(costs: Costs, permit: Permit, using: str | None) -> Offers:
    civ = costs.civ
    offers: Offers = []
    if unfunded_pact(costs):
        return offers
    for one in civ.civil_hand:
        card = costs.cards[one]
        if card.kind not in TECHNOLOGIES:
            continue
        if _has_actions(costs, permit) and costs.develop(card, False, permit) <= civ.science:
            offers.append(actions.Develop(one, False, using))
        is_government = card.kind == "government"
        if is_government and may_revolt(costs, permit, using) and costs.develop(card, True, permit) <= civ.science:
            offers.append(actions.Develop(one, True, using))
    return offers


def may_revolt(costs: Costs, permit: Permit, using: str | None) -> bool:
    turn, rules, modifiers = costs.civ.turn, costs.rules, costs.modifiers
    if using and not (rules.revolution_by_card and _has_actions(costs, permit)):
        return False
    if "military_revolution" in modifiers.powers:
        has_all, has_acted = costs.civ.military_left >= modifiers.military_actions, turn.military_acted
    else:
        has_all, has_acted = costs.civil >= modifiers.civil_actions, turn.civil_acted
    return has_all and not (has_acted and rules.revolution_comes_first)


_OFFERS: dict[str, Callable[[Costs, Permit, str | None], Offers]] = {
    "population": _growth,
    "build": _builds,
    "recruit": _builds,
    "upgrade": _upgrades,
    "convert": _conversions,
    "stage": _stages,
    "develop": _developments,
}
