from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, Who, say
from meadhall.games.walhalla.model.coast import FjordId, StripId
from meadhall.games.walhalla.model.components import Card, End, Place, Terrain
from meadhall.games.walhalla.model.state import Saga, ScoringCards
from meadhall.games.walhalla.text.words import FJORD_NAMES, TERRAIN_NAMES, card_list, scoring_list
from meadhall.text.plurals import counted


class PlaceInfo(TypedDict):
    place: Place


class BerthInfo(TypedDict):
    berth: int
    facing: dict[Place, tuple[str, ...]]


class LandingInfo(TypedDict):
    terrain: Terrain
    defender: Seat | None


class AttackInfo(TypedDict):
    cost_to_hold: int


class CostInfo(TypedDict):
    cost: int


class TributeInfo(TypedDict):
    tribute_points: int


class Trade(Action[Saga], frozen=True, tag="trade"):
    """Discard these cards, face up, to move one Viking from Asgard to your supply."""

    cards: tuple[Card, ...]

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Trade {cards} for a Viking", cards=card_list(self.cards))


class DrawShip(Action[Saga], frozen=True, tag="draw_ship"):
    """Stop trading, and turn up the next longship."""

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Draw a longship")


class Join(Action[Saga], frozen=True, tag="join"):
    """Put a Viking in the place that is marked with your colour, on another player's turn."""

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Sail with {host} in the {place}", host=Who(state.active), place=state.drawn_ship.marked)

    def info(self, state: Saga, seat: Seat) -> PlaceInfo:
        return {"place": state.drawn_ship.marked}


class Decline(Action[Saga], frozen=True, tag="decline"):
    """Leave your marked place empty."""

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Stay at home")


class Board(Action[Saga], frozen=True, tag="board"):
    """Put a Viking from your supply in each of these places; there may be none."""

    undoable = True
    places: tuple[Place, ...]

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Board the {places}", places=self.places) if self.places else say("Board nobody")


class Dock(Action[Saga], frozen=True, tag="dock"):
    """Dock in the fjord's first free berth, with the `leading` end towards the board."""

    undoable = True
    fjord: FjordId
    leading: End

    def label(self, state: Saga, seat: Seat) -> Phrase:
        facing = state.coast.facing(self.fjord, state.next_berths[self.fjord], self.leading)
        crew = [
            say("{who} faces {spaces}", who=Who(state.crew[place].seat), spaces="/".join(spaces))
            for place, spaces in facing.items()
            if place in state.crew
        ]
        template = "Dock {where}, {end} first" + (": {crew}" if crew else "")
        return say(template, where=FJORD_NAMES[self.fjord], end=self.leading, crew=crew)

    def info(self, state: Saga, seat: Seat) -> BerthInfo:
        berth = state.next_berths[self.fjord]
        return {"berth": berth, "facing": state.coast.facing(self.fjord, berth, self.leading)}


class Land(Action[Saga], frozen=True, tag="land"):
    """Go ashore on one of the two spaces beside your Viking. An occupied space means a fight."""

    undoable = True
    space: str

    def label(self, state: Saga, seat: Seat) -> Phrase:
        terrain = TERRAIN_NAMES[state.coast.terrain[self.space]]
        if (holder := state.land.get(self.space)) is None:
            return say("Land on the {terrain} at {space}", terrain=terrain, space=self.space)
        return say("Attack {who} on the {terrain} at {space}", who=Who(holder.seat), terrain=terrain, space=self.space)

    def info(self, state: Saga, seat: Seat) -> LandingInfo:
        holder = state.land.get(self.space)
        return {"terrain": state.coast.terrain[self.space], "defender": holder.seat if holder else None}


class Attack(Action[Saga], frozen=True, tag="attack"):
    """Go on with the fight, with or without an Axe, which makes holding dearer."""

    axe: bool

    def label(self, state: Saga, seat: Seat) -> Phrase:
        template = "Attack {space} with an Axe" if self.axe else "Attack {space} without a card"
        return say(template, space=state.open_fight.space)

    def info(self, state: Saga, seat: Seat) -> AttackInfo:
        return {"cost_to_hold": state.effects.cost_of_holding(self.axe, shield=False)}


class Hold(Action[Saga], frozen=True, tag="hold"):
    """Keep the space by moving Vikings from Valhalla to Asgard; a Shield makes it cheaper."""

    shield: bool

    def cost(self, state: Saga) -> int:
        return state.effects.cost_of_holding(state.open_fight.axe, self.shield)

    def label(self, state: Saga, seat: Seat) -> Phrase:
        template = "Hold {space}" + " with a Shield" * self.shield + " for {cost} from Valhalla"
        return say(template, space=state.open_fight.space, cost=counted(self.cost(state), "Viking(s)"))

    def info(self, state: Saga, seat: Seat) -> CostInfo:
        return {"cost": self.cost(state)}


class Yield(Action[Saga], frozen=True, tag="yield"):
    """Give the space up. Your Viking goes to Valhalla."""

    def label(self, state: Saga, seat: Seat) -> Phrase:
        return say("Yield {space} and go to Valhalla", space=state.open_fight.space)


class PlayCards(Action[Saga], frozen=True, tag="play_cards"):
    """Seal all your cards for this scoring: the terrain of each Tribute, and the strip of each Banner."""

    secret = True
    tributes: tuple[Terrain, ...]
    banners: tuple[StripId, ...]

    def choice(self) -> ScoringCards:
        return ScoringCards(self.tributes, self.banners)

    def label(self, state: Saga, seat: Seat) -> Phrase:
        template = "Play {cards}" + (" ({points} in tribute)" if self.tributes else "")
        points = counted(state.tribute_points(seat, self.tributes), "point(s)")
        return say(template, cards=scoring_list(self.choice()), points=points)

    def info(self, state: Saga, seat: Seat) -> TributeInfo:
        return {"tribute_points": state.tribute_points(seat, self.tributes)}
