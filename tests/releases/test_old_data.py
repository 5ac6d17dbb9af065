"""The data folder of every release opens, whole, and its matches play on."""

import json
import tarfile
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest

from meadhall.engine.records.verification import verify
from tests.releases.capture import PASSWORD
from tests.support.people import Person, ok, playable, problem
from tests.support.stack import Stack
from tests.support.waiting import eventually

FIXTURES = sorted(Path(__file__).parent.glob("*.tar.xz"))


def test_this_release_has_its_fixture():
    assert f"{version('meadhall')}.tar.xz" in [fixture.name for fixture in FIXTURES]


@pytest.fixture(scope="module", params=FIXTURES, ids=lambda fixture: fixture.name)
def old(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(request.param) as archive:
        archive.extractall(folder, **({"filter": "data"} if hasattr(tarfile, "data_filter") else {}))
    notes, stack = json.loads((folder / "notes.json").read_text()), Stack(folder)
    try:
        ada = Person(stack.start().url)
        ada.id, ada.token = notes["players"]["Ada"]["id"], notes["players"]["Ada"]["token"]
        eventually(lambda: ada.get(f"/v1/stats/players/{ada.id}").ok)
        yield SimpleNamespace(ada=ada, stranger=Person(stack.url), **notes)
    finally:
        stack.close()


def holds(now, then):
    """Later releases may add fields, at any depth."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_tokens_passwords_names_and_privacy_hold(old):
    assert ok(old.stranger.post("/v1/tokens", {"username": "ada", "password": PASSWORD}), 201)["id"] == old.ada.id
    assert old.ada.match(old.private)["names"] == list(old.players)
    problem(old.stranger.get(old.private), 404)


def test_finished_matches_and_ratings_are_as_they_were(old):
    for url, then in old.finished.items():
        head = verify(old.stranger.get(f"{url}/record").content).record.head
        assert holds(old.ada.match(url) | {"head": head}, then), url
    games = ok(old.ada.get(f"/v1/stats/players/{old.ada.id}"))["games"]
    assert {game: figures["rating"] for game, figures in games.items()} == old.ratings


def test_the_service_fills_in_the_new_figures_and_leaves_the_ratings(old):
    eventually(lambda: ok(old.ada.get("/v1/stats/status"))["filling_in"] == [])
    test_finished_matches_and_ratings_are_as_they_were(old)
    for game in old.ratings:
        (match,) = ok(old.ada.get("/v1/stats/matches", game=game, min_rating=1500))["items"]
        assert {seat["rating_before"] for seat in match["seats"] if seat["bot"]} <= {800, 1200, 1600}
        assert sum(one["times"] for one in ok(old.ada.get("/v1/stats/decisions", game=game))["items"]) > 0


def test_its_matches_read_in_every_language(old):
    for url in (*old.finished, *old.running):
        told = [ok(old.ada.get(f"{url}/events", lang=language))["items"] for language in ("en", "fr", "de")]
        texts = [[event.pop("text") for item in items for event in item["events"]] for items in told]
        assert told[0] == told[1] == told[2]
        assert [said[0] for said in texts] == ["The match begins.", "La partie commence.", "Die Partie beginnt."]
        assert [said for said in zip(*texts, strict=True) if len(set(said)) < 3] == []


def test_running_matches_play_on_and_are_tallied(old):
    listed = ok(old.ada.get("/v1/me/matches"))["items"]
    assert {item["match_url"] for item in listed} == {*old.running, old.private}
    for url, then in old.running.items():
        match = old.ada.match(url)
        # Once the fixture is older than its clocks, the time since it was stored is given back, in one more version.
        assert match["version"] - then["version"] in (0, 1), url
        assert holds(match | {"version": then["version"]}, then), url
        for _ in range(15):
            if match["status"] == "running":
                ok(old.ada.answer(match, playable(match)[-1]))
                match = old.ada.next_turn(url)
        if match["status"] == "running":
            ok(old.ada.post(f"{url}/resign"))

    def played():
        return [game["played"] for game in ok(old.ada.get(f"/v1/stats/players/{old.ada.id}"))["games"].values()]

    eventually(lambda: played() == [2] * len(old.running), timeout=120)
    for url in old.running:
        verify(old.ada.get(f"{url}/record").content)
