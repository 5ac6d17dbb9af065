from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from meadhall.engine import Action, Chance, Event, FastChance, Game, Labels, SeatFigures, Setup, Sight, Viewer
from meadhall.games.obscura_tempora.bots.easy import easy_action
from meadhall.games.obscura_tempora.bots.hard.strategy import HardBot
from meadhall.games.obscura_tempora.events.table import DecksShuffled
from meadhall.games.obscura_tempora.model.components import MAX_PLAYERS, MIN_PLAYERS, Components
from meadhall.games.obscura_tempora.model.state import Land, Realm
from meadhall.games.obscura_tempora.rules.steps import SettingUp
from meadhall.games.obscura_tempora.text.catalogue import Catalogue, catalogue_of
from meadhall.games.obscura_tempora.text.labels import LABELS
from meadhall.games.obscura_tempora.views.imagine import imagine_land
from meadhall.games.obscura_tempora.views.picture import picture_of
from meadhall.games.obscura_tempora.views.tally import FIGURES, tally_land
from meadhall.games.obscura_tempora.views.view import LandView, view_of


class ObscuraTempora(Game[Land, LandView]):
    id = "obscura-tempora"
    name = "Obscura Tempora"
    designers = ("Andrea Angiolino",)
    summary = "Build towns, raid your neighbours and hoard florins that nobody else can count."
    how_to_play = (
        "On your turn you draw a card, may buy three more at 2 florins each with no change given, and may offer "
        "trades. Then you attack, draw a money card for each castle, town, port, market and abbey, and build.",
        "Money lies face down under your buildings, and only the castle is safe. Militia loot a town with no wall, "
        "Saracens sack it, catapults and Saracens break walls, and a bishop takes an abbey. Militia ward off militia "
        "and Saracens; a catapult or a bishop wards off its like.",
        "The game ends when somebody has 80 florins (60 with three players, 42 with more), or when a deck runs out "
        "for the second time. The richest player wins.",
    )
    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    figures = FIGURES
    opening = SettingUp
    hard = HardBot()
    bot_ratings = {"random": 260, "easy": 1200, "hard": 1550}

    def new_state(self, setup: Setup[Any, Any]) -> Land:
        return Land(setup, [Realm() for _ in range(setup.players)])

    def scores(self, state: Land) -> Sequence[int]:
        return [realm.florins() for realm in state.realms]

    def view(self, state: Land, viewer: Viewer) -> LandView:
        return view_of(state, viewer)

    def imagine(self, sight: Sight[LandView], chance: Chance) -> Land:
        return imagine_land(sight, chance)

    def secrets(self, state: Land, viewer: Viewer) -> Mapping[str, object]:
        others = [realm for seat, realm in enumerate(state.realms) if seat != viewer]
        secrets: dict[str, object] = {
            "things deck": state.things.deck,
            "money deck": state.money.deck,
            "hands": [realm.hand for realm in others],
            "placed money": [site.money for realm in others for site in realm.sites.values()],
        }
        if any(realm.unplaced for realm in others):
            secrets["unplaced money"] = [realm.unplaced for realm in others]
        if state.terms is not None and viewer not in (state.active, state.partner):
            secrets["terms of trade"] = state.terms
        return secrets

    def reshuffle(self, state: Land, chance: Chance) -> Iterator[Event[Land]]:
        yield DecksShuffled(tuple(chance.shuffled(state.things.deck)), tuple(chance.shuffled(state.money.deck)))

    def easy_action(self, sight: Sight[LandView], chance: FastChance) -> Action[Land]:
        return easy_action(sight, chance)

    def picture(self, view: LandView, components: Components, names: Sequence[str]) -> str:
        return picture_of(view, names)

    def tally(self, state: Land, events: Sequence[Event[Land]]) -> Sequence[SeatFigures]:
        return tally_land(state, events)

    def catalogue(self, components: Components) -> Catalogue:
        return catalogue_of(components)

    def labels(self, components: Components) -> Labels:
        return LABELS

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        return ({}, {"opening_hand": 3})

    def broken_invariants(self, state: Land) -> Iterator[str]:
        things: list[str] = [*state.things.deck, *state.things.discards]
        money = state.money.deck + state.money.discards
        for realm in state.realms:
            things += realm.hand
            money += realm.unplaced
            for site in realm.sites.values():
                things += [site.kind, *site.improvements]
                money += site.money
                if len(set(site.improvements)) < len(site.improvements) or (site.improvements and site.kind != "town"):
                    yield "an improvement stands where it cannot"
        if Counter(things) != Counter([*state.setup.components.all_things, *["castle"] * len(state.realms)]):
            yield "a thing has appeared or vanished"
        if sorted(money) != sorted(state.setup.components.all_money):
            yield "a money card has appeared or vanished"
        if not state.money_shown and max(self.scores(state)) >= state.goal:
            yield "the game goes on although a player has reached the goal"
        if state.owed > state.realms[state.active].florins():
            yield "a lot is beyond the buyer's means"
        if state.terms is not None and state.terms.give not in state.realms[state.active].hand:
            yield "a card is on offer that its offerer does not hold"
