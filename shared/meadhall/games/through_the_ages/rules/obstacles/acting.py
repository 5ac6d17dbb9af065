"""All that a player may look for in the action phase, each with what stands in its way."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from meadhall.engine import Action, Phrase, Unavailable
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES, TECHNOLOGIES
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.civilisation.costs import ORDINARY, Costs
from meadhall.games.through_the_ages.rules.civilisation.swaps import is_swap
from meadhall.games.through_the_ages.rules.obstacles.means import Obstacles, shortfalls
from meadhall.games.through_the_ages.rules.obstacles.permits import uses_of
from meadhall.games.through_the_ages.rules.offers import permitted
from meadhall.games.through_the_ages.text import reasons
from meadhall.games.through_the_ages.text.names import card_name

Wish: TypeAlias = tuple[Action[World], Iterable[Phrase]]
"""An action, and its obstacles."""


def refused(wishes: Iterable[Wish], offered: Iterable[Action[World]]) -> Iterator[Unavailable[World]]:
    on_offer = set(offered)
    for action, obstacles in wishes:
        if action not in on_offer and (reason := next(iter(obstacles), None)):
            yield Unavailable(action, reason)


def turn_wishes(costs: Costs) -> Iterator[Wish]:
    yield from row_wishes(costs, costs.civil)
    for action, obstacles in _at_home(costs):
        yield action, obstacles if costs.state.round > 1 else [reasons.FIRST_ROUND]


def row_wishes(costs: Costs, budget: int, using: str | None = None) -> Iterator[Wish]:
    for space, one in enumerate(costs.state.row, 1):
        if one:
            action = actions.TakeCard(one, space, using)
            yield action, _taking(costs, action, budget)


def swap_wishes(costs: Costs) -> Iterator[Wish]:
    for one, ability in costs.modifiers.abilities:
        if is_swap(ability):
            use = actions.UseAbility(one, ability.option)
            yield use, [reasons.SWAP_USED.filled(card=use.name(costs.state))] if one in costs.civ.turn.used else []


def _taking(costs: Costs, action: actions.TakeCard, budget: int) -> Obstacles:
    civ, card, limit = costs.civ, costs.cards[action.card], costs.modifiers.civil_hand_limit
    if card.kind == "wonder" and civ.unfinished:
        yield reasons.WONDER_UNFINISHED.filled(card=card_name(costs.cards[civ.unfinished]))
    if card.kind == "leader" and card.age in civ.leader_ages:
        yield reasons.LEADER_TAKEN.filled(age=AGE_NAMES[card.age])
    if card.kind in TECHNOLOGIES and civ.has_technology(action.card):
        yield reasons.TECHNOLOGY_HELD.filled(card=card_name(card))
    if card.kind != "wonder" and len(civ.civil_hand) >= limit:
        yield reasons.HAND_FULL.filled(count=limit)
    yield from shortfalls(costs, action, budget)


def _at_home(costs: Costs) -> Iterator[Wish]:
    civ, cards = costs.civ, costs.cards
    yield from uses_of(costs, ORDINARY, None)
    for one in dict.fromkeys(civ.civil_hand):
        if cards[one].kind == "leader":
            yield actions.PlayLeader(one), shortfalls(costs, actions.PlayLeader(one))
        elif cards[one].kind == "action":
            yield actions.PlayActionCard(one), _playing(costs, one)
    for one in dict.fromkeys(card for card, _ in costs.modifiers.permits):
        yield actions.UseAbility(one), _on_terms_of(costs, one)
    for one, ability in costs.modifiers.abilities:
        if not is_swap(ability):
            use = actions.UseAbility(one, ability.option)
            yield use, _using(costs, use, ability.political)
    yield from swap_wishes(costs)
    for one in costs.state.common_tactics:
        yield actions.CopyTactic(one), _adopting(costs, actions.CopyTactic(one))
    for one in dict.fromkeys(civ.military_hand):
        if cards[one].army:
            yield actions.PlayTactic(one), _adopting(costs, actions.PlayTactic(one))
        else:
            yield _out_of_phase(costs, one)


def _playing(costs: Costs, card: str) -> Obstacles:
    civ = costs.civ
    if civ.civil_hand.count(card) <= civ.turn.fresh.count(card):
        yield reasons.JUST_TAKEN.filled(card=card_name(costs.cards[card]))
    yield from shortfalls(costs, actions.PlayActionCard(card))
    if costs.cards[card].permits:
        yield from _on_terms_of(costs, card)


def _on_terms_of(costs: Costs, card: str) -> Obstacles:
    """A card that includes another action is explained as a whole, and only if none of its uses is on offer."""
    permits, name = costs.cards[card].permits, card_name(costs.cards[card])
    if card in costs.civ.turn.used:
        yield reasons.USED_THIS_TURN.filled(card=name)
    if not permitted(costs, permits, card):
        for _, obstacles in uses_of(costs, permits, card):
            yield from obstacles
        yield reasons.NO_USE.filled(card=name)


def _using(costs: Costs, action: actions.UseAbility, is_political: bool) -> Obstacles:
    name = action.name(costs.state)
    if action.card in costs.civ.used_for_good:
        yield reasons.USED_FOR_GOOD.filled(card=name)
    if is_political:
        yield reasons.IN_POLITICS.filled(card=name)
    if action.card in costs.civ.turn.used:
        yield reasons.USED_THIS_TURN.filled(card=name)
    yield from shortfalls(costs, action)


def _adopting(costs: Costs, action: actions.OnCard) -> Obstacles:
    if isinstance(action, actions.CopyTactic) and action.card == costs.civ.tactic:
        yield reasons.TACTIC_IN_USE.filled(card=action.name(costs.state))
    if costs.civ.turn.tactic_changed and costs.rules.common_tactics:
        yield reasons.TACTIC_CHANGED
    yield from shortfalls(costs, action)


def _out_of_phase(costs: Costs, one: str) -> Wish:
    card, rival = costs.cards[one], costs.state.rivals(costs.seat)[0]
    if card.kind == "bonus":
        return responses.PlayBonus(one), [reasons.IN_A_FORCE.filled(card=card_name(card))]
    attack = responses.Attack(one, rival)
    plays: dict[str, Action[World]] = {"aggression": attack, "war": attack, "pact": responses.OfferPact(one, rival)}
    return plays.get(card.kind, responses.PrepareEvent(one)), [reasons.IN_POLITICS.filled(card=card_name(card))]
