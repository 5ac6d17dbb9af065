import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from meadhall.players.shown_names import tag_of
from meadhall.streams import keys
from meadhall_matchmaking.moderation import audit
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.queue.ratings import rating_of
from meadhall_matchmaking.storage.lobby import Lobby
from tests.matchmaking.helpers import at_once, events, id_of, ids, items, open_table, table_path, told, write
from tests.support.moderators import in_seconds, moderator
from tests.support.people import KA, ok, played_by, problem, start_match
from tests.support.stack import meadhall
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def operations(site):
    """Each admin route's method, path and scopes, as the server describes them."""
    paths = ok(moderator(site).get("/openapi.json"))["paths"]
    found = [
        (method, path, operation["security"][0]["adminKey"])
        for path, methods in paths.items()
        for method, operation in methods.items()
        if path.startswith("/v1/admin/") and method != "parameters"
    ]
    assert {scope for *_, scopes in found for scope in scopes} == set(Scope)
    return found


def acts(maria, person):
    return [entry["act"] for entry in items(maria, "/v1/admin/audit", player=person.id, limit=2)][::-1]


def test_every_route_needs_a_key_with_its_scope(site, operations, player, ada):
    lacking = {scope: moderator(site, *set(Scope) - {scope}) for scope in Scope}
    forged = player()
    forged.token = lacking["ban"].token[:-43] + "a" * 43
    for method, template, scopes in operations:
        path = re.sub(r"{\w+}", ada.id, template)
        for stranger in (player(), ada, forged):
            problem(stranger.request(method, path), 401, "invalid_key")
        for scope in scopes:
            problem(lacking[scope].request(method, path), 403, "scope_required")
    problem(lacking["ban"].get("/v1/me"), 401, "invalid_token")


def test_no_key_shows_anything_of_a_running_match(operations, maria, ada, bo):
    url = start_match([ada, bo], seed="the hidden seed", private=True)
    bo.act(bo.match(url), "choose_assassins")
    match = id_of(url)
    report = ok(ada.post("/v1/reports", {"player": bo.id, "reason": "Slow", "match": match}), 201)["id"]
    queries = {"players": {"q": bo.id}, "matches": {"q": url}, "{player_id}/matches": {"status": "running"}}
    seen = ""
    for template in (template for method, template, _ in operations if method == "get"):
        query = queries.get(template.removeprefix("/v1/admin/").removeprefix("players/"), {})
        seen += json.dumps(ok(maria.get(template.format(player_id=bo.id, match_id=match, report_id=report), **query)))
    assert seen.count(url) >= 5
    secrets = ("hidden seed", '"seed', '"view"', '"actions"', '"events"', '"decision"', "choose_assassins")
    assert [secret for secret in secrets if secret in seen] == []
    facts = "id game match_url status seats rated private started_at ended_at result annulled metadata"
    assert list(ok(maria.get(f"/v1/admin/matches/{match}"))) == facts.split()
    for part in ("", "/events", "/record"):
        problem(maria.get(url + part), 401, "invalid_token")
    problem(maria.get(f"/internal/games/{KA}/matches/{match}/seen", seat=1, after=0, up_to=2), 404)


def test_the_commands_make_list_and_revoke_keys_and_ban(site, twin, maria, player, ada):
    def admin(*arguments):
        return meadhall("admin", "--data", site.data, *arguments)

    caller = player().at(twin.url)
    caller.token = admin("keys", "create", "Night shift", "--scope", "ban,read").stdout.strip()
    key = ok(caller.get("/v1/admin/key"))
    assert (key["label"], key["scopes"]) == ("Night shift", ["ban", "read"])
    listed, secret = admin("keys", "list").stdout, caller.token.rpartition(".")[2]
    assert re.search(rf"{key['id']} +Night shift +ban,read", listed)
    assert secret not in listed + str(site.store.redis.hgetall("{lobby}:admin-keys"))
    assert admin("keys", "revoke", key["id"]).returncode == 0
    problem(caller.get("/v1/admin/key"), 401, "invalid_key")

    assert f"Ada ({ada.id}) is banned until " in admin("ban", ada.id, "--for", "2d", "--reason", "Spam").stdout
    assert in_seconds(2 * 86_400 - 120) < ok(maria.get(f"/v1/admin/players/{ada.id}"))["banned_until"]
    log = [(one["actor"], one["act"], one["reason"]) for one in ok(maria.get("/v1/admin/audit", limit=3))["items"]]
    assert log == [("command-line", *rest) for rest in (("ban", "Spam"), ("revoke_key", None), ("create_key", None))]


