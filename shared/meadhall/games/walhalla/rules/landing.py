"""Going ashore, and the fights that it starts."""

from collections.abc import Iterable, Sequence

from meadhall.engine import DONE, Chance, Script, Seat, Step
from meadhall.games.walhalla.events import invasion as events
from meadhall.games.walhalla.events.scoring import PointsScored
from meadhall.games.walhalla.model.components import Place
from meadhall.games.walhalla.model.state import Saga
from meadhall.games.walhalla.rules import reasons
from meadhall.games.walhalla.rules.actions import Attack, Hold, Land, Yield


class Landing(Step[Saga], frozen=True, tag="landing"):
    """The Viking in `place` goes ashore on one of `spaces`. Its owner is asked only if there are two."""

    seat: Seat
    place: Place
    spaces: tuple[str, ...]

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,) if len(self.spaces) > 1 else ()

    def offer(self, state: Saga, seat: Seat) -> Iterable[Land]:
        return map(Land, self.spaces)

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.distant_spaces(state, self.spaces)
        yield from reasons.idle_cards(state, seat)

    def decide(self, state: Saga, seat: Seat, action: Land, chance: Chance) -> Script[Saga]:
        yield DONE
        yield from self._make_for(action.space, state, chance)

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        if self.spaces:
            return self._make_for(self.spaces[0], state, chance)
        return (events.VikingTurnedBack(state.crew[self.place], self.place),)

    def _make_for(self, space: str, state: Saga, chance: Chance) -> Script[Saga]:
        defender = state.land.get(space)
        if defender is None:
            return _occupy(state, self.place, space, chance)
        began = events.FightBegan(space, self.place, state.crew[self.place], defender)
        return (began, Attacking(self.seat), Defending(defender.seat))


class Attacking(Step[Saga], frozen=True, tag="attacking"):
    """The attacker may play an Axe. Any card in hand is reason to ask, so being asked tells nothing."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,) if state.clans[self.seat].hand else ()

    def offer(self, state: Saga, seat: Seat) -> Iterable[Attack]:
        return (Attack(axe=False), Attack(axe=True)) if "axe" in state.clans[seat].hand else (Attack(axe=False),)

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.idle_cards(state, seat, timely=["axe"])

    def decide(self, state: Saga, seat: Seat, action: Attack, chance: Chance) -> Script[Saga]:
        return (events.AxePlayed(seat), DONE) if action.axe else (DONE,)


class Defending(Step[Saga], frozen=True, tag="defending"):
    """The defender holds or yields. One with nobody in Valhalla yields without being asked."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,) if state.clans[self.seat].valhalla else ()

    def offer(self, state: Saga, seat: Seat) -> Iterable[Hold | Yield]:
        fallen = len(state.clans[seat].valhalla)
        return [*[hold for hold in _holds(state, seat) if hold.cost(state) <= fallen], Yield()]

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.dear_holds(
            state, seat, [hold for hold in _holds(state, seat) if hold not in self.offer(state, seat)]
        )
        yield from reasons.idle_cards(state, seat, timely=["shield"])

    def decide(self, state: Saga, seat: Seat, action: Hold | Yield, chance: Chance) -> Script[Saga]:
        yield DONE
        if isinstance(action, Yield):
            yield from self.run(state, chance)
            return
        if action.shield:
            yield events.ShieldPlayed(seat)
        fight, paid = state.open_fight, state.clans[seat].valhalla[: action.cost(state)]
        yield events.SpaceHeld(fight.space, fight.attacker, fight.defender, tuple(paid))

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        fight = state.open_fight
        yield events.SpaceYielded(fight.space, fight.attacker, fight.defender)
        yield from _occupy(state, fight.place, fight.space, chance)


def draw_cards(state: Saga, seat: Seat, number: int, chance: Chance) -> Script[Saga]:
    for _ in range(number):
        if not state.deck and state.discards:
            yield events.DeckRenewed()
            yield events.CardsShuffled(tuple(chance.shuffled(state.deck)))
        if state.deck:
            yield events.CardDrawn(seat, state.deck[-1])


def _holds(state: Saga, seat: Seat) -> tuple[Hold, ...]:
    return (Hold(shield=False), Hold(shield=True)) if "shield" in state.clans[seat].hand else (Hold(shield=False),)


def _occupy(state: Saga, place: Place, space: str, chance: Chance) -> Script[Saga]:
    viking, terrain = state.crew[place], state.coast.terrain[space]
    yield events.VikingLanded(viking, place, space)
    if terrain == "forest":
        yield PointsScored(viking.seat, "forests", state.effects.forest_points)
    elif terrain == "circle":
        yield from draw_cards(state, viking.seat, state.effects.circle_cards, chance)
