"""How the client's files are served."""

import re
import shutil
import sys
from importlib.resources import files
from types import ModuleType, SimpleNamespace

import pytest
from playwright.sync_api import expect

from meadhall.engine.registry import game_ids, load_game
from meadhall_gateway.site.bundles import bundles_before
from meadhall_gateway.site.client_routes import CLIENT, PLAIN_DRAWING, drawing_folders
from tests.browser.visitor import as_king
from tests.support.people import KA, problem, start_match

DRAWING = files("meadhall.games.king_and_assassins") / "drawing"


@pytest.mark.parametrize("path", ["/", "/client/main.js", f"/client/games/{KA}/board.css"])
def test_a_file_is_compressed_under_the_policy_and_sent_only_once(person, path):
    reply = person().get(path)
    assert reply.headers["Content-Encoding"] == "gzip"
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert "unsafe" not in reply.headers["Content-Security-Policy"]

    assert person().get(path, {"If-None-Match": reply.headers["ETag"]}).status_code == 304
    uncompressed = person().get(path, {"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in uncompressed.headers
    assert uncompressed.content == reply.content


def test_a_drawing_comes_from_the_package_of_its_game(person):
    assert person().get(f"/client/games/{KA}/streets.js").content == (DRAWING / "streets.js").read_bytes()


@pytest.mark.parametrize("game_id", game_ids())
def test_a_match_opens_with_a_few_scripts_and_styles(visit, game_id):
    ada = visit("Ada")
    page = ada.open_match(start_match([ada.person, *["bot:random"] * (load_game(game_id).min_players - 1)], game_id))
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert len([name for name in fetched if name.endswith((".js", ".css"))]) < 10, "run `make generate`"


def test_a_bundle_shadows_no_edit_and_no_file_of_a_game_that_extends_the_drawing(tmp_path):
    def is_bundled(*folders):
        return any(bundle.exists() for bundle in bundles_before(folders))

    copy, extension = shutil.copytree(DRAWING, tmp_path / "copy"), tmp_path / "extension"
    assert is_bundled(extension, copy)
    extension.mkdir()
    (extension / "cards.js").touch()
    assert not is_bundled(extension, copy)
    (copy / "ledger.css").write_text("* { color: red }")
    assert not is_bundled(copy)


def test_the_sources_work_without_their_bundles(visit):
    ada = visit("Ada")

    def from_source(route):
        name = route.request.url.partition("/client/")[2]
        route.fulfill(path=DRAWING / name.removeprefix(f"games/{KA}/") if name.startswith("games/") else CLIENT / name)

    ada.page.route(re.compile(r"\.(js|css)$"), from_source)
    as_king(ada)
    ada.end_turn()
    expect(ada.page.locator(".log")).to_contain_text("Ada ends the turn.")


def test_a_game_without_a_drawing_gets_the_plain_one(tmp_path, monkeypatch):
    package = ModuleType("strangers_game")
    package.__file__ = str(tmp_path / "__init__.py")
    monkeypatch.setitem(sys.modules, "strangers_game", package)

    assert drawing_folders(SimpleNamespace(packages=("strangers_game",))) == [tmp_path / "drawing", PLAIN_DRAWING]
    assert {file.name for file in PLAIN_DRAWING.iterdir()} == {"board.js", "board.css", "cover.svg"}


@pytest.mark.parametrize(
    "path",
    [
        "/client/missing.js",
        "/client/lib",
        "/client/%00.js",
        "/client/" + "long" * 100 + ".js",
        "/client/..%2Fdocs_page%2Fstart.js",
        "/client/games/chess/board.js",
        f"/client/games/{KA}/..%2Fgame.py",
    ],
    ids=lambda path: path[:40],
)
def test_nothing_else_is_served(person, path):
    problem(person().get(path), 404)
