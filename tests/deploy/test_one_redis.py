"""The compose file as it stands, with two replicas of each service."""

import json
import socket
from urllib.parse import urlsplit

import pytest

from meadhall import internal
from tests.deploy.end_to_end import EndToEnd
from tests.deploy.rig.deployment import Deployment
from tests.deploy.rig.prometheus import Prometheus, expressions, metrics_named_in
from tests.support.people import KA, ok, problem, start_match
from tests.support.transports import TRANSPORTS, SocketPerson, over_both
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("compose"), variables={"REPLICAS": 2}) as deployment:
        yield deployment.up()


def raw_get(deployment, target, header="X: y"):
    """The status, with the target sent as it is spelled."""
    address = urlsplit(deployment.url)
    with socket.create_connection((address.hostname, address.port), 30) as connection:
        connection.sendall(f"GET {target} HTTP/1.1\r\nHost: x\r\n{header}\r\nConnection: close\r\n\r\n".encode())
        return int(connection.makefile("rb").read()[9:12])


def logged(deployment, request_id):
    lines = deployment.one("nginx").log_lines
    return eventually(lambda: [line for line in lines() if line["request_id"] == request_id])[0]


def replica_for(deployment, caller, path):
    upstream = logged(deployment, caller.get(path).headers["X-Request-Id"])["upstream"]
    return next(one for one in deployment.all(f"rules-{KA}") if one.url == f"http://{upstream}")


class TestNginx:
    def test_each_documented_route_reaches_a_service_that_has_it(self, deployment):
        anybody = deployment.person()
        for path, methods in ok(anybody.get("/openapi.json"))["paths"].items():
            filled = path.replace("{game_id}", KA).replace("{number}", "1").replace("{", "").replace("}", "")
            if path.endswith("/socket"):
                problem(anybody.get(filled), 426, "upgrade_required")
                continue
            allowed = anybody.request("OPTIONS", filled).headers.get("Allow", "").lower()
            assert all(method in allowed for method in methods.keys() - {"parameters"}), path

    def test_requests_go_to_every_replica(self, deployment):
        anybody = deployment.person()
        for path, service in [("/v1/tables", "matchmaking"), (f"/v1/games/{KA}/components", f"rules-{KA}")]:
            ids = [anybody.get(path).headers["X-Request-Id"] for _ in range(6)]
            upstreams = {f"http://{logged(deployment, one)['upstream']}" for one in ids}
            assert upstreams == {replica.url for replica in deployment.all(service)}

    def test_a_match_keeps_to_one_replica_and_matches_spread_over_all(self, deployment):
        anybody, used = deployment.person(), set()
        for letter in "abcdefghijkl":
            paths = [f"/v1/games/{KA}/matches/m0-{letter * 15}a{rest}" for rest in ("", "/events", "/actions")]
            (replica,) = {replica_for(deployment, anybody, path) for path in paths}
            used.add(replica)
        assert len(used) == 2

    def test_internal_routes_and_metrics_are_out_of_reach_even_with_the_key(self, deployment):
        match_id = start_match([deployment.person("Ada"), "bot:random"]).rpartition("/")[2]
        proof = internal.derived_key(deployment.settings["MEADHALL_SECRET_KEYS"], "internal")
        rest = f"games/{KA}/matches/{match_id}/bots"
        direct = deployment.person().at(deployment.one(f"rules-{KA}").url)
        assert direct.get(f"/internal/{rest}", {internal.HEADER: proof}).ok
        assert direct.get("/metrics").ok
        spellings = ["/{}", "//{}", "/./{}", "/%2f{}", "http://x/{}", "/{}?a", "/{}#a", "/v1/stats/../../{}"]
        spellings += [f"/v1/games/{KA}/../../../{{}}", f"/v1/games/{KA}/..%2f..%2f..%2f{{}}", f"/v1/games/{KA}/{{}}"]
        spellings += [f"/{{}}#/../v1/games/{KA}/x", f"/{{}}/../../../../../../v1/games/{KA}/x"]
        for path in (f"internal/{rest}", f"%69nternal/{rest}", "metrics", "%6detrics", "Metrics"):
            for spelling in spellings:
                assert raw_get(deployment, spelling.format(path), f"{internal.HEADER}: {proof}") in (400, 404), spelling
        assert raw_get(deployment, "/v1/stats/metrics", "SCRIPT_NAME: /v1/stats") == 404

    def test_its_own_refusals_are_problems(self, deployment):
        ada = deployment.person("Ada")
        problem(ada.get("/v1/games/chess/matches/m0-x"), 404, "unknown_game")
        problem(ada.post("/v1/games/chess/matches/m0-x/actions", {}), 404, "unknown_game")
        problem(ada.get("/v1/games/chess"), 404, "unknown_game")
        problem(ada.get("/problem/away"), 404, "not_found")
        problem(ada.post("/v1/tables", {"game": "x" * 70_000}), 413, "body_too_large")
        problem(ada.get("/v1/tables", game="x" * 10_000), 414)
        problem(ada.get("/v1/tables", {"X-Long": "x" * 10_000}), 400)
        problem(ada.request("TRACE", "/v1/tables"), 405)

    def test_a_reply_is_compressed_once_and_keeps_its_etag(self, deployment):
        ada = deployment.person("Ada")
        match_url = start_match([ada, deployment.person("Bo")])
        for path in (match_url, "/client/main.js", "/docs/swagger-ui-bundle.js"):
            plain, packed = ada.get(path, {"Accept-Encoding": "identity"}), ada.get(path, {"Accept-Encoding": "gzip"})
            assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
            assert packed.content == plain.content
            assert "Content-Length" in packed.headers  # which nginx's own gzip would drop
            for reply in (plain, packed):
                again = ada.get(path, {"If-None-Match": reply.headers["ETag"]})
                assert (again.status_code, "Accept-Encoding" in again.headers["Vary"]) == (304, True)
        with ada.listen(f"{match_url}/events") as stream:
            assert (stream.headers["Content-Encoding"], next(stream.iter_lines(None))) == ("gzip", b"retry: 1000")
        assert "Content-Encoding" not in ada.post("/v1/players", {"name": "李" * 32}).headers

    def test_no_log_holds_a_ticket_or_a_token(self, deployment):
        ada = deployment.person("Ada")
        match_url, ticket = start_match([ada, "bot:random"]), ok(ada.post("/v1/stream-tickets"), 201)["ticket"]
        reply = deployment.person().get(f"{match_url}/events", ticket=ticket)
        assert logged(deployment, reply.headers["X-Request-Id"])["path"] == f"{match_url}/events"
        deployment.person(None, SocketPerson).listen(
            f"{match_url}/events", {"X-Request-Id": "ws"}, ticket=ticket
        ).close()
        assert logged(deployment, "ws")["status"] == 101
        for container in deployment.containers:
            log = container.process.log.read_text()
            assert ticket not in log
            assert ada.token not in log

    @over_both
    def test_a_move_passes_a_replica_that_has_died(self, deployment, transport):
        ada = deployment.person("Ada", transport)
        match_url = start_match([ada, "bot:random"])
        doomed = replica_for(deployment, ada, match_url)
        doomed.process.kill()  # its name stays, as for the second until nginx asks again
        try:
            for _ in range(4):
                ada.act(ada.next_turn(match_url))
        finally:
            doomed.start().wait_until_healthy()


