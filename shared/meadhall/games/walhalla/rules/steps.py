"""The rules in the order of play, up to the docking of a ship. `landing` and `scoring` go on from there."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice

from meadhall.engine import DONE, Chance, Script, Seat, Step
from meadhall.games.walhalla.events import invasion as events
from meadhall.games.walhalla.model.coast import ENDS, FJORDS, STRIPS, Space, Strip
from meadhall.games.walhalla.model.components import LAYOUTS, PLACES, Place
from meadhall.games.walhalla.model.state import Saga, Viking, landing_spaces
from meadhall.games.walhalla.rules import reasons
from meadhall.games.walhalla.rules.actions import Board, Decline, Dock, DrawShip, Join, Trade
from meadhall.games.walhalla.rules.landing import Landing, draw_cards
from meadhall.games.walhalla.rules.scoring import Scoring

_DOCKINGS = {fjord: [Dock(fjord, end) for end in ENDS] for fjord in FJORDS}


class SettingUp(Step[Saga], frozen=True, tag="setting_up"):
    """The land is laid, and each seat gets its Vikings and cards."""

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        components, players = state.setup.components, state.setup.players
        start = components.start
        in_supply = start.supply_of_three_players if players == 3 else start.supply_of_four_players
        in_play = in_supply + start.valhalla
        yield events.LandLaid(tuple(_strips(state, chance)))
        yield events.CardsShuffled(tuple(chance.shuffled(components.deck)))
        for seat, colour in enumerate(components.colours[:players]):
            vikings = tuple([f"{colour}-{number + 1}" for number in range(start.vikings)])
            yield events.VikingsMustered(seat, vikings[:in_supply], vikings[in_supply:in_play], vikings[in_play:])
            yield from draw_cards(state, seat, start.cards, chance)
        yield NextInvasion(chance.below(players))


class NextInvasion(Step[Saga], frozen=True, tag="next_invasion"):
    """The ships are shuffled, and `starter` takes the first turn."""

    starter: Seat

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        components = state.setup.components
        yield events.ShipsShuffled(tuple(chance.shuffled(components.ships)))
        yield events.InvasionBegan(state.invasion + 1, self.starter)
        yield from (NextTurn(self.starter), Scoring())
        if state.invasion < components.invasions:
            yield NextInvasion((self.starter + 1) % state.setup.players)


class NextTurn(Step[Saga], frozen=True, tag="next_turn"):
    """The seat's turn begins."""

    seat: Seat

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        yield events.TurnBegan(self.seat)
        yield Trading(self.seat)
        if len(state.stack) > 1:
            yield NextTurn((self.seat + 1) % state.setup.players)


class Trading(Step[Saga], frozen=True, tag="trading"):
    """The active seat may trade cards for Vikings. Once it cannot, or will not, its ship is drawn."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        clan = state.clans[self.seat]
        return (self.seat,) if clan.asgard and len(clan.hand) >= state.effects.trade_cards else ()

    def offer(self, state: Saga, seat: Seat) -> Iterable[DrawShip | Trade]:
        return [DrawShip(), *map(Trade, dict.fromkeys(combinations(state.clans[seat].hand, state.effects.trade_cards)))]

    def decide(self, state: Saga, seat: Seat, action: DrawShip | Trade, chance: Chance) -> Script[Saga]:
        if isinstance(action, Trade):
            yield events.CardsTraded(action.cards, Viking(state.clans[seat].asgard[0], seat))
        else:
            yield DONE
            yield from self.run(state, chance)

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        ship = state.stack[-1]
        yield events.ShipDrawn(self.seat, ship)
        guest = state.setup.components.colours.index(ship.colour)
        if guest != self.seat and guest < state.setup.players and state.clans[guest].supply:
            yield Inviting(guest)
        yield Boarding(self.seat)
        yield Docking(self.seat)


class Inviting(Step[Saga], frozen=True, tag="inviting"):
    """The guest, whose colour marks the drawn ship, takes that place or leaves it."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: Saga, seat: Seat) -> Iterable[Join | Decline]:
        return (Join(), Decline())

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.hosts_places(state)
        yield from reasons.idle_cards(state, seat)

    def decide(self, state: Saga, seat: Seat, action: Join | Decline, chance: Chance) -> Script[Saga]:
        yield _board(state, seat, state.drawn_ship.marked) if isinstance(action, Join) else events.GuestDeclined(seat)
        yield DONE


class Boarding(Step[Saga], frozen=True, tag="boarding"):
    """The active seat fills any of the places open to it. It is not asked if its supply is empty."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,) if state.clans[self.seat].supply else ()

    def offer(self, state: Saga, seat: Seat) -> tuple[Board, ...]:
        ship = state.drawn_ship
        is_own = ship.colour == state.setup.components.colours[seat]
        return boardings(None if is_own else ship.marked, len(state.clans[seat].supply))

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.barred_places(state, seat, self.offer(state, seat))
        yield from reasons.idle_cards(state, seat)

    def decide(self, state: Saga, seat: Seat, action: Board, chance: Chance) -> Script[Saga]:
        for place in action.places:
            yield _board(state, seat, place)
        yield DONE


class Docking(Step[Saga], frozen=True, tag="docking"):
    """The active seat chooses a fjord, and the end that leads."""

    seat: Seat

    def asks(self, state: Saga) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: Saga, seat: Seat) -> list[Dock]:
        berths = state.coast.berths
        return [
            dock
            for fjord, taken in state.next_berths.items()
            if taken < len(berths[fjord])
            for dock in _DOCKINGS[fjord]
        ]

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.full_fjords(self.offer(state, seat))
        yield from reasons.idle_cards(state, seat)

    def decide(self, state: Saga, seat: Seat, action: Dock, chance: Chance) -> Script[Saga]:
        berth = state.next_berths[action.fjord]
        yield events.ShipDocked(seat, action.fjord, berth, action.leading)
        yield DONE
        # No two places face the same space, so one landing never changes the choices of the next.
        for place, facing in state.coast.facing(action.fjord, berth, action.leading).items():
            if (viking := state.crew.get(place)) is not None:
                yield Landing(viking.seat, place, landing_spaces(state.land, viking.seat, facing))


def _strips(state: Saga, chance: Chance) -> Iterator[Strip]:
    components, wanted = state.setup.components, state.setup.options.strips
    lengths = chance.choice(LAYOUTS) if wanted == "random" else wanted
    tiles = chance.shuffled(kind.spaces for kind in components.tiles for _ in range(kind.copies))
    terrains = iter([terrain for tile in tiles for terrain in (tile[::-1] if chance.below(2) else tile)])
    highs, lows = chance.shuffled(components.prizes.high), chance.shuffled(components.prizes.low)
    for name, length, high, low in zip(STRIPS, lengths, highs, lows, strict=True):
        spaces = [Space(f"{name}{row}", terrain) for row, terrain in enumerate(islice(terrains, 2 * length), start=1)]
        yield Strip(name, tuple(spaces), high, low)


def _board(state: Saga, seat: Seat, place: Place) -> events.VikingBoarded:
    return events.VikingBoarded(Viking(state.clans[seat].supply[0], seat), place)


@cache
def boardings(reserved: Place | None, supply: int) -> tuple[Board, ...]:
    free = [place for place in PLACES if place != reserved]
    return tuple(Board(places) for size in range(min(supply, len(free)) + 1) for places in combinations(free, size))
