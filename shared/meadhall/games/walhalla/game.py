from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from meadhall.engine import (
    Action,
    BadSetup,
    Chance,
    Event,
    FastChance,
    Game,
    Labels,
    SeatFigures,
    Setup,
    Sight,
    Viewer,
    say,
    with_commas,
)
from meadhall.games.walhalla.bots.easy import easy_action
from meadhall.games.walhalla.bots.hard.strategy import HardBot
from meadhall.games.walhalla.events.invasion import CardsShuffled, ShipsShuffled
from meadhall.games.walhalla.model.components import LAYOUTS, TILES, Components, InvasionOptions
from meadhall.games.walhalla.model.state import Clan, Saga
from meadhall.games.walhalla.rules.steps import SettingUp
from meadhall.games.walhalla.text.catalogue import Catalogue, catalogue_of
from meadhall.games.walhalla.text.labels import LABELS
from meadhall.games.walhalla.views.imagine import imagine_saga
from meadhall.games.walhalla.views.picture import picture_of
from meadhall.games.walhalla.views.tally import FIGURES, tally_saga
from meadhall.games.walhalla.views.view import SagaView, view_of


class Walhalla(Game[Saga, SagaView]):
    id = "walhalla"
    name = "Walhalla"
    designers = ("Alessandro Zucchini",)
    summary = "Vikings share longships and fight over three strips of land. The fallen bring reinforcements."
    how_to_play = (
        "On your turn you draw a longship. One place on it belongs to the player whose colour it shows, and you may "
        "fill the other two. Dock it in a fjord, either way round, and each Viking lands beside its place.",
        "A forest scores at once, a stone circle gives a card, a village counts double, and a Viking on wheat scores "
        "and stays for the next invasion. A defender holds a space by giving up a Viking from Valhalla, or yields it. "
        "Whoever loses the fight goes to Valhalla.",
        "After twelve ships everybody secretly picks cards to play, and each strip pays the two strongest players. "
        "The more Vikings you have in Valhalla, the more reinforcements you get. After the third invasion Valhalla "
        "pays its two strongest players too, and the most points win.",
    )
    min_players, max_players = 3, 4
    round_field = "invasion"
    figures = FIGURES
    opening = SettingUp
    hard = HardBot()
    bot_ratings = {"random": 200, "easy": 1200, "hard": 1700}

    def new_state(self, setup: Setup[Any, Any]) -> Saga:
        return Saga(setup, [Clan() for _ in range(setup.players)])

    def scores(self, state: Saga) -> Sequence[int]:
        return [clan.score for clan in state.clans]

    def settle_options(self, setup: Setup[Components, InvasionOptions], live: bool) -> InvasionOptions:
        strips = setup.options.strips
        if strips != "random" and strips not in LAYOUTS:
            fault = say('Option strips must use all {tiles} tiles: {allowed} or "random", not {given}.')
            allowed = with_commas([str(list(layout)) for layout in LAYOUTS])
            raise BadSetup(fault.filled(tiles=TILES, allowed=allowed, given=str(list(strips))))
        return setup.options

    def view(self, state: Saga, viewer: Viewer) -> SagaView:
        return view_of(state, viewer)

    def imagine(self, sight: Sight[SagaView], chance: Chance) -> Saga:
        return imagine_saga(sight.setup, sight.view, chance)

    def secrets(self, state: Saga, viewer: Viewer) -> Mapping[str, object]:
        others = [clan for seat, clan in enumerate(state.clans) if seat != viewer]
        return {
            "ships": state.stack,
            "deck": state.deck,
            "hands": [clan.hand for clan in others],
            "sealed cards": [clan.sealed for clan in others],
        }

    def reshuffle(self, state: Saga, chance: Chance) -> Iterator[Event[Saga]]:
        yield CardsShuffled(tuple(chance.shuffled(state.deck)))
        yield ShipsShuffled(tuple(chance.shuffled(state.stack)))

    def easy_action(self, sight: Sight[SagaView], chance: FastChance) -> Action[Saga]:
        return easy_action(sight, chance)

    def picture(self, view: SagaView, components: Components, names: Sequence[str]) -> str:
        return picture_of(view, components, names)

    def tally(self, state: Saga, events: Sequence[Event[Saga]]) -> Sequence[SeatFigures]:
        return tally_saga(state, events)

    def catalogue(self, components: Components) -> Catalogue:
        return catalogue_of(components)

    def labels(self, components: Components) -> Labels:
        return LABELS

    def broken_invariants(self, state: Saga) -> Iterator[str]:
        components, abroad = state.setup.components, [*state.land.values(), *state.crew.values()]
        for seat, clan in enumerate(state.clans):
            vikings = clan.supply + clan.valhalla + clan.asgard + [one.id for one in abroad if one.seat == seat]
            if not len(vikings) == len(set(vikings)) == components.start.vikings:
                yield "a Viking has appeared or vanished"
            if clan.sealed is not None and not Counter(clan.sealed.cards()) <= Counter(clan.hand):
                yield "a sealed card is not in the hand"
        cards = state.deck + state.discards + [card for clan in state.clans for card in clan.hand]
        if sorted(cards) != sorted(components.deck):
            yield "a card has appeared or vanished"
        ships = state.stack + [docked.ship for docked in state.docked] + ([state.ship] if state.ship else [])
        if sorted(ships) != sorted(components.ships):
            yield "a ship has appeared or vanished"
        if len({(docked.fjord, docked.berth) for docked in state.docked}) < len(state.docked):
            yield "two ships share a berth"

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        return ({}, {"strips": [5, 8, 5] if players == 3 else "random"})
