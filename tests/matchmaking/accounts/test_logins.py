"""JWTs shaped like those of Auth0, Google and Apple, from key sets on loopback."""

import pytest

from meadhall.errors import Unauthenticated
from meadhall.players.directory import read_identity
from meadhall.settings import BadSetting
from meadhall.streams.store import Unavailable
from meadhall_matchmaking.accounts import identities, jwt_login
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.repairs import Repairer
from meadhall_matchmaking.settings import JwtSettings
from meadhall_matchmaking.storage import lobby_keys
from tests.matchmaking.bare_lobby import BareLobby
from tests.matchmaking.helpers import ISSUERS, Backend
from tests.support.stack import as_environment, free_port

GOOGLE, BARE_GOOGLE, APPLE = "https://accounts.google.com", "accounts.google.com", "https://appleid.apple.com"
ADDRESS = "ada.l@example.com"


def logins(**settings):
    return JwtSettings.load(as_environment({"jwt_audience": "games", **settings}))


@pytest.fixture
def lobby(store, backend):
    bare = BareLobby(store)
    bare.logins = logins(jwt_issuers=f"{ISSUERS[0]},{GOOGLE}", jwt_jwks_url=f"{backend.url}/keys")
    return bare


def sign_in(lobby, token):
    return read_identity(lobby.store, lobby.transact(jwt_login.check(lobby, token)))


def as_the_last_release_stored(lobby, name, subject, issuer=ISSUERS[0]):
    def work(tx):
        player = identities.register(tx, name)
        tx.put(lobby_keys.account(player), Account(issuer=issuer, subject=subject))
        tx.put(lobby_keys.subject(issuer, subject), player)
        return player

    return lobby.transact(work)


@pytest.mark.parametrize(
    ("claim", "claims", "shown"),
    [
        ("name", {"name": ADDRESS, "nickname": "ada.l"}, "Player"),
        ("name", {"name": f"Ada <{ADDRESS}>"}, "Player"),
        ("name", {"name": "a" * 50 + ADDRESS}, "Player"),
        ("name", {"name": "ada\uff20example.com"}, "Player"),
        ("name", {"name": "Ada.L", "email": ADDRESS}, "Player"),
        ("email", {"email": ADDRESS}, "Player"),
        ("nickname", {"name": ADDRESS, "nickname": "ada.l"}, "Player"),
        ("nickname", {"name": ADDRESS, "nickname": "Countess"}, "Countess"),
        ("name", {"name": "Ada Lovelace", "email": ADDRESS}, "Ada Lovelace"),
        ("name", {"name": "M@x"}, "M@x"),
    ],
)
def test_no_address_becomes_a_name(lobby, backend, claim, claims, shown):
    lobby.logins = logins(jwt_issuers=ISSUERS[0], jwt_jwks_url=f"{backend.url}/keys", jwt_name_claim=claim)
    assert sign_in(lobby, backend.jwt(**claims)).name == shown


def test_addresses_that_became_names_earlier_are_hidden_unless_the_player_typed_them(lobby, backend):
    stored = (ADDRESS, "a" * 36 + "@exa", "ada.l", "Ada", "Bo")
    players = [as_the_last_release_stored(lobby, name, name) for name in stored] + [lobby.register(ADDRESS)]
    lobby.transact(lambda tx: identities.rename(tx, players[4], "bo@example.com"))
    Repairer(lobby).step()
    shown = [read_identity(lobby.store, player).name for player in players]
    assert shown == ["Player", "Player", "ada.l", "Ada", "bo@example.com", ADDRESS]
    shown = [sign_in(lobby, backend.jwt(sub=name, name=name, email=ADDRESS)).name for name in stored[2:]]
    assert shown == ["Player", "Ada", "bo@example.com"]


def test_both_of_googles_issuers_lead_to_one_player(lobby, backend):
    def players(subject):
        return {sign_in(lobby, backend.jwt(iss=issuer, sub=subject)).id for issuer in (BARE_GOOGLE, GOOGLE)}

    assert len(players("new")) == 1
    for issuer in (GOOGLE, BARE_GOOGLE):
        stored = as_the_last_release_stored(lobby, "Ada", issuer, issuer)
        assert players(issuer) == {stored}
        lobby.erase(stored)
        assert len(players(issuer) - {stored}) == 1
    twins = {as_the_last_release_stored(lobby, "Ada", "twice", issuer) for issuer in (BARE_GOOGLE, GOOGLE)}
    assert players("twice") < twins


@pytest.mark.parametrize("issuers", [f"{GOOGLE},{APPLE}", f"{GOOGLE},{BARE_GOOGLE},{APPLE}"])
def test_each_login_has_its_own_keys_and_there_may_be_several_audiences(backend, issuers):
    with Backend() as apple:
        urls = f"{backend.url}/keys?a=1,2, {apple.url}/keys"
        settings = logins(jwt_issuers=issuers, jwt_jwks_url=urls, jwt_audience="web, com.example.app")
        for login, issuer, audience in ((backend, BARE_GOOGLE, "web"), (apple, APPLE, "com.example.app")):
            assert jwt_login.claims_of(settings, login.jwt(iss=issuer, aud=audience))["iss"] == issuer
        for login, issuer, audience in ((backend, APPLE, "web"), (apple, GOOGLE, "web"), (apple, APPLE, "other")):
            with pytest.raises(Unauthenticated):
                jwt_login.claims_of(settings, login.jwt(iss=issuer, aud=audience))


def test_key_sets_that_do_not_pair_with_the_issuers_are_refused(backend):
    with pytest.raises(BadSetting, match="MEADHALL_JWT_JWKS_URL must have one URL, or one for each"):
        logins(jwt_issuers=APPLE, jwt_jwks_url=f"{backend.url}/a,{backend.url}/b")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, r"cannot be fetched \(ConnectionError\)"),
        ((404, b""), "answers 404"),
        ((200, b"<html>"), "is not JSON"),
        ((200, b"[]"), "holds no usable key"),
        ((200, b'{"keys": []}'), "holds no usable key"),
    ],
)
def test_a_key_set_that_cannot_be_read_names_the_cause(answer, cause):
    with Backend() as broken:
        broken.instead_of_keys, port = answer, broken.server_port if answer else free_port()
        settings = logins(jwt_issuers=ISSUERS[0], jwt_jwks_url=f"http://me:secret@127.0.0.1:{port}/broken")
        with pytest.raises(Unavailable, match=f"JWKS_URL at 127.0.0.1:{port}/broken {cause}") as raised:
            jwt_login.claims_of(settings, broken.jwt())
    assert raised.value.__cause__ is not None
