"""The political action: events, pacts, attacks, a leader's ability or resigning."""

from collections.abc import Iterator, Sequence
from typing import Any

from meadhall.engine import DONE, Action, Chance, Concede, Script, Seat, Unavailable
from meadhall.games.through_the_ages.events import economy, flow, hidden, military
from meadhall.games.through_the_ages.model.kinds import LAST_AGE, PREPARABLE
from meadhall.games.through_the_ages.model.state import Cards, Pact, Side, World
from meadhall.games.through_the_ages.rules import responses
from meadhall.games.through_the_ages.rules.action_effects import carry_out
from meadhall.games.through_the_ages.rules.actions import UseAbility
from meadhall.games.through_the_ages.rules.changes import change_points, reshape
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs, Quote
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.swaps import is_swap
from meadhall.games.through_the_ages.rules.obstacles.acting import refused
from meadhall.games.through_the_ages.rules.resolution import orders_of
from meadhall.games.through_the_ages.rules.steps.colonies import Auctioning
from meadhall.games.through_the_ages.rules.steps.conflict import attack, may_attack
from meadhall.games.through_the_ages.rules.steps.political_obstacles import political_wishes
from meadhall.games.through_the_ages.rules.tasks import Task

RESIGN = responses.Resign()


class Politics(Task, frozen=True, tag="politics"):
    """The seat takes one political action or passes. A `second` one uses up the leader's ability, unless it passes."""

    second: bool = False

    def asks(self, state: World) -> Sequence[Seat]:
        return (self.seat,) if not self.second or _may_act_again(state, self.seat) else ()

    def offer(self, state: World, seat: Seat) -> Iterator[Action[World]]:
        civ, cards = state.civs[seat], state.cards
        for one in dict.fromkeys(civ.military_hand):
            kind = cards[one].kind
            if kind in PREPARABLE:
                yield responses.PrepareEvent(one)
            elif kind in ("aggression", "war"):
                costs = Costs(state, seat)
                yield from (
                    responses.Attack(one, rival) for rival in state.rivals(seat) if may_attack(costs, one, rival)
                )
            elif kind == "pact" and len(state.civs) > 2:
                sides: tuple[Side, ...] = ("a", "b") if cards[one].sides else ("a",)
                yield from (responses.OfferPact(one, rival, side) for rival in state.rivals(seat) for side in sides)
        yield from map(responses.CancelPact, dict.fromkeys([pact.card for pact in state.pacts if seat in pact.parties]))
        yield from _abilities(state, seat)
        yield responses.PASS
        if state.age < LAST_AGE or state.rules.may_resign_in_last_age:
            yield RESIGN

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        return refused(political_wishes(Quote(state, seat)), self.offer(state, seat))

    def decide(self, state: World, seat: Seat, action: Any, chance: Chance) -> Script[World]:
        if isinstance(action, UseAbility) and is_swap(action.ability(Costs(state, seat))):
            yield from carry_out(state, seat, action, chance)  # it is no political action, so the step stays
            return
        yield DONE
        if action == RESIGN:
            yield Concede(seat)
        elif action == responses.PASS:
            yield flow.PoliticsPassed(seat)
        else:
            if self.second:
                yield economy.AbilityUsed(seat, state.civs[seat].leader or "", for_good=True)
            yield from _act(state, seat, action, chance)
            if _may_act_again(state, seat):
                yield Politics(seat, second=True)


def _may_act_again(state: World, seat: Seat) -> bool:
    civ = state.civs[seat]
    return "second_politics" in modifiers_of(state, seat).powers and civ.leader not in civ.used_for_good


def _abilities(state: World, seat: Seat) -> Iterator[UseAbility]:
    civ = state.civs[seat]
    for card, ability in modifiers_of(state, seat).abilities:
        if ability.political:
            is_ready = card not in civ.used_for_good and ability.military_actions <= civ.military_left
        else:
            is_ready = card not in civ.turn.used and is_swap(ability)
        if not is_ready:
            continue
        if ability.colonises:
            hand = dict.fromkeys(civ.military_hand)
            yield from (UseAbility(card, one) for one in hand if state.cards[one].kind == "territory")
        else:
            yield UseAbility(card, ability.option)


def _act(state: World, seat: Seat, action: Action[World], chance: Chance) -> Script[World]:
    if isinstance(action, responses.PrepareEvent):
        yield from _prepare(state, seat, action.card, chance)
    elif isinstance(action, responses.Attack):
        yield from attack(state, seat, action, chance)
    elif isinstance(action, responses.OfferPact):
        pact = Pact(action.card, seat, (seat, action.partner) if action.side == "a" else (action.partner, seat))
        yield military.PactOffered(pact)
        yield AnsweringPact(action.partner, seat, pact)
    elif isinstance(action, responses.CancelPact):
        pact = next(pact for pact in state.pacts if pact.card == action.card and seat in pact.parties)
        yield from reshape(state, military.PactEnded(pact, "cancelled"), pact.card)
    else:
        yield from carry_out(state, seat, action, chance)


def _prepare(state: World, seat: Seat, card: str, chance: Chance) -> Script[World]:
    age = state.cards[card].age
    yield hidden.EventPrepared(seat, card, age)
    yield from change_points(state, seat, "preparation", culture=age)
    yield from reveal_event(state, chance)


def reveal_event(state: World, chance: Chance) -> Script[World]:
    event = state.current_events[0]
    yield military.EventRevealed(event)
    if not state.current_events:
        yield hidden.FutureBecameCurrent()
        yield hidden.EventsRenewed(stacked(state, state.future_events, chance))
    if state.cards[event].kind == "territory":
        yield Auctioning(event)
    else:
        yield from orders_of(state, event, state.cards[event].effects, state.active)


def stacked(state: World, events: Cards, chance: Chance) -> Cards:
    """Shuffled, with the older ages on top."""
    return tuple(sorted(chance.shuffled(events), key=lambda one: state.cards[one].age))


class AnsweringPact(Task, frozen=True, tag="answering_pact"):
    """The seat accepts or refuses the pact that `other` offers."""

    other: Seat
    pact: Pact

    def asks(self, state: World) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: World, seat: Seat) -> Sequence[Action[World]]:
        return responses.AcceptPact(), responses.RefusePact()

    def decide(self, state: World, seat: Seat, action: Any, chance: Chance) -> Script[World]:
        yield DONE
        if isinstance(action, responses.RefusePact):
            yield military.PactRefused(self.pact)
        else:
            laid = next((pact for pact in state.pacts if pact.owner == self.other), None)
            yield from reshape(state, military.PactSigned(self.pact, laid), self.pact.card)