def test_players_and_matches_are_found_in_every_way(maria, player, bo):
    def found(kind, q):
        return ids(ok(maria.get(f"/v1/admin/{kind}", q=q))["items"])

    wanted = player("Quirinus")
    url = start_match([wanted, bo], private=True)
    ok(maria.post(f"/v1/admin/players/{wanted.id}/ban"))
    for typed in ("quiri", f"Quirinus {tag_of(wanted.id)}", wanted.id):
        assert found("players", typed) == [wanted.id]
    eventually(lambda: wanted.id in found("players", tag_of(wanted.id)))
    for typed in (id_of(url), f"{url}/record", f"https://games.example.com/#/match/{KA}/{id_of(url)}?seat=1"):
        assert found("matches", typed) == [id_of(url)]
    assert found("matches", keys.new_match_id(1)) == found("matches", "nonsense") == []
    problem(maria.get("/v1/admin/players/p-nobody"), 404, "player_not_found")


def test_a_mute_and_a_new_name_are_told_and_logged_once(site, backend, maria, ada, bo):
    path, match, until = f"/v1/admin/players/{ada.id}", id_of(start_match([ada, bo])), in_seconds(600)
    for _ in range(2):
        assert ok(maria.post(f"{path}/mute", {"until": until, "reason": "Insults"}))["muted_until"] == until
    assert problem(ada.post(f"/v1/chats/{match}/messages", {"text": "Hey"}), 403, "muted")["until"] == until
    for act, body in [("unmute", None)] * 2 + [("rename", {"name": "Guest 7"})] * 2:
        ok(maria.post(f"{path}/{act}", body))
    assert write(ada, match, "Sorry")["name"] == "Guest 7"
    assert ([event["until"] for event in events(ada, "muted")], len(events(ada, "renamed"))) == ([until], 1)
    assert acts(maria, ada) == ["mute", "unmute", "rename"]
    assert {entry["player_name"] for entry in items(maria, "/v1/admin/audit", player=ada.id)} == {"Guest 7"}
    assert not re.search("Ada|Guest 7", str(audit.about_player(Lobby(site.store), ada.id)))
    (hook,) = eventually(lambda: [one for one in backend.hooks(ada, "admin_acted") if one["data"]["act"] == "mute"])
    assert {"actor": maria.id, "reason": "Insults", "details": {"until": until}}.items() <= hook["data"].items()


