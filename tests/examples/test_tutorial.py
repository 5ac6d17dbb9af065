"""The tutorial of `docs/writing-a-game.md`, followed step by step with its own commands and code."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.support.contract import Contract
from tests.support.games import LIARS_DICE, ROOT, edited, install
from tests.support.people import Person, ok, start_match
from tests.support.stack import Stack, meadhall
from tests.support.waiting import eventually

TUTORIAL = (ROOT / "docs/writing-a-game.md").read_text().partition("## Tutorial")[2].partition("## Reference")[0]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)


*GAME_BLOCKS, TEST_BLOCK = blocks("python")


class Desk:
    def __init__(self, folder):
        self.folder, self.game = folder, folder / "liars-dice/liars_dice/game.py"
        # An editable install's .pth file is read only in a real site-packages.
        self.environment = {"PYTHONPATH": f"{folder / 'site'}:{folder / 'liars-dice'}", "PYTHONDONTWRITEBYTECODE": "1"}

    def run(self, line):
        program, *arguments = shlex.split(line)
        if program == "pip":
            return install(self.folder / arguments[-1], self.folder / "site", arguments[1])
        return meadhall(*arguments, environment=self.environment, cwd=self.folder)

    def passes(self, *command):
        ran = subprocess.run([sys.executable, "-m", *command], cwd=self.folder, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """After the first step, with the game that `new-game` writes."""
    desk = Desk(tmp_path_factory.mktemp("tutorial"))
    for line in blocks("sh")[0].splitlines():
        ran = desk.run(line)
        assert ran is None or ran.returncode == 0, ran.stdout + ran.stderr
    assert "liars-dice passes the check" in ran.stdout
    assert "5 passed" in desk.passes("pytest", "liars-dice")
    desk.passes("ruff", "check", "--config", ROOT / "pyproject.toml", "--ignore", "I", "liars-dice")
    desk.passes("mypy", "--strict", "--cache-dir", str(desk.folder / "cache"), "liars-dice/liars_dice")
    return desk


@pytest.fixture
def desk(started):
    started.game.write_text("\n\n".join(GAME_BLOCKS))
    return started


def test_its_blocks_are_the_example_of_at_most_70_lines():
    assert "\n\n".join(GAME_BLOCKS) == LIARS_DICE
    assert len(LIARS_DICE.splitlines()) <= 70


def test_the_game_passes_its_tests_and_is_simulated(desk):
    (desk.folder / "liars-dice/tests/test_game.py").write_text(TEST_BLOCK)
    assert "5 passed" in desk.passes("pytest", "liars-dice")
    assert desk.run(blocks("sh")[1].splitlines()[0]).stdout.startswith("10 matches")


def test_the_leak_fails_as_it_says(desk):
    desk.game.write_text(edited(LIARS_DICE, *(f"{line[1:]}\n" for line in blocks("diff")[0].splitlines())))
    ran = desk.run("meadhall check liars-dice")
    assert (ran.returncode, blocks("text")[0].strip() in ran.stdout) == (1, True)


@pytest.mark.parametrize(
    ("command", "edit", "said"),
    [
        ("check liars-dice", ("class Doubt(", "class Doubt(("), "liars-dice cannot be loaded"),
        ("check liars-dice", ('"liars-dice"', '"dice"'), "LiarsDice.id is 'dice', and its entry point is 'liars-dice'"),
        (
            "simulate liars-dice --bots easy,easy",
            ("Table, seat: Seat) ->", "Table) ->"),
            "def offer(self, state, seat)",
        ),
        ("check dice", (), "pip install -e FOLDER"),
        ("new-game liars-dice", (), "installed already"),
        ("new-game site", (), "Python already has a use for the name site"),
        ("new-game cache", (), "Cannot make the folder cache: File exists"),
        ("new-game ../Up", (), "small letters, digits and hyphens"),
    ],
)
def test_a_command_says_what_is_wrong(desk, command, edit, said):
    desk.game.write_text(edited(LIARS_DICE, *edit))
    ran = desk.run(f"meadhall {command}")
    assert (ran.returncode, said in ran.stderr, "click" in ran.stderr) == (1, True, False), ran.stderr


def test_it_is_served_with_bots_and_statistics_and_reloads(desk, tmp_path):
    server = Stack(tmp_path, bot_effort=0.05)
    server.command += shlex.split(blocks("sh")[1].splitlines()[1])[2:]
    server.environment |= desk.environment
    try:
        ada, bo = Person(server.start().url, "Ada"), Person(server.url, "Bo")
        Contract(ok(ada.get("/openapi.json"))).watch(ada)
        played = start_match([ada, "bot:easy", "bot:hard"], "liars-dice")
        assert sorted(ada.play_out(played)["result"]["scores"])[:2] == [0, 0]
        assert ok(ada.get(f"{played}/events", lang="fr"))["items"][0]["events"][1]["dice"][1] == ["?"] * 5
        (source,) = eventually(lambda: ok(ada.get("/v1/stats/points", game="liars-dice"))["points"])
        assert (source["title"], source["all"]["count"]) == ("Score", 3)

        url = start_match([ada, bo], "liars-dice")
        ada.act(ada.match(url), count=1, face=2)
        assert ok(ada.get("/v1/games/liars-dice"))["view_by_seat"] == ["dice", "scores"]
        desk.game.write_text(edited(LIARS_DICE, ', tag="doubt"', ""))
        eventually(lambda: re.search("Doubt has no tag.*\nNot reloaded", server.log.read_text()), timeout=60)
        assert bo.match(url)["actions"][0]["label"] == "Doubt the bid"
        desk.game.write_text(edited(LIARS_DICE, "Doubt the bid", "Liar!"))
        eventually(lambda: "Reloaded liars-dice." in server.log.read_text(), timeout=90)
        assert bo.match(url)["actions"][0]["label"] == "Liar!"
        assert sum(bo.act(bo.match(url), "doubt")["view"]["scores"]) == 9
        assert "a bot failed" not in server.log.read_text()
    finally:
        server.close()
