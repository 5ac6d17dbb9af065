"""Writes a new game's folder from `template/`."""

import keyword
import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from string import Template

from click import ClickException

from meadhall.engine.registry import game_ids

LONGEST_ID = 40
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_TEMPLATE = Path(__file__).parent / "template"


def write_game(game_id: str) -> Path:
    """In the current folder. It writes all of it or nothing, and replaces nothing."""
    package, folder = game_id.replace("-", "_"), Path(game_id)
    _check_id(game_id, package)
    name = " ".join(word.capitalize() for word in game_id.split("-"))
    values = {"id": game_id, "package": package, "name": name, "game": _class_name(name)}
    places = {"pyproject.toml": "", "README.md": "", "game.py": package, "test_game.py": "tests"}
    try:
        folder.mkdir()
    except OSError as error:
        raise ClickException(f"Cannot make the folder {game_id}: {error.strerror}.") from None
    try:
        for file, place in places.items():
            (folder / place).mkdir(exist_ok=True)
            text = Template((_TEMPLATE / f"{file}.tmpl").read_text("utf-8")).substitute(values)
            (folder / place / file).write_text(text, "utf-8")
        (folder / package / "__init__.py").touch()
    except OSError as error:
        shutil.rmtree(folder)
        raise ClickException(f"Cannot write the folder {game_id}: {error.strerror}.") from None
    return folder


def _class_name(name: str) -> str:
    joined = name.replace(" ", "")
    is_taken = keyword.iskeyword(joined) or re.search(rf"\b{joined}\b", (_TEMPLATE / "game.py.tmpl").read_text("utf-8"))
    return f"{joined}Game" if is_taken else joined


def _check_id(game_id: str, package: str) -> None:
    if not _ID.fullmatch(game_id) or len(game_id) > LONGEST_ID:
        raise ClickException(
            f"An id has up to {LONGEST_ID} small letters, digits and hyphens, and begins with a letter, like my-game."
        )
    if game_id in game_ids():
        raise ClickException(f"A game {game_id} is installed already. Choose another id.")
    if keyword.iskeyword(package) or package == "tests" or getattr(find_spec(package), "origin", None):
        raise ClickException(f"Python already has a use for the name {package}. Choose another id.")
