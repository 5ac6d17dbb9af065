import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from meadhall.errors import Problem
from meadhall.settings import BadSetting
from meadhall.streams import keys, messages
from meadhall_matchmaking.accounts import admin, jwt_login
from meadhall_matchmaking.settings import JwtSettings
from tests.matchmaking.helpers import (
    ISSUERS,
    WALHALLA,
    add_password,
    at_once,
    enter_queue,
    fresh_key,
    holders,
    items,
    open_table,
    own_clock,
    sent,
    settled,
    signed_in,
    table_path,
    ticket_path,
)
from tests.support.people import KA, Person, ok, problem, start_match
from tests.support.transports import over_both
from tests.support.waiting import eventually


def stored_bytes(site):
    return b"".join(file.read_bytes() for file in (site.data / "redis").rglob("*.aof"))


@pytest.mark.parametrize("name", ["李小龍", "می‌خواهم", "👩‍👩‍👧", "x" * 40, "<b>=1+1</b>", "हिन्दी"])
def test_a_name_in_any_script_comes_back_as_given(player, name):
    assert ok(player().get(f"/v1/players/{player(name).id}"))["name"] == name


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 41, "a\0b", "Ada\n", "a\x85b", "\u202eadA", "\u200b", 7, None, ["Ada"]]
)
def test_a_bad_name_is_refused_by_name(player, name):
    assert "name" in problem(player().post("/v1/players", {"name": name}), 422)["errors"]


def test_a_repeated_registration_gives_the_same_token_and_redis_never_holds_it(site, twin):
    key, urls = fresh_key(), [site.url, twin.url] * 4
    replies = at_once([lambda url=url: Person(url).post("/v1/players", {"name": "Ada"}, key) for url in urls])
    (token,) = {ok(reply, 201)["token"] for reply in replies}
    problem(Person(site.url).post("/v1/players", {"name": "Bo"}, key), 422, "idempotency_key_reused")
    stored = stored_bytes(site)
    assert replies[0].json()["id"].encode() in stored
    assert token[-43:].encode() not in stored
    assert key["Idempotency-Key"].encode() not in stored


@pytest.mark.parametrize("key", ["1", "", "00000000-0000-0000-0000-000000000000"])
def test_without_a_token_the_key_must_be_a_random_uuid(player, key):
    problem(player().post("/v1/players", {"name": "Ada"}, {"Idempotency-Key": key}), 422, "invalid_idempotency_key")


def test_a_guest_adds_a_password_and_signs_in_on_another_device(site, twin, ada):
    assert ok(ada.get("/v1/me"))["guest"] is True
    credentials = add_password(ada, "mot de passe très long")
    phone = signed_in(
        twin.url, username=credentials["username"].upper(), password="mot de passe tre\u0300s long", label="Phone"
    )
    assert ok(phone.get("/v1/me")) == ok(ada.get("/v1/me"))
    assert ok(phone.get("/v1/me"))["guest"] is False
    assert [(token["label"], token["current"]) for token in items(phone, "/v1/tokens")] == [
        (None, False),
        ("Phone", True),
    ]
    assert b"$argon2id$" in stored_bytes(site)
    assert b"mot de passe" not in stored_bytes(site)
    for wrong in ({"password": "another"}, {"username": "nobody"}):
        problem(Person(site.url).post("/v1/tokens", credentials | wrong), 401, "wrong_credentials")


def test_one_username_goes_to_one_player(player, twin):
    people, body = [player("A"), player("B").at(twin.url), player("C")], {"username": "Freyja", "password": "x" * 8}
    replies = at_once([lambda one=one: one.request("PUT", "/v1/me/password", json=body) for one in people])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]


def test_changing_a_password_takes_the_old_one_and_signs_other_devices_out(site, ada):
    old = add_password(ada)
    phone, new = signed_in(site.url, **old), old | {"password": "battery staple"}
    add_password(ada)  # a repeat changes nothing
    ok(phone.get("/v1/me"))
    problem(ada.request("PUT", "/v1/me/password", json=new), 403, "wrong_password")
    ok(ada.request("PUT", "/v1/me/password", json=new | {"current_password": old["password"]}))
    problem(phone.get("/v1/me"), 401, "invalid_token")
    problem(Person(site.url).post("/v1/tokens", old), 401)
    assert signed_in(site.url, **new).id == ok(ada.get("/v1/me"))["id"]


@over_both
def test_a_revoked_token_stops_working_everywhere_and_its_streams_close(site, twin, ada, bo, transport):
    phone, match_url = signed_in(site.url, **add_password(ada)), start_match([ada, bo])
    device = phone.at(site.url, transport)
    streams = [device.at(twin.url).stream("/v1/me/events"), device.stream(f"{match_url}/events")]
    for stream in streams:
        next(stream)
    bo.act(bo.match(match_url))
    stepped = device.act(device.match(match_url), "step")
    assert bo.delete(f"/v1/tokens/{phone.token_id}").status_code == 204
    ok(phone.get("/v1/me"))  # it was not Bo's to revoke
    assert [ada.delete(f"/v1/tokens/{phone.token_id}").status_code for _ in range(2)] == [204, 204]
    for stream in streams:
        list(stream)
    problem(phone.at(twin.url).get("/v1/me"), 401, "invalid_token")
    problem(phone.get(match_url), 401, "invalid_token")
    problem(device.answer(stepped, {"type": "end_turn"}), 401, "invalid_token")
    problem(device.listen("/v1/me/events"), 401, "invalid_token")
    assert ada.match(match_url)["version"] == stepped["version"]
    assert len(items(ada, "/v1/tokens")) == 1


