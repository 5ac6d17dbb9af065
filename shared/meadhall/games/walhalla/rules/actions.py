from collections import Counter
from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, Who, say, say_count
from meadhall.games.walhalla.model.coast import FjordId, StripId
from meadhall.games.walhalla.model.components import TRIBUTES, Card, End, Place, Terrain
from meadhall.games.walhalla.model.state import Saga, ScoringCards
from meadhall.games.walhalla.text.words import FJORD_WORDS, PLACE_WORDS, TERRAIN_WORDS, card_list, faces, scoring_list

# By whether a Shield is played.
_HOLD = {
    False: say_count("Hold {space} for {count} Viking from Valhalla", "Hold {space} for {count} Vikings from Valhalla"),
    True: say_count(
        "Hold {space} with a Shield for {count} Viking from Valhalla",
        "Hold {space} with a Shield for {count} Vikings from Valhalla",
    ),
}
_HOLD_FREE = {False: say("Hold {space} at no cost"), True: say("Hold {space} with a Shield at no cost")}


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
        return say(
            "Sail with {host} in the {place}", host=Who(state.active), place=PLACE_WORDS[state.drawn_ship.marked]
        )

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
        if not self.places:
            return say("Board nobody")
        return say("Board the {places}", places=[PLACE_WORDS[place] for place in self.places])


class Dock(Action[Saga], frozen=True, tag="dock"):
    """Dock in the fjord's first free berth, with the `leading` end towards the board."""

    undoable = True
    fjord: FjordId
    leading: End

    def label(self, state: Saga, seat: Seat) -> Phrase:
        facing = state.coast.facing(self.fjord, state.next_berths[self.fjord], self.leading)
        crew = [faces(state.crew[place].seat, spaces) for place, spaces in facing.items() if place in state.crew]
        where, end = FJORD_WORDS[self.fjord], PLACE_WORDS[self.leading]
        if not crew:
            return say("Dock {where}, {end} first", where=where, end=end)
        return say("Dock {where}, {end} first: {crew}", where=where, end=end, crew=crew)

    def info(self, state: Saga, seat: Seat) -> BerthInfo:
        berth = state.next_berths[self.fjord]
        return {"berth": berth, "facing": state.coast.facing(self.fjord, berth, self.leading)}


class Land(Action[Saga], frozen=True, tag="land"):
    """Go ashore on one of the two spaces beside your Viking. An occupied space means a fight."""

    undoable = True
    space: str

    def label(self, state: Saga, seat: Seat) -> Phrase:
        terrain = TERRAIN_WORDS[state.coast.terrain[self.space]]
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
        if self.axe:
            return say("Attack {space} with an Axe", space=state.open_fight.space)
        return say("Attack {space} without a card", space=state.open_fight.space)

    def info(self, state: Saga, seat: Seat) -> AttackInfo:
        return {"cost_to_hold": state.effects.cost_of_holding(self.axe, shield=False)}

    def warning(self, state: Saga, seat: Seat) -> Phrase | None:
        defender = state.open_fight.defender.seat
        if self.axe and not state.clans[defender].valhalla:
            return say("{who} has nobody in Valhalla, and must yield even without your Axe.", who=Who(defender))
        return None


class Hold(Action[Saga], frozen=True, tag="hold"):
    """Keep the space by moving Vikings from Valhalla to Asgard; a Shield makes it cheaper."""

    shield: bool

    def cost(self, state: Saga) -> int:
        return state.effects.cost_of_holding(state.open_fight.axe, self.shield)

    def label(self, state: Saga, seat: Seat) -> Phrase:
        cost = self.cost(state)
        return (_HOLD if cost else _HOLD_FREE)[self.shield].filled(space=state.open_fight.space, count=cost)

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
        if self.tributes:
            return say_count(
                "Play {cards} ({count} point in tribute)",
                "Play {cards} ({count} points in tribute)",
                cards=scoring_list(self.choice()),
                count=state.tribute_points(seat, self.tributes),
            )
        return say("Play {cards}", cards=scoring_list(self.choice())) if self.banners else say("Play no cards")

    def info(self, state: Saga, seat: Seat) -> TributeInfo:
        return {"tribute_points": state.tribute_points(seat, self.tributes)}

    def warning(self, state: Saga, seat: Seat) -> Phrase | None:
        if state.invasion < state.setup.components.invasions:
            wasted = [TRIBUTES[terrain] for terrain in self.tributes if not state.tribute_points(seat, (terrain,))]
            reason = say("You would spend {cards} for no points: you have no Viking on that terrain.")
            return reason.filled(cards=card_list(wasted)) if wasted else None
        useful = [card for terrain, card in TRIBUTES.items() if state.tribute_points(seat, (terrain,))]
        if any(viking.seat == seat for viking in state.land.values()):
            useful.append("banner")
        kept = Counter(card for card in state.clans[seat].hand if card in useful) - Counter(self.choice().cards())
        reason = say("This is the last scoring, and you could still play {cards}.")
        return reason.filled(cards=card_list(kept.elements())) if kept else None
