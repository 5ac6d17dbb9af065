"""The hard bot outside the action phase: each answer is played out in imagined worlds, and the results appraised."""

from collections.abc import Sequence
from functools import cache

from meadhall.engine import Action, AnyGame, Budget, FastChance, Position, Sight, Step
from meadhall.games.through_the_ages.bots.forces import Force, cheapest_force, colonising
from meadhall.games.through_the_ages.bots.hard.appraisal import Appraiser, shares_of_victory
from meadhall.games.through_the_ages.bots.hard.weights import Weights
from meadhall.games.through_the_ages.model.kinds import LAST_AGE
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.civilisation.armies import armies_of
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.ratings import strength_of
from meadhall.games.through_the_ages.rules.civilisation.swaps import is_swap
from meadhall.games.through_the_ages.rules.resolution import orders_of
from meadhall.games.through_the_ages.rules.steps.choices import Discarding, TakingCards
from meadhall.games.through_the_ages.rules.steps.colonies import Bidding, Colonising, largest_force
from meadhall.games.through_the_ages.rules.steps.conflict import Defending
from meadhall.games.through_the_ages.rules.steps.forces import COMMIT, Mustering
from meadhall.games.through_the_ages.rules.steps.politics import Politics
from meadhall.games.through_the_ages.rules.steps.turn import Acting
from meadhall.games.through_the_ages.views.view import WorldView

_FORESIGHT = 0.5
"""How far an event's effect today tells its effect when it comes up. Final events count in full."""
_EXTRA_FORCE = (0, 2, 4, 7, 11)
_DENIAL = 0.5
"""The share of a colony's worth that is added for keeping it from a rival who is still bidding."""


