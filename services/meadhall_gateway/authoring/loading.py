"""Loads a game that is still being written. As a program, it says what is wrong with the games that it is given."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from meadhall.conformance.diagnosis.mistakes import mistakes_in
from meadhall.engine import AnyGame, Game
from meadhall.engine.errors import BadGame, UnknownGame
from meadhall.engine.registry import load_game


def installed_game(game_id: str) -> AnyGame:
    """Raises `BadGame`."""
    try:
        game: object = load_game(game_id)
    except UnknownGame as error:
        raise BadGame(f"{error} To install a game from its folder: pip install -e FOLDER") from None
    except Exception as error:
        raise BadGame(f"{game_id} cannot be loaded.\n{_own_part(error)}") from None
    if not isinstance(game, Game):
        raise BadGame(f"The entry point {game_id} leads to {game!r}. In pyproject.toml, let it lead to the Game.")
    if getattr(game, "id", game_id) != game_id:
        raise BadGame(
            f"{type(game).__name__}.id is {game.id!r}, and its entry point is {game_id!r}. Make them the same."
        )
    return game


@contextmanager
def explaining_mistakes(game: AnyGame) -> Iterator[None]:
    """Raises `BadGame` in place of an error that one of the usual mistakes may have caused."""
    try:
        yield
    except (TypeError, AttributeError) as error:
        if mistakes := mistakes_in(game):
            raise BadGame("\n".join(mistakes)) from error
        raise


def _own_part(error: Exception) -> str:
    """The traceback from the game's own module on."""
    report = traceback.TracebackException.from_exception(error)
    first = next((place for place, frame in enumerate(report.stack) if frame.name == "<module>"), len(report.stack))
    del report.stack[:first]
    return "".join(report.format()).rstrip()


def main(game_ids: list[str]) -> int:
    for game_id in game_ids:
        try:
            mistakes = mistakes_in(installed_game(game_id))
        except BadGame as error:
            mistakes = [str(error)]
        if mistakes:
            print("\n".join(mistakes))
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
