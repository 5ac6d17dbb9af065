"""Aggressions and wars."""

from meadhall.engine import Chance, Phrase, Script, Seat
from meadhall.games.through_the_ages.events import military
from meadhall.games.through_the_ages.model.state import War, World
from meadhall.games.through_the_ages.rules.changes import reshape
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.ratings import strength_of
from meadhall.games.through_the_ages.rules.civilisation.rivalry import attack_strength, pact_power, strengths_of
from meadhall.games.through_the_ages.rules.resolution import orders_of, trigger
from meadhall.games.through_the_ages.rules.responses import Attack
from meadhall.games.through_the_ages.rules.steps.forces import Mustering
from meadhall.games.through_the_ages.rules.steps.spoils import targets_of
from meadhall.games.through_the_ages.rules.tasks import Task
from meadhall.games.through_the_ages.text import reasons


def may_attack(costs: Costs, card: str, target: Seat) -> bool:
    return bar_to_attack(costs, card, target) is None


def bar_to_attack(costs: Costs, card: str, target: Seat) -> Phrase | None:
    """The reason comes without its values, which an offer has no need of."""
    state, seat, attack = costs.state, costs.seat, costs.cards[card]
    if "pacifist" in costs.modifiers.powers:
        return reasons.PACIFIST
    if pact_power(state, seat, target, "no_attack"):
        return reasons.AT_PEACE
    if attack.targets and not targets_of(state, card, target):
        return reasons.NO_TARGET
    if costs.attack(attack, target) > costs.military:
        return reasons.COSTS_MORE
    if attack.kind != "war":
        return reasons.NOT_WEAKER if costs.rules.only_weaker_targets and margin_of(state, seat, target) <= 0 else None
    if state.is_last_round:
        return reasons.TOO_LATE_FOR_WAR
    return reasons.IMMUNE_TO_WAR if "no_war_on_you" in modifiers_of(state, target).powers else None


def margin_of(state: World, seat: Seat, target: Seat) -> int:
    """By how much the seat would be the stronger if it attacked now."""
    yours, theirs = strengths_of(state, seat, target)
    return yours - theirs


def attack(state: World, seat: Seat, action: Attack, chance: Chance) -> Script[World]:
    is_war = state.cards[action.card].kind == "war"
    announced = military.WarDeclared if is_war else military.AggressionPlayed
    yield announced(seat, action.card, action.target, action.price(Costs(state, seat)))
    for pact in state.pacts_between(seat, action.target):
        if "ends_on_attack" in state.cards[pact.card].powers:
            yield from reshape(state, military.PactEnded(pact, action.card), pact.card)
    yield from trigger(state, action.target, "being_attacked", chance)
    if not is_war:
        yield Fighting(seat, action.card, action.target)


class Fighting(Task, frozen=True, tag="fighting"):
    """The aggression or war of `seat` on `other` is about to be decided."""

    card: str
    other: Seat

    def run(self, state: World, chance: Chance) -> Script[World]:
        total = attack_strength(state, self.seat, self.other)
        yield Attacking(seat=self.seat, card=self.card, total=total, other=self.other)


class Attacking(Mustering, frozen=True, kw_only=True, tag="attacking"):
    """First edition: the attacker may sacrifice units. `total` is its strength with the `units` chosen so far."""

    other: Seat

    def conclude(self, state: World, chance: Chance) -> Script[World]:
        total = strength_of(state, self.other)
        yield Defending(seat=self.other, card=self.card, total=total, other=self.seat, attack=self.total)


class Defending(Mustering, frozen=True, kw_only=True, tag="defending"):
    """The target of `other` may add to its `total`. An aggression fails if that reaches `attack`."""

    other: Seat
    attack: int

    def may_play_bonus(self, state: World) -> bool:
        if state.cards[self.card].kind == "war":
            return False
        played = self.bonus_cards + self.other_cards
        return not state.rules.any_card_defends or played < modifiers_of(state, self.seat).military_actions

    def may_discard(self, state: World) -> bool:
        return state.rules.any_card_defends

    def bonus_value(self, state: World, card: str) -> int:
        return state.cards[card].defence * modifiers_of(state, self.seat).powers.get("defence_factor", 1)

    def conclude(self, state: World, chance: Chance) -> Script[World]:
        card, attacker, advantage = state.cards[self.card], self.other, self.attack - self.total
        winner, loser = (attacker, self.seat) if advantage > 0 else (self.seat, attacker)
        is_decisive = advantage != 0 if card.kind == "war" else advantage > 0
        yield military.ConflictDecided(
            attacker, self.card, self.seat, self.attack, self.total, winner if is_decisive else None
        )
        if card.kind == "war":
            yield military.WarEnded(War(self.card, attacker, self.seat))
        if is_decisive:
            yield from orders_of(state, self.card, card.effects, winner, loser, abs(advantage))
