from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from meadhall.engine import (
    Action,
    Chance,
    Event,
    FastChance,
    Game,
    Labels,
    Script,
    Seat,
    SeatFigures,
    Setup,
    Sight,
    Step,
    Viewer,
)
from meadhall.games.through_the_ages.bots.easy import easy_action
from meadhall.games.through_the_ages.bots.hard.strategy import HardBot
from meadhall.games.through_the_ages.model.components import MOST_PLAYERS, Components
from meadhall.games.through_the_ages.model.state import World, new_world
from meadhall.games.through_the_ages.rules import verbs  # noqa: F401 - importing it fills the table of verbs
from meadhall.games.through_the_ages.rules.invariants import broken_invariants
from meadhall.games.through_the_ages.rules.steps.turn import SettingUp, leave
from meadhall.games.through_the_ages.text.catalogue import Catalogue, catalogue_of
from meadhall.games.through_the_ages.text.labels import labels_of
from meadhall.games.through_the_ages.views.imagine import imagine_world, reshuffle_world, secrets_of
from meadhall.games.through_the_ages.views.picture import picture_of
from meadhall.games.through_the_ages.views.tally import FIGURES, tally_world
from meadhall.games.through_the_ages.views.view import WorldView, view_of


class ThroughTheAges(Game[World, WorldView]):
    id = "through-the-ages"
    name = "Through the Ages"
    designers = ("Vlaada Chvátil",)
    summary = "Lead a civilisation from antiquity to the present. The one with the most culture wins."
    how_to_play = (
        "Each turn you spend civil actions to take cards from a sliding row, grow your population, develop "
        "technologies and put workers on farms, mines and urban buildings. Military actions raise units.",
        "At the end of your turn you score culture and science, and produce food and resources. A large population "
        "eats more and must be kept happy, and full stores breed corruption.",
        "Before you act you may take a political action: prepare an event, offer a pact, or attack. Events favour the "
        "strong, and territories are auctioned for units.",
        "The game passes through three ages. After the last round the remaining events of age III are scored, and the "
        "most culture wins.",
    )
    rules_version = 2
    min_players = 2
    max_players = MOST_PLAYERS
    figures = FIGURES
    has_leaving_rule = True
    opening = SettingUp
    hard = HardBot()
    bot_ratings = {"random": 200, "easy": 1200, "hard": 2020}

    def new_state(self, setup: Setup[Any, Any]) -> World:
        return new_world(setup)

    def scores(self, state: World) -> Sequence[int]:
        return [civ.culture for civ in state.civs]

    def leave(self, state: World, steps: tuple[Step[World], ...], seat: Seat, chance: Chance) -> Script[World]:
        return leave(state, steps, seat)

    def view(self, state: World, viewer: Viewer) -> WorldView:
        return view_of(state, viewer)

    def imagine(self, sight: Sight[WorldView], chance: Chance) -> World:
        return imagine_world(sight, chance)

    def secrets(self, state: World, viewer: Viewer) -> Mapping[str, object]:
        return secrets_of(state, viewer)

    def reshuffle(self, state: World, chance: Chance) -> Iterator[Event[World]]:
        return reshuffle_world(state, chance)

    def easy_action(self, sight: Sight[WorldView], chance: FastChance) -> Action[World]:
        return easy_action(sight, chance)

    def copy_state(self, state: World) -> World:
        return state.copy()

    def picture(self, view: WorldView, components: Components, names: Sequence[str]) -> str:
        return picture_of(view, components, names)

    def tally(self, state: World, events: Sequence[Event[World]]) -> Sequence[SeatFigures]:
        return tally_world(state, events)

    def catalogue(self, components: Components) -> Annotated[dict[str, Any], Catalogue]:
        return catalogue_of(components)

    def labels(self, components: Components) -> Labels:
        return labels_of(components)

    def broken_invariants(self, state: World) -> Iterator[str]:
        return broken_invariants(state)

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        return {"edition": 1}, {"edition": 2}
