"""The easy bot: ranks each action by rules of thumb, without looking ahead, and takes the best."""

from typing import Any

from meadhall.engine import Action, FastChance, Sight
from meadhall.games.through_the_ages.bots.forces import cheapest_force, colonising
from meadhall.games.through_the_ages.bots.habits import NEVER, Habits
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.steps.choices import ActingFreely, SwappingGoods
from meadhall.games.through_the_ages.rules.steps.colonies import Bidding, Colonising
from meadhall.games.through_the_ages.rules.steps.conflict import Defending
from meadhall.games.through_the_ages.rules.steps.forces import COMMIT, Mustering
from meadhall.games.through_the_ages.rules.steps.politics import AnsweringPact, Politics
from meadhall.games.through_the_ages.views.imagine import known_world
from meadhall.games.through_the_ages.views.view import WorldView

_KEENNESS = {"bonus": 3, "event": 2, "territory": 2, "aggression": 1, "war": 1, "tactic": 1.5}
"""How gladly a military card of each kind is kept, before its age is added."""
_DEAREST_DEFENCE = 3
_DEAREST_COLONY = 3.5
"""Both as `Force.cost` counts: about one modern unit and some cards, or two old units."""


def easy_action(sight: Sight[WorldView], chance: FastChance) -> Action[World]:
    step = sight.steps[0]
    if isinstance(step, Mustering):
        return _muster(known_world(sight.setup, sight.view), step, sight)
    if isinstance(step, Bidding):
        return _bid(known_world(sight.setup, sight.view), step)
    habits = Habits(sight)
    rank = _politics if isinstance(step, Politics) else _answer
    choices = [action for action in sight.actions if not action.concedes]
    return max(choices, key=lambda action: rank(action, habits) + chance.random() / 2)


def _keenness(card: Card) -> float:
    return _KEENNESS.get(card.kind, 0) + card.age


def _muster(world: World, step: Mustering, sight: Sight[WorldView]) -> Action[World]:
    total = step.bid if isinstance(step, Colonising) else step.attack if isinstance(step, Defending) else 0
    force = cheapest_force(world, step, total, lambda card: _keenness(world.cards[card]))
    if force is None or (isinstance(step, Defending) and force.cost > _DEAREST_DEFENCE):
        return COMMIT if COMMIT in sight.actions else sight.actions[0]
    return force.next_action(world)


def _bid(world: World, step: Bidding) -> Action[World]:
    bid = step.bid + 1
    force = cheapest_force(world, colonising(world, step.seat, step.card, bid), bid)
    return (
        responses.Bid(bid) if force and force.cost <= _DEAREST_COLONY + world.cards[step.card].age else responses.PASS
    )


def _politics(action: Action[Any], habits: Habits) -> float:
    """Attacks with a clear lead, and prepares events unless it is the weakest by far."""
    view, cards = habits.view, habits.cards
    strength = habits.me.ratings.strength.value
    match action:
        case responses.Attack():
            lead = strength - view.players[action.target].ratings.strength.value
            enough = 3 + 2 * view.age if cards[action.card].kind == "war" else 1 + view.age
            return 3 + lead / 4 if lead >= enough else NEVER
        case responses.PrepareEvent():
            weakest = min(view.players[seat].ratings.strength.value for seat in view.order if seat != habits.seat)
            return 1 + cards[action.card].age / 2 if strength + 2 + view.age >= weakest else NEVER
        case responses.OfferPact():
            has_one = any(pact.owner == habits.seat for pact in view.pacts)
            return 1.5 if not has_one and _is_fair(cards[action.card]) else NEVER
        case actions.UseAbility() if cards[action.card].kind != "pact":  # a swap can wait for its payment
            has_heir = any(cards[held.card].kind == "leader" for held in habits.me.civil_hand)
            return 5 if action.option or has_heir else NEVER
    return 0 if action == responses.PASS else NEVER


def _is_fair(pact: Card, sides: tuple[int, ...] = (0, 1)) -> bool:
    return not pact.sides or all(amount > 0 for side in sides for amount in pact.sides[side].gives.values())


def _answer(action: Action[Any], habits: Habits) -> float:
    cards, step = habits.cards, habits.sight.steps[0]
    match action:
        case actions.UseAbility() if isinstance(step, ActingFreely | SwappingGoods):
            return 0.8
        case actions.Paid():
            return habits.rank(action)
        case responses.Discard():
            return -_keenness(cards[action.card])
        case responses.ChooseGoods():
            return action.food if habits.needs["food"] > 5 else action.resources
        case responses.LoseWorker() | responses.GiveUp() | responses.GiveUpToken():
            return -3 * cards[action.card].age - habits.need_for(cards[action.card])
        case responses.Demolish():
            return cards[action.card].build * action.count * (-1 if action.owner == habits.seat else 1)
        case responses.Seize() | responses.Eliminate():
            return 1 + cards[action.card].age
        case responses.AcceptPact() if isinstance(step, AnsweringPact):
            return 1 if _is_fair(cards[step.pact.card], (step.pact.parties.index(habits.seat),)) else NEVER
        case responses.WasteResource():
            return 1
    return 0
