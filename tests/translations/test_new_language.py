"""A translator works in a copy of the source, and touches nothing but catalogues."""

import shutil

import pytest

from meadhall.translations.languages import SERVER
from meadhall_gateway.folders import CLIENT
from tests.support.people import KA, Person, ok, start_match
from tests.support.stack import Stack, free_port, meadhall

GAME_FOLDER = "meadhall/games/king_and_assassins"
FOLDERS = ["meadhall", "meadhall_gateway/site/client", GAME_FOLDER, f"{GAME_FOLDER}/drawing"]


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for package in (SERVER, CLIENT.parents[1]):
        shutil.copytree(package, folder / package.name)
    ran = meadhall(
        "translations", "update", "server", "client", KA, "--add", "es", environment={"PYTHONPATH": str(folder)}
    )
    assert ran.returncode == 0, ran.stderr
    assert sorted(folder.rglob("es.po")) == sorted(folder / one / "locales/es.po" for one in FOLDERS)
    return folder


def translate(folder, english, spanish):
    file, entry = folder / "locales/es.po", f'msgid "{english}"\nmsgstr "'
    assert entry in file.read_text()
    file.write_text(file.read_text().replace(entry, entry + spanish))


def test_a_fourth_language_needs_only_its_catalogues(copy, tmp_path):
    translate(copy / "meadhall", "The match begins.", "Empieza la partida.")
    translate(copy / GAME_FOLDER, "End the turn", "Terminar el turno")
    translate(copy / FOLDERS[1], "One moment…", "Un momento…")
    stack = Stack(tmp_path)
    stack.environment["PYTHONPATH"] = str(copy)
    try:
        ada, bo = Person(stack.start().url, "Ada"), Person(stack.url, "Bo")
        url, spanish = start_match([ada, bo]), {"Accept-Language": "es-MX"}
        bo.act(bo.match(url), "choose_assassins")
        reply = ada.get(url, spanish)
        assert (reply.headers["Content-Language"], ok(reply)["actions"][-1]["label"]) == ("es", "Terminar el turno")
        assert ok(reply)["actions"][0]["label"] == ada.match(url)["actions"][0]["label"]  # not translated yet
        assert ok(ada.get(f"{url}/events", spanish))["items"][0]["events"][0]["text"] == "Empieza la partida."
        page = ok(ada.get("/client/texts.json", spanish))
        assert page["messages"] == {"One moment…": "Un momento…"}
        assert page["languages"] == {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    finally:
        stack.close()


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_broken_catalogue_stops_the_start_with_its_file_and_line(copy, tmp_path, folder):
    file = copy / folder / "locales/es.po"
    whole = file.read_text()
    file.write_text(whole + '\nmsgid "Go"\nmsgstr "Vamos\n')
    try:
        ran = meadhall("serve", "--port", free_port(), "--data", tmp_path, environment={"PYTHONPATH": str(copy)})
    finally:
        file.write_text(whole)
    assert ran.returncode == 1
    cause, outcome = ran.stderr.splitlines()
    assert cause.startswith(f"Error: {file}, line {len(whole.splitlines()) + 3}: ")
    assert "could not start" in outcome
