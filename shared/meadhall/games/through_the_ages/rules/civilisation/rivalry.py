"""The strength of two civilisations against each other, with the pacts between them."""

from meadhall.engine import Seat
from meadhall.games.through_the_ages.events.military import PactEnded
from meadhall.games.through_the_ages.model.effects import Power
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.civilisation.ratings import strength_of


def pact_power(state: World, seat: Seat, target: Seat, power: Power) -> int:
    return sum([state.cards[pact.card].powers.get(power, 0) for pact in state.pacts_between(seat, target)])


def attack_strength(state: World, seat: Seat, target: Seat) -> int:
    return strength_of(state, seat) + pact_power(state, seat, target, "attack_bonus")


def strengths_of(state: World, seat: Seat, target: Seat) -> tuple[int, int]:
    """The seat's and the target's, if the seat attacked now."""
    if pact_power(state, seat, target, "ends_on_attack"):
        state = state.copy()
        for pact in state.pacts_between(seat, target):
            if "ends_on_attack" in state.cards[pact.card].powers:
                PactEnded(pact, "attack").apply(state)
    return attack_strength(state, seat, target), strength_of(state, target)