class Judge:
    def __init__(
        self,
        game: AnyGame,
        sight: Sight[WorldView],
        worlds: Sequence[World],
        weights: Weights,
        impacts: dict[str, float],
        chance: FastChance,
        budget: Budget,
    ) -> None:
        self._game, self._sight, self._worlds, self._chance, self._budget = game, sight, worlds, chance, budget
        self._seat, self._weights = sight.seat or 0, weights
        world = self._world = worlds[0]
        self._appraisers = {seat: Appraiser(world, seat, weights, impacts, closing=False) for seat in world.order}
        rivals = world.rivals(self._seat)
        worths = [self._appraisers[rival].worth(world) for rival in rivals]
        # A rival's loss matters as far as that rival is the one to beat.
        threats = shares_of_victory(worths, self._appraisers[self._seat].prices.turns + 5)
        self._threats = dict(zip(rivals, threats, strict=True))
        self._of_event = cache(self._event_gain)

    def best_action(self) -> Action[World] | None:
        """None where it has no opinion, or no time to form one."""
        step = self._sight.steps[0]
        if isinstance(step, Mustering):
            return self._muster(step)
        if isinstance(step, Bidding):
            return self._bid(step)
        gains: dict[Action[World], float] = {}
        for action in self._sight.actions:
            if self._budget.is_out_of_time():
                return None
            if not action.concedes:
                gains[action] = self._gain(step, action)
        return max(gains, key=gains.__getitem__)

    def _lead(self, world: World) -> float:
        rivals = sum([threat * self._appraisers[rival].worth(world) for rival, threat in self._threats.items()])
        return self._appraisers[self._seat].worth(world) - rivals

    def _outcome(self, world: World, steps: Sequence[Step[World]], action: Action[World] | None = None) -> World:
        """The world once the steps are over. The easy bot answers whatever they ask after `action`."""
        position = Position(self._game, world.copy(), [*steps, Acting(self._seat)])
        position.settle(self._chance)
        if action is not None:
            position.act(self._seat, action, self._chance)
        while len(position.steps) > 1 and not isinstance(position.steps[0], Politics | TakingCards):
            seat = position.to_act[0]
            position.act(seat, self._game.easy_action(position.sight(seat), self._chance) or COMMIT, self._chance)
        return position.state

    def _mean_gain(self, step: Step[World], action: Action[World], worlds: Sequence[World]) -> float:
        return sum([self._lead(self._outcome(one, [step], action)) - self._lead(one) for one in worlds]) / len(worlds)

    def _gain(self, step: Step[World], action: Action[World]) -> float:
        world = self._world
        if isinstance(action, responses.Discard) and isinstance(step, Discarding):
            return -self._keenness(action.card) + (world.civs[self._seat].military_hand.count(action.card) > 1)
        if action == responses.PASS and isinstance(step, Politics | TakingCards):
            return 0
        ability = action.ability(Costs(world, self._seat)) if isinstance(action, actions.UseAbility) else None
        if ability and is_swap(ability) and isinstance(step, Politics):
            return -1  # it is offered again when there is something to pay
        if isinstance(action, responses.PrepareEvent):
            return self._of_event(action.card) + self._of_event(None)
        if isinstance(action, responses.Attack):
            is_war = world.cards[action.card].kind == "war"
            spent = action.price(Costs(world, self._seat)).military_actions * self._weights.draw
            return self._mean_gain(step, action, self._worlds[:1] if is_war else self._worlds) - spent
        return self._mean_gain(step, action, self._worlds[:1])

    def _event_gain(self, card: str | None) -> float:
        """Of preparing a card, or with None, of revealing the next event in this turn and not in a rival's."""
        world = self._world
        if card is None:
            tops = [one.current_events[0] for one in self._worlds]
            unsettled = [one for one in tops if world.cards[one].age < LAST_AGE - 1]
            return sum([self._of_event(one) - world.cards[one].age for one in unsettled]) / len(tops)
        event = world.cards[card]
        if event.kind == "territory":
            bonuses = {seat: self._sight.view.players[seat].ratings.colonisation.value for seat in world.order}
            return event.age + (bonuses.pop(self._seat) - max(bonuses.values())) / 2
        after = self._outcome(world, orders_of(world, card, event.effects, self._seat))
        return event.age + (self._lead(after) - self._lead(world)) * (1 if event.age == LAST_AGE - 1 else _FORESIGHT)

    def _keenness(self, one: str) -> float:
        """How gladly a military card is kept."""
        world, seat, card = self._world, self._seat, self._world.cards[one]
        leads = [strength_of(world, seat) - strength_of(world, rival) for rival in world.rivals(seat)]
        if card.kind in ("event", "territory"):
            # A bad event is worth nothing in hand, but no less.
            return max(0, self._of_event(one))
        if card.kind == "bonus":
            return card.defence * (0.9 if min(leads) < 0 else 0.5)
        if card.kind in ("aggression", "war"):
            return max(0.3, min(3, max(leads) / 3)) * card.age * (1.5 if card.kind == "war" else 0.6)
        if card.army is None:
            return card.age / 2
        civ = world.civs[seat]
        drilled = world.copy()
        drilled.civs[seat].tactic = one
        gain = armies_of(drilled, seat, civ.workers).bonus - armies_of(world, seat, civ.workers).bonus
        kinds = {world.cards[held].kind for held in civ.workers}
        lacking = sum(bool(getattr(card.army, kind)) and kind not in kinds for kind in ("cavalry", "artillery"))
        is_newer = one not in world.common_tactics and (not civ.tactic or world.cards[civ.tactic].age < card.age)
        return max(gain, is_newer * card.army.bonus / (2 + 2 * lacking))

    def _sending(self, world: World, step: Mustering, force: Force) -> World:
        position = Position(self._game, world.copy(), [step, Acting(self._seat)])
        position.settle(self._chance)
        while isinstance(pending := position.steps[0], type(step)) and pending.seat == self._seat:
            position.act(self._seat, force.next_action(world), self._chance)
            force = Force(0, force.units[1:], force.cards[not force.units :])
        return self._outcome(position.state, position.steps[:-1])

    def _bid(self, step: Bidding) -> Action[World]:
        world, seat, bid = self._world, self._seat, step.bid + 1
        sending = colonising(world, seat, step.card, bid)
        force = cheapest_force(world, sending, bid)
        if force is None:
            return responses.PASS
        mine = self._appraisers[seat]
        gain = mine.worth(self._sending(world, sending, force)) - mine.worth(world) - len(force.cards)
        if step.waiting:
            gain += _DENIAL * 6 * world.cards[step.card].age / (len(world.order) - 1)
        if gain <= 0:
            return responses.PASS
        # The same force may as well be promised in full.
        while bid < largest_force(world, seat) and cheapest_force(world, sending, bid + 1) == force:
            bid += 1
        return responses.Bid(bid)

    def _muster(self, step: Mustering) -> Action[World] | None:
        worlds = self._worlds[:1]
        if isinstance(step, Colonising):
            totals = [step.bid]
        elif isinstance(step, Defending):
            totals = [0, step.attack]
            if self._world.cards[step.card].kind == "war":
                totals += [step.total + extra for extra in _EXTRA_FORCE]
        else:
            totals, worlds = [step.total + extra for extra in _EXTRA_FORCE], self._worlds
        keenness = cache(self._keenness)
        leads: dict[Force, float] = {}
        for total in totals:
            if self._budget.is_out_of_time():
                return None
            force = cheapest_force(self._world, step, total, keenness)
            if force is not None and force not in leads:
                outcomes = [self._lead(self._sending(world, step, force)) for world in worlds]
                leads[force] = sum(outcomes) / len(outcomes) - sum(map(keenness, force.cards)) / 2
        return max(leads, key=leads.__getitem__).next_action(self._world) if leads else None