@pytest.mark.parametrize("until", ["2001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "2030-01-01T00:00:00", "soon", 60])
def test_an_end_must_be_a_whole_time_in_the_near_future(maria, ada, until):
    assert "until" in problem(maria.post(f"/v1/admin/players/{ada.id}/ban", {"until": until}), 422)["errors"]
    ok(ada.get("/v1/me"))


def test_a_timed_ban_says_until_when_and_ends_by_itself(maria, player, ada, bo):
    table, until = open_table(ada), in_seconds(2.5)
    for one in (ada, bo):
        ok(maria.post(f"/v1/admin/players/{one.id}/ban", {"until": until}))
    ok(maria.post(f"/v1/admin/players/{bo.id}/ban"))
    refusal = problem(ada.get("/v1/me"), 403, "banned")
    assert (refusal["until"], "UTC" in refusal["detail"]) == (until, True)
    eventually(lambda: ok(player().get(table_path(table)))["status"] == "cancelled")
    eventually(lambda: ada.get("/v1/me").ok)
    assert in_seconds(0) >= until
    assert [one["actor"] for one in items(maria, "/v1/admin/audit", player=ada.id)] == ["server", maria.id]
    assert "until" not in problem(bo.get("/v1/me"), 403, "banned")
    ok(maria.post(f"/v1/admin/players/{bo.id}/unban"))
    ok(bo.get("/v1/me"))


def test_annulling_gives_ratings_back_and_calls_running_matches_off(site, maria, ada, bo, cy):
    def rating_in_lobby(person):
        return Lobby(site.store).transact(lambda tx: rating_of(tx, person.id, KA))

    def lost_by_ada(winner, **terms):
        url, played = start_match([winner, ada], rated=True, **terms), played_by(ada, KA)
        ok(ada.post(f"{url}/resign"))
        eventually(lambda: len(events(ada, "rating_changed")) > played)
        return url

    fair = lost_by_ada(cy)
    before, rating = ok(ada.get(f"/v1/stats/players/{ada.id}")), rating_in_lobby(ada)
    urls = [lost_by_ada(bo), lost_by_ada(bo, private=True), start_match([bo, ada], rated=True)]
    record, path, matches = ada.get(f"{urls[0]}/record").content, f"/v1/admin/players/{bo.id}", list(map(id_of, urls))
    problem(maria.post(f"{path}/annul", {"matches": [*matches, id_of(fair)]}), 422, "not_their_match")
    problem(maria.post(f"{path}/annul", {"matches": [*matches, "m0-none"]}), 404, "match_not_found")
    assert played_by(ada, KA) == 3

    def annul():
        return ok(maria.at(maria.url).post(f"{path}/annul", {"matches": matches, "reason": "Cheated"}))

    at_once([annul, annul])
    assert ok(ada.get(f"/v1/stats/players/{ada.id}")) == before
    assert (ada.match(urls[2])["result"]["reason"], played_by(bo, KA)) == ("aborted", 0)
    eventually(lambda: (rating_in_lobby(ada), rating_in_lobby(bo)) == (rating, 1500))
    assert ada.get(f"{urls[0]}/record").content == record
    own = ok(ada.get(f"/v1/me/matches/{matches[0]}"))
    assert (own["annulled"], own["rating"]) == (True, None)
    annul()
    assert [event["match_url"] for event in events(ada, "match_annulled")] == urls
    assert (acts(maria, bo), told(bo, "match_annulled")["game"]) == (["annul"] * 3, KA)

    eventually(lambda: ids(items(maria, f"{path}/matches", limit=2)) == matches[::-1])
    archived = ok(ada.get("/v1/me/export"))["archived_matches"]
    expected = [(False, True), (True, True), (False, True), (False, False)]
    assert [(match["private"], match["annulled"]) for match in archived] == expected


def test_the_status_is_that_of_the_command(maria):
    status = ok(maria.get("/v1/admin/status"))
    assert (status["stores"], status["faults"]) == ({"redis": True, "broker": True, "archive": True}, {})
    assert (status["roles"]["stats"], status["clocks_frozen"]) == (True, False)
    assert {"feed", "chat"} <= {group["stream"] for group in ok(maria.get("/v1/admin/lag"))["groups"]}


def test_a_ban_that_ends_a_long_poll_is_not_taken_for_a_revoked_token(site, maria, ada, bo, backend):
    url = start_match([ada, bo])
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(ada.get, url, after=1, wait=30)
        eventually(lambda: ok(bo.get(f"/v1/matches/{url.rpartition('/')[2]}/presence"))["connected"][0])
        ok(maria.post(f"/v1/admin/players/{ada.id}/ban"))
        problem(waiting.result(), 403, "banned")
    assert eventually(lambda: backend.hooks(ada, "banned"))[0]["data"]["until"] is None
