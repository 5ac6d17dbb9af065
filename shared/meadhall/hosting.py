"""The games that this process serves, with the operator's edits to their components."""

from pathlib import Path

from meadhall.engine import AnyGame
from meadhall.engine.definition.components import ComponentSet, edited_components
from meadhall.engine.errors import UnknownGame
from meadhall.engine.registry import game_ids, load_game, unknown_game
from meadhall.errors import NotFound
from meadhall.settings import BadSetting, Settings


def hosted_ids(settings: Settings) -> list[str]:
    left_out = settings.separate_games if settings.other_games_only else ()
    return [game_id for game_id in settings.games or game_ids() if game_id not in left_out]


class HostedGames:
    def __init__(self, settings: Settings) -> None:
        self.by_id = {game_id: load_game(game_id) for game_id in hosted_ids(settings)}
        self._known = settings.games or game_ids()
        edits = component_edits(settings.components_dir) if settings.components_dir else {}
        self._components = {
            game.id: edited_components(game.components, edits[game.id]) if game.id in edits else game.components
            for game in self.by_id.values()
        }

    def get(self, game_id: str) -> AnyGame:
        if game_id not in self.by_id:
            raise unknown_game(game_id, [one for one in self._known if one != game_id])
        return self.by_id[game_id]

    def find(self, game_id: str) -> AnyGame:
        """For a request that is about the game itself, rather than one that names it among its inputs."""
        try:
            return self.get(game_id)
        except UnknownGame as error:
            raise NotFound(error.code, error.phrase or str(error)) from None

    def components(self, game_id: str) -> ComponentSet:
        """What a new match would start with."""
        return self._components[game_id]


def component_edits(folder: str) -> dict[str, Path]:
    """The operator's files, by the game that each names, installed or not. Raises `BadSetting`."""
    try:
        # Editors leave hidden copies.
        files = [one for one in sorted(Path(folder).iterdir()) if one.suffix.lower() == ".toml" and one.name[0] != "."]
        for file in files:
            file.open("rb").close()
    except OSError as error:
        hint = " In a container, is it mounted?" if isinstance(error, FileNotFoundError | IsADirectoryError) else ""
        raise BadSetting(
            f"MEADHALL_COMPONENTS_DIR is wrong: cannot read {str(error.filename)!r}: {error.strerror}.{hint}"
        ) from None
    return {file.name.removesuffix(".toml"): file for file in files}
