"""Finds games through the entry point group `meadhall.games`."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from meadhall.engine.definition.game import AnyGame
from meadhall.engine.errors import UnknownGame
from meadhall.text.phrases import say, with_commas


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="meadhall.games")}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def game_modules() -> dict[str, str]:
    """By id. Nothing is imported, so a game may be broken."""
    return {game_id: point.module for game_id, point in _entry_points().items()}


def unknown_game(game_id: str, known: Iterable[str]) -> UnknownGame:
    games = with_commas(list(known))
    return UnknownGame(say("There is no game {game!r}. The games are: {games}.", game=game_id[:60], games=games))


@cache
def load_game(game_id: str) -> AnyGame:
    if game_id not in _entry_points():
        raise unknown_game(game_id, game_ids())
    found = _entry_points()[game_id].load()
    game: AnyGame = found() if isinstance(found, type) else found
    return game
