"""Outside games for tests: installed by pip, or loaded from source that a test has changed."""

import itertools
import subprocess
import sys
from pathlib import Path
from string import Template
from types import ModuleType

from uv import find_uv_bin

from meadhall.engine import Game

ROOT = Path(__file__).parents[2]
LIARS_DICE = (ROOT / "examples/liars-dice/liars_dice/game.py").read_text()
CARDS = Template((ROOT / "services/meadhall_gateway/authoring/template/game.py.tmpl").read_text()).substitute(
    id="cards", name="Cards", game="Cards"
)
"""What `meadhall new-game` writes."""
_numbers = itertools.count()


def install(source, site, *options):
    command = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--no-deps", "--target", site]
    ran = subprocess.run([*command, *options, source], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def edited(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def loaded(folder, source, *edits):
    """The module, with its game as `GAME`. Edits are old and new texts in turn."""
    module = ModuleType(f"outside_game_{next(_numbers)}")
    file = folder / f"{module.__name__}.py"
    file.write_text(edited(source, *edits))
    module.__file__, sys.modules[module.__name__] = str(file), module
    exec(compile(file.read_text(), file, "exec"), vars(module))
    (kind,) = [one for one in vars(module).values() if isinstance(one, type) and Game in one.__bases__]
    module.GAME = kind()
    return module