def test_a_new_name_and_the_mark_of_a_program_show_in_matches(player, ada):
    robot = player("Robot", is_bot=True)
    table, match_url = open_table(robot), start_match([ada, robot])
    ok(robot.request("PATCH", "/v1/me", json={"name": "Marvin"}))
    shown = {"player": robot.id, "name": "Marvin", "is_bot": True}
    assert ada.match(match_url)["seats"][1] == shown
    assert ok(ada.get(table_path(table)))["seats"][0] == shown
    assert items(ada, "/v1/me/matches")[0]["seats"][1] == shown


def test_a_deleted_account_leaves_only_its_matches(site, player, bo):
    leaver = player("Sigrún the Leaver")
    credentials, match_url, clock = add_password(leaver), start_match([leaver, bo]), own_clock()
    hosted, joined = open_table(leaver), open_table(bo, ["me", "open", "open"], WALHALLA)
    ok(leaver.post(table_path(joined, "join")))
    enter_queue(leaver, clock)

    assert leaver.delete("/v1/me").status_code == 204
    problem(leaver.get("/v1/me"), 401)
    problem(player().post("/v1/tokens", credentials), 401)
    match = bo.match(match_url)
    assert (match["seats"][0]["name"], match["result"]["ranks"]) == ("Deleted player", [2, 1])
    assert ok(bo.get(table_path(hosted)))["status"] == "cancelled"
    assert holders(ok(bo.get(table_path(joined)))) == [bo.id, None, None]
    assert enter_queue(bo, clock)["status"] == "waiting"
    ok(bo.request("PUT", "/v1/me/password", json=credentials))  # the username is free again

    def export():
        return bo.get("/v1/stats/matches", player=bo.id, format="csv").text

    eventually(lambda: "Deleted player" in export())
    assert "Leaver" not in export()


def test_a_jwt_gives_one_player_for_each_issuer_and_subject(site, twin, backend):
    token = backend.jwt(sub="user-1", name="\u202eAda\n" + "x" * 50)
    first, second = at_once([lambda url=url: signed_in(url, jwt=token) for url in (site.url, twin.url)])
    assert first.id == second.id
    assert ok(first.get("/v1/me"))["name"] == "Ada" + "x" * 37
    assert signed_in(site.url, jwt=backend.jwt(sub="user-1", iss=ISSUERS[1])).id != first.id
    assert signed_in(site.url, jwt=backend.jwt(sub="user-2")).id != first.id
    problem(first.request("PUT", "/v1/me/password", json={"username": "u", "password": "x" * 8}), 403, "external_login")
    first.delete("/v1/me")
    assert signed_in(site.url, jwt=token).id != first.id


def test_a_jwt_that_the_login_did_not_issue_for_us_is_refused(player, backend):
    claims = jwt.decode(backend.jwt(), options={"verify_signature": False})
    for token in (
        backend.jwt(key=ec.generate_private_key(ec.SECP256R1())),
        backend.jwt(exp=time.time() - 60),
        backend.jwt(exp=None),
        backend.jwt(iss="https://login.example"),
        backend.jwt(aud="mail"),
        backend.jwt(sub=None),
        backend.jwt(sub=""),
        jwt.encode(claims, None, "none", {"kid": "first"}),
        jwt.encode(claims, "k" * 32, "HS256", {"kid": "first"}),
        jwt.encode(claims, backend.key, "ES256", {"kid": "second"}),
        "not.a.jwt",
    ):
        problem(player().post("/v1/tokens", {"jwt": token}), 401, "invalid_jwt")


@over_both
def test_a_ban_shuts_a_player_out_until_it_is_lifted(site, ada, bo):
    table, ticket, match_url = open_table(ada), enter_queue(ada, own_clock()), start_match([ada, bo])
    bo.act(bo.match(match_url))
    stepped = ada.act(ada.match(match_url), "step")
    streams = [ada.stream(path) for path in ("/v1/me/events", f"{match_url}/events")]
    assert admin.set_banned(site.store, "p-nobody", True) is None
    assert admin.set_banned(site.store, ada.id, True).banned is False
    assert settled(bo, table_path(table))["status"] == "cancelled"
    eventually(lambda: ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}).json().get("code") == "banned")
    for stream in streams:
        list(stream)
    problem(ada.answer(stepped, {"type": "end_turn"}), 403, "banned")
    problem(ada.listen("/v1/me/events"), 403, "banned")
    admin.set_banned(site.store, ada.id, False)
    eventually(lambda: ada.get("/v1/me").ok)
    assert ok(ada.get(ticket_path(ticket)))["status"] == "cancelled"


def test_every_identity_can_be_announced_again(site, ada):
    def announcements():
        return [one for one in sent(site.store, keys.LOBBY_EVENTS, messages.PlayerChanged) if one.player == ada.id]

    before = announcements()
    assert admin.announce_identities(site.store) == len(site.store.redis.keys(keys.identity("*")))
    assert [(one.revision, one.name) for one in announcements()[len(before) :]] == [(before[-1].revision, "Ada")]


def test_a_login_may_be_known_by_a_public_key_in_a_file(backend, tmp_path):
    pem = backend.key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    (file := tmp_path / "login.pem").write_bytes(pem)
    settings = JwtSettings(jwt_issuers=ISSUERS, jwt_audience="games", jwt_public_key_file=str(file))
    assert jwt_login.claims_of(settings, backend.jwt(sub="7"))["sub"] == "7"
    for key in (ec.generate_private_key(ec.SECP256R1()), rsa.generate_private_key(65537, 2048)):
        claims = jwt.decode(backend.jwt(), options={"verify_signature": False})
        with pytest.raises(Problem, match="refused"):
            jwt_login.claims_of(settings, jwt.encode(claims, key, "RS256" if key.key_size == 2048 else "ES256"))
    with pytest.raises(BadSetting, match="exactly one"):
        JwtSettings(jwt_issuers=ISSUERS)