class TestOnOneRedis(EndToEnd):
    def test_sigterm_drains_and_the_listener_resumes_elsewhere(self, deployment):
        ada, bo, (leaving, _) = deployment.person("Ada"), deployment.person("Bo"), deployment.all(f"rules-{KA}")
        match_url = start_match([ada, bo])
        listeners = [ada.at(ada.url, transport) for transport in TRANSPORTS.values()]
        streams = [listener.at(leaving.url).stream(f"{match_url}/events") for listener in listeners]
        (last_id,) = {next(stream)[0] for stream in streams}
        try:
            assert leaving.stop() == 0
            assert [list(stream) for stream in streams] == [[], []]  # a stream that was cut would raise
            ok(bo.post(f"{match_url}/resign"))
            for listener in listeners:
                resumed = listener.stream(f"{match_url}/events", {"Last-Event-ID": last_id})
                assert [version for version, _ in resumed] == ["2"]
        finally:
            leaving.start().wait_until_healthy()

    def test_the_alerts_and_the_dashboard_work_on_what_is_exported(self, deployment, tmp_path):
        ada = deployment.person("Ada")
        ada.act(ada.next_turn(start_match([ada, "bot:random"])))
        redis = deployment.store.redis
        memory = redis.info("memory")
        with Prometheus(deployment, tmp_path) as prometheus:
            for expression in expressions(deployment.folder):
                eventually(lambda expression=expression: prometheus.query(expression))
            rules = prometheus.evaluated_rules()
            assert {rule["health"] for rule in rules} == {"ok"}
            named = metrics_named_in(json.dumps([[rule["query"] for rule in rules], expressions(deployment.folder)]))
            assert len(named) > 15
            # Backups and sentinels are optional, and not in this deployment.
            optional = ("meadhall_backup_", "meadhall_sentinels_")
            assert {name for name in named if not name.startswith(optional)} <= prometheus.exported()

            assert not prometheus.query('ALERTS{alertname=~"RedisMemoryHigh|RedisNotDurable|EntriesParked"}')
            redis.config_set("maxmemory", int(redis.info("memory")["used_memory"] * 1.1))
            try:
                eventually(lambda: prometheus.query('ALERTS{alertname="RedisMemoryHigh"}'))
            finally:
                redis.config_set("maxmemory", memory["maxmemory"])

    def test_chaos_breaks_no_promise(self, deployment):
        findings = self.check_chaos(deployment, 14)
        assert findings.counts["moves made in time after an outage longer than the clock"] > 0
