"""The example game is installed as a stranger's would be, and nothing in meadhall knows of it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from meadhall.engine.registry import game_ids
from tests.support.contract import Contract
from tests.support.games import edited, install
from tests.support.people import Person, ok, problem, start_match
from tests.support.stack import Stack, meadhall
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
GAME = "sealed-bids"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Variables under which Python finds the installed example."""
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(ROOT / "examples" / GAME, folder / "source")
    install(source, folder / "site")
    shutil.rmtree(source)
    return {**os.environ, "PYTHONPATH": str(folder / "site")}


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    stack = Stack(tmp_path_factory.mktemp("stack"))
    stack.environment["PYTHONPATH"] = environment["PYTHONPATH"]
    try:
        yield stack.start()
    finally:
        stack.close()


def test_the_example_is_no_part_of_meadhall():
    assert GAME not in game_ids()


def test_the_guides_checks_pass_and_they_are_the_conformance_suite(environment, tmp_path):
    guide = (ROOT / "docs" / "writing-a-game.md").read_text().partition("## Testing")[2].partition("\n## ")[0]
    script = "\n".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL))
    assert "check_case(case" in script
    ran = subprocess.run([sys.executable, "-c", script], env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize(
    ("told", "viewer"),
    [
        ("self", r"seat \d"),
        ("self if viewer is not None else BidSealed(self.seat)", r"seat \d"),
        ("self if viewer in (self.seat, None) else BidSealed(self.seat)", "a spectator"),
    ],
)
def test_a_bid_that_is_told_fails_the_check_although_it_reveals(environment, tmp_path, told, viewer):
    site = shutil.copytree(environment["PYTHONPATH"], tmp_path / "site")
    rules = site / "sealed_bids/rules.py"
    leak = ("self if viewer == self.seat else BidSealed(self.seat)", told)
    rules.write_text(edited(rules.read_text(), *leak, 'tag="bid_made"):\n', 'tag="bid_made"):\n    reveals = True\n'))
    ran = meadhall("check", GAME, environment={"PYTHONPATH": str(site)})
    assert ran.returncode == 1
    assert re.search(rf"The viewer, {viewer}, learns a secret from the event BidMade\. .* 'bids' is still", ran.stdout)
    assert ("Seed: 0" in ran.stdout, "meets it in 1 move:" in ran.stdout, ran.stderr) == (True, True, "")


def test_it_is_played_against_bots_and_counted_in_the_statistics(server):
    ada = Person(server.url, "Ada")
    Contract(ok(ada.get("/openapi.json"))).watch(ada)
    url = start_match([ada, "bot:easy", "bot:hard"], GAME, options={"ties_cancel": True})
    match = ada.play_out(url)
    for path in (f"{url}/events", f"{url}/record", f"/v1/games/{GAME}/components"):
        ok(ada.get(path))
    assert match["result"]["reason"] == "prizes_gone"
    assert 0 < sum(match["result"]["scores"]) <= 28
    (listed,) = eventually(lambda: ok(ada.get("/v1/stats/matches", game=GAME))["items"])
    assert listed["result"] == match["result"]
    (source,) = eventually(lambda: ok(ada.get("/v1/stats/points", game=GAME))["points"])
    assert (source["key"], source["all"]["count"]) == ("prizes", 3)
    assert source["all"]["value"] == pytest.approx(sum(match["result"]["scores"]) / 3, abs=0.01)
    assert "a bot failed" not in server.log.read_text()


def test_a_bid_is_secret_until_all_have_bid(server):
    ada, bo = Person(server.url, "Ada"), Person(server.url, "Bo")
    url = start_match([ada, bo], GAME)
    prize = ada.act(ada.match(url), card=7)["view"]["prize"]
    assert (ada.match(url)["view"]["my_bid"], bo.match(url)["view"]["my_bid"]) == (7, None)
    assert ok(bo.get(f"{url}/events"))["items"][-1]["events"] == [
        {"type": "bid_sealed", "seat": 0, "text": "Ada has bid."}
    ]
    assert bo.act(bo.match(url), card=6)["view"]["scores"] == [prize, 0]


def test_its_own_catalogues_came_with_its_wheel(server):
    ada, bo = Person(server.url, "Ada"), Person(server.url, "Bo")
    url = start_match([ada, bo], GAME)
    assert ada.match(url, lang="fr")["actions"][0]["label"] == "Miser 1"
    prize = ada.act(ada.match(url), card=7)["view"]["prize"]
    bo.act(bo.match(url), card=7)
    told = [event["text"] for event in ok(bo.get(f"{url}/events", lang="de"))["items"][-1]["events"]]
    assert f"Die Gebote sind 7 und 7. Niemand erhält den Preis im Wert von {prize}." in told
    assert ok(ada.get(f"/v1/games/{GAME}", lang="fr"))["labels"]["sides"] == {"bidder": "Enchérisseur"}


def test_its_catalogues_are_in_step_with_its_source(environment):
    command = [Path(sys.executable).with_name("meadhall"), "translations", "check", GAME]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_it_is_in_the_openapi_document_and_its_limits_are_kept(server):
    ada = Person(server.url, "Ada")
    schemas = ok(ada.get("/openapi.json"))["components"]["schemas"]
    assert schemas[f"{GAME}.actions.Bid"]["description"] == "Put a card face down for the prize."
    assert schemas[f"{GAME}.types.BidInfo"]["required"] == ["cards_left"]
    assert schemas[f"{GAME}.types.Components"]["required"] == ["prizes"]
    assert "my_bid" in schemas[f"{GAME}.types.AuctionView"]["properties"]
    assert not [name for name in schemas if name.endswith("PrizesShuffled")]
    refusal = problem(ada.post("/v1/tables", {"game": GAME, "seats": ["me", *["bot:easy"] * 4]}), 422, "bad_setup")
    assert "2, 3 or 4 players" in refusal["detail"]
