"""What must hold through nginx whatever Redis is behind it. A module inherits these, and gives the `deployment`."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from meadhall.engine.records.verification import verify
from meadhall.engine.registry import game_ids
from tests.deploy.chaos.run import report, run_chaos
from tests.support.people import KA, ok, played_by, problem, start_match
from tests.support.transports import TRANSPORTS, over_both
from tests.support.waiting import eventually


class EndToEnd:
    def test_every_game_is_played_to_its_end_heard_and_archived(self, deployment):
        def play(game, transport):
            ada = deployment.person("Ada", transport)
            match_url = start_match([ada, *["bot:random"] * (max(2, game["min_players"]) - 1)], game["id"], seed="e2e")
            match = ada.play_out(match_url)
            assert match["result"]["reason"] not in ("timeout", "resignation", "aborted")
            for listener in (ada.at(ada.url, kind) for kind in TRANSPORTS.values()):
                heard = [int(version) for version, _ in listener.stream(f"{match_url}/events")]
                assert heard == list(range(1, match["version"] + 1))
            assert verify(ada.get(f"{match_url}/record").content).record.seed_hash == match["seed_hash"]
            assert eventually(lambda: played_by(ada, game["id"])) == 1
            return game["id"]

        games = ok(deployment.person().get("/v1/games"))["items"]
        with ThreadPoolExecutor(len(games)) as pool:
            assert list(pool.map(play, games, cycle(TRANSPORTS.values()))) == game_ids()

    @over_both
    def test_the_queue_pairs_and_the_result_comes_back_as_a_rating(self, deployment, transport):
        ada, bo, wish = deployment.person("Ada", transport), deployment.person("Bo"), {"game": KA, "players": 2}
        ticket = ok(ada.post("/v1/queue", wish), 201)
        ok(bo.post("/v1/queue", wish), 201)
        match_url = ok(ada.get(f"/v1/queue/{ticket['id']}", wait=30))["match_url"]
        ok(bo.post(f"{match_url}/resign"))
        change = next(event for _, event in ada.stream("/v1/me/events") if event["type"] == "rating_changed")
        assert change["rating"] > 1500
        (finished,) = eventually(lambda: ok(ada.get("/v1/me/matches", status="finished"))["items"])
        assert finished["match_url"] == match_url

    @over_both
    def test_a_stream_is_not_buffered(self, deployment, transport):
        ada, bo = deployment.person("Ada", transport), deployment.person("Bo")
        match_url = start_match([ada, bo])
        stream = deployment.person(None, transport).stream(f"{match_url}/events")
        assert next(stream)[1]["match"]["status"] == "running"
        ok(ada.post(f"{match_url}/resign"))
        assert next(stream)[1]["match"]["status"] == "finished"

    def test_a_clock_runs_out(self, deployment):
        ada, bo = deployment.person("Ada"), deployment.person("Bo")
        match_url = start_match([ada, bo], clock={"per_decision_s": 1})
        *_, (_, last) = ada.stream(f"{match_url}/events")
        assert last["match"]["result"]["reason"] == "aborted"

    @over_both
    def test_accounts_work_at_every_replica(self, deployment, transport):
        ada, login = (
            deployment.person("Ada", transport),
            {"username": uuid.uuid4().hex[:12], "password": "correct horse"},
        )
        match_url = start_match([ada, "bot:random"])
        ok(ada.request("PUT", "/v1/me/password", json=login))
        signed_in = ok(deployment.person().post("/v1/tokens", login), 201)
        ada.token, rules = signed_in["token"], [replica.url for replica in deployment.all(f"rules-{KA}")]
        assert {ada.at(url).match(match_url)["seat"] for url in rules} == {0}
        streams = [ada.at(url).stream(f"{match_url}/events") for url in (ada.url, *rules)]
        assert ada.delete(f"/v1/tokens/{signed_in['token_id']}").status_code == 204
        for stream in streams:
            list(stream)  # which ends
        for url in rules:
            eventually(lambda url=url: ada.at(url).get(match_url).status_code == 401)

    def test_the_operator_sees_it_whole_and_can_ban(self, deployment):
        status = deployment.admin("status", "--json")
        masters = deployment.store.masters()
        assert status.returncode == 0, status.stdout + status.stderr
        assert [node["is_durable"] for node in json.loads(status.stdout)["redis_nodes"]] == [True] * len(masters)
        ada = deployment.person("Ada")
        streams = [ada.at(ada.url, transport).stream("/v1/me/events") for transport in TRANSPORTS.values()]
        assert deployment.admin("ban", ada.id).stdout == f"Ada ({ada.id}) is banned.\n"
        for stream in streams:  # each ends, and may first bring the news of the ban
            assert [event["type"] for _, event in stream] in ([], ["banned"])
        problem(eventually(lambda: (reply := ada.get("/v1/me")).status_code == 403 and [reply])[0], 403, "banned")
        assert "Players announced again: 0" not in (rearchived := deployment.admin("rearchive")).stdout
        assert rearchived.returncode == 0, rearchived.stderr

    def check_chaos(self, deployment, count):
        findings, planned = run_chaos(deployment, seed=1, count=count)
        assert not findings.failures, report(findings, planned)
        assert all(findings.counts[f"acknowledged moves over {transport}"] for transport in TRANSPORTS)
        assert sorted(findings.by_game) == game_ids()
        assert findings.counts["tournament tables"]
        return findings
