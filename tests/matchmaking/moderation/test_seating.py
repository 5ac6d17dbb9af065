"""The operator's backend starts and cancels matches."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.matchmaking.helpers import at_once, fresh_key, items
from tests.support.moderators import moderator
from tests.support.people import KA, ok, problem, start_match
from tests.support.stack import meadhall
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[3]
METADATA = {"season": "=Été", "fixture": 7, "tags": [1.5, None, {"a": "\0"}]}


@pytest.fixture
def league(site):
    return moderator(site, "seat", "read", "audit")


def seat(league, *seats, headers=None, **more):
    named = [one if isinstance(one, str) else one.id for one in seats]
    return league.post("/v1/admin/matches", {"game": KA, "seats": named, **more}, headers)


def test_metadata_comes_back_in_webhooks_and_exports_and_the_record_verifies(league, ada, bo, backend, tmp_path):
    key = fresh_key()
    replies = at_once([lambda: ok(seat(league, ada, bo, headers=key, rated=True, metadata=METADATA), 201)] * 3)
    (listed,) = eventually(lambda: items(bo, "/v1/me/matches"))
    assert {(reply["id"], reply["metadata"] == METADATA) for reply in replies} == {(listed["id"], True)}
    assert (listed["seat"], listed["rated"]) == (1, True)
    ok(bo.post(f"{listed['match_url']}/resign"))
    for kind in ("match_found", "your_turn", "match_ended", "rating_changed"):
        assert eventually(lambda kind=kind: backend.hooks(bo, kind))[0]["data"]["metadata"] == METADATA
    for export, count in (("matches", 1), ("seats", 2)):
        lines = ada.get(f"/v1/stats/exports/{export}", format="ndjson").text.splitlines()
        rows = [row for row in map(json.loads, lines) if row["match_id"] == listed["id"]]
        assert [json.loads(row["metadata"]) for row in rows] == [METADATA] * count
    assert ok(league.get(f"/v1/admin/matches/{listed['id']}"))["metadata"] == METADATA
    (record := tmp_path / "record.json").write_bytes(ada.get(f"{listed['match_url']}/record").content)
    assert meadhall("verify", str(record)).returncode == 0
    problem(league.post(f"/v1/admin/matches/{listed['id']}/cancel"), 409, "match_finished")


def test_it_cancels_its_own_matches_and_no_others(league, ada, bo):
    started = ok(seat(league, ada, "bot:easy"), 201)
    for _ in range(2):
        assert league.post(f"/v1/admin/matches/{started['id']}/cancel", {"reason": "Moved"}).status_code == 204
    assert ada.match(started["match_url"])["result"]["ranks"] is None
    logged = [one for one in items(league, "/v1/admin/audit") if one["details"].get("match") == started["id"]]
    assert [(one["act"], one["reason"]) for one in logged] == [("call_off", "Moved")]
    theirs = start_match([ada, bo]).rpartition("/")[2]
    problem(league.post(f"/v1/admin/matches/{theirs}/cancel"), 403, "not_seated_by_backend")


def test_a_refusal_names_the_players_and_starts_nothing(site, league, ada, bo, cy):
    nobody = "p-" + "a" * 16
    assert bo.put(f"/v1/me/blocks/{ada.id}").ok
    ok(moderator(site).post(f"/v1/admin/players/{cy.id}/ban"))
    assert problem(seat(league, ada, nobody), 404, "player_not_found")["players"] == [nobody]
    assert problem(seat(league, ada, cy), 403, "player_banned")["players"] == [cy.id]
    assert problem(seat(league, ada, bo), 403, "blocked")["players"] == [ada.id, bo.id]
    problem(seat(moderator(site, "read"), ada, "bot:easy"), 403, "scope_required")
    for seats in ((ada, ada), (ada,), (ada, "open"), ("bot:easy", "bot:easy")):
        problem(seat(league, *seats), 422)
    for more in ({"metadata": {"a": "é" * 1021}}, {"metadata": [1]}, {"seed": "known"}):
        problem(seat(league, ada, "bot:easy", **more), 422, "invalid_request")
    assert items(ada, "/v1/me/matches") == []
    ok(seat(league, ada, bo, despite_blocks=True, metadata={"a": "é" * 1020}), 201)


def test_the_manuals_league(site, league, ada, bo, cy):
    script, players = ROOT / "examples/league.py", [ada, bo, cy]
    assert script.read_text().partition('"""\n\n')[2] in (ROOT / "docs/people/seating.md").read_text()
    command = [sys.executable, script, site.url, "spring", *(one.id for one in players)]
    environment = os.environ | {"MEADHALL_KEY": league.token}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as running:
        try:
            eventually(lambda: all(len(items(one, "/v1/me/matches")) == 4 for one in players))
            for loser in (cy, bo):
                for match in items(loser, "/v1/me/matches"):
                    loser.post(f"{match['match_url']}/resign")
            table = running.communicate(timeout=60)[0]
        finally:
            running.kill()
    assert table.split() == [ada.id, "4", bo.id, "2", cy.id, "0"]
    assert subprocess.check_output(command, env=environment, text=True, timeout=60) == table
