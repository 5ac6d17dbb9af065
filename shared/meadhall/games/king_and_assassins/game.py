from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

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
from meadhall.games.king_and_assassins.bots.easy import easy_action
from meadhall.games.king_and_assassins.bots.hard.strategy import HardBot
from meadhall.games.king_and_assassins.events.town import CardsShuffled
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.components import Components, TownOptions
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, Town
from meadhall.games.king_and_assassins.rules.steps import SettingUp
from meadhall.games.king_and_assassins.text.labels import labels_of
from meadhall.games.king_and_assassins.views.imagine import imagine_town
from meadhall.games.king_and_assassins.views.picture import picture_of
from meadhall.games.king_and_assassins.views.tally import FIGURES, tally_town
from meadhall.games.king_and_assassins.views.view import TownView, view_of


class KingAndAssassins(Game[Town, TownView]):
    id = "king-and-assassins"
    name = "King & Assassins"
    designers = ("Łukasz Woźniak",)
    summary = "A king and his knights cross a crowded town. Three of the citizens are assassins."
    how_to_play = (
        "The first seat leads the king and his knights. The second leads twelve citizens, and secretly makes three of "
        "them assassins. Each round a card gives both sides their action points (AP).",
        "Knights push people aside, kill revealed assassins and, when the card shows shackles, capture one citizen. "
        "The king wins by leaving through a castle gate, or when no assassin is left.",
        "An assassin walks like any citizen until revealed, and then leaps over roofs, kills knights and wounds the "
        "king. The assassins win with the second wound, or when the fifteen cards run out.",
    )
    min_players = max_players = 2
    figures = FIGURES
    opening = SettingUp
    hard = HardBot()
    bot_ratings = {"random": 200, "easy": 1200, "hard": 1860}

    def scores(self, state: Town) -> Sequence[int]:
        if not state.assassins_shown:  # they are shown once a side has won
            return (0, 0)
        return (1, 0) if state.escaped or not any(one in state.cells for one in state.assassins) else (0, 1)

    def settle_options(self, setup: Setup[Components, TownOptions], live: bool) -> TownOptions:
        if setup.options.map not in setup.components.maps:
            raise BadSetup(say("Option map must be one of: {maps}.", maps=with_commas(list(setup.components.maps))))
        return setup.options

    def view(self, state: Town, viewer: Viewer) -> TownView:
        return view_of(state, viewer)

    def imagine(self, sight: Sight[TownView], chance: Chance) -> Town:
        return imagine_town(sight.setup, sight.view, chance)

    def secrets(self, state: Town, viewer: Viewer) -> Mapping[str, object]:
        return {"round cards": state.deck} | ({} if viewer == ASSASSIN_SEAT else {"assassins": state.assassins})

    def reshuffle(self, state: Town, chance: Chance) -> Iterator[Event[Town]]:
        yield CardsShuffled(tuple(chance.shuffled(state.deck)))

    def easy_action(self, sight: Sight[TownView], chance: FastChance) -> Action[Town]:
        return easy_action(sight, chance)

    def picture(self, view: TownView, components: Components, names: Sequence[str]) -> str:
        return picture_of(view, names)

    def tally(self, state: Town, events: Sequence[Event[Town]]) -> Sequence[SeatFigures]:
        return tally_town(state, events)

    def labels(self, components: Components) -> Labels:
        return labels_of(components)

    def broken_invariants(self, state: Town) -> Iterator[str]:
        board = state.board
        everyone = [*state.cells, *state.captured, *state.killed, *[KING] * state.escaped]
        if sorted(everyone) != sorted([KING, *board.knights, *board.citizens]):
            yield "a figure has appeared or vanished"
        if state.occupants != {cell: one for one, cell in state.cells.items()} or len(state.occupants) < len(
            state.cells
        ):
            yield "two figures share a square"
        if Counter(state.deck + state.turned) != Counter(state.setup.components.deck):
            yield "a round card has appeared or vanished"
        if min(state.king_points, state.knight_points, state.citizen_points) < 0:
            yield "more action points were spent than the card gave"
        if not set(state.revealed) <= set(state.assassins):
            yield "an innocent citizen was revealed"
