"""All that a player may look for in politics, each with what stands in its way."""

from collections.abc import Iterator

from meadhall.engine import Who
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.rivalry import strengths_of
from meadhall.games.through_the_ages.rules.civilisation.swaps import is_swap
from meadhall.games.through_the_ages.rules.obstacles.acting import Wish, swap_wishes, turn_wishes
from meadhall.games.through_the_ages.rules.obstacles.means import Obstacles, shortfalls
from meadhall.games.through_the_ages.rules.steps.conflict import bar_to_attack
from meadhall.games.through_the_ages.text import reasons
from meadhall.games.through_the_ages.text.names import card_name


def political_wishes(costs: Costs) -> Iterator[Wish]:
    civ, rivals = costs.civ, costs.state.rivals(costs.seat)
    for one in dict.fromkeys(civ.military_hand):
        card = costs.cards[one]
        if card.kind in ("aggression", "war"):
            attacks = [responses.Attack(one, rival) for rival in rivals]
            yield from ((attack, _attacking(costs, attack)) for attack in attacks)
        elif card.kind == "pact" and len(costs.state.civs) == 2:
            yield responses.OfferPact(one, rivals[0]), [reasons.NO_PACTS]
        elif card.kind == "bonus":
            yield responses.PlayBonus(one), [reasons.IN_A_FORCE.filled(card=card_name(card))]
    political = {card: ability for card, ability in costs.modifiers.abilities if ability.political}
    for one, ability in political.items():
        use = actions.UseAbility(one, ability.option)
        yield use, _using(costs, use, ability.colonises)
    yield from swap_wishes(costs)
    usable_now = {card for card, ability in costs.modifiers.abilities if ability.political or is_swap(ability)}
    for action, _ in turn_wishes(costs):
        is_political = isinstance(action, actions.UseAbility) and action.card in usable_now
        if isinstance(action, actions.Paid) and not (is_political or isinstance(action, responses.Attack)):
            yield action, [reasons.AFTER_POLITICS]


def _attacking(costs: Costs, attack: responses.Attack) -> Obstacles:
    bar = bar_to_attack(costs, attack.card, attack.target)
    if bar is reasons.COSTS_MORE:
        yield from shortfalls(costs, attack)
    elif bar:
        yours, theirs = strengths_of(costs.state, costs.seat, attack.target)
        yield bar.filled(who=Who(attack.target), card=attack.name(costs.state), yours=yours, theirs=theirs)


def _using(costs: Costs, action: actions.UseAbility, colonises: bool) -> Obstacles:
    civ, name = costs.civ, action.name(costs.state)
    if action.card in civ.used_for_good:
        yield reasons.USED_FOR_GOOD.filled(card=name)
    yield from shortfalls(costs, action)
    if colonises and not any(costs.cards[one].kind == "territory" for one in civ.military_hand):
        yield reasons.NO_USE.filled(card=name)
