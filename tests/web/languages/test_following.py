"""The language lasts for as long as somebody follows a match."""

import pytest

from meadhall.client import ApiError, Client
from tests.support.people import ok
from tests.support.transports import over_both
from tests.support.waiting import eventually

RESIGNS = {"en": "Bo resigns.", "fr": "Bo abandonne.", "de": "Bo gibt auf."}


@over_both
def test_streams_of_one_match_each_keep_their_language(king, rebel, url):
    streams = {
        "fr": king.stream(f"{url}/events", {"Accept-Language": "fr-CA, en;q=0.5"}, after=2),
        "de": king.stream(f"{url}/events", {"Accept-Language": "fr"}, after=2, lang="de"),
        "en": king.stream(f"{url}/events", after=2),
    }
    ok(rebel.post(f"{url}/resign"))
    assert {language: next(stream)[1]["events"][0]["text"] for language, stream in streams.items()} == RESIGNS
    polled = king.get(f"{url}/events", after=2, wait=30, lang="fr")
    assert (ok(polled)["items"][0]["events"][0]["text"], polled.headers["Content-Language"]) == (RESIGNS["fr"], "fr")


def test_the_next_page_is_in_the_same_language(king, url):
    next_page = eventually(lambda: ok(king.get("/v1/me/events", limit=1, lang="de"))["next"])
    assert ok(king.get(next_page))["items"][0]["text"] == "Du bist am Zug."


def test_a_deleted_player_has_no_english_name_in_a_text(king, rebel, url):
    assert rebel.delete("/v1/me").status_code == 204

    def text():
        return ok(king.get(f"{url}/events", after=2, wait=30, lang="fr"))["items"][0]["events"][0]["text"]

    eventually(lambda: text() == "Joueur supprimé abandonne.")
    assert king.match(url, lang="fr")["names"] == ["Ada", "Deleted player"]


def test_a_malformed_wish_gets_english(king):
    wishes = ["fr;q=high", ";;,=", "fr\tde", "é", "fr," * 300, "{0}", "../fr", "fr;q=0"]
    replies = [king.get("/v1/me/events", {"Accept-Language": wish}) for wish in wishes]
    replies += [king.get("/v1/me/events", {"Accept-Language": "fr"}, lang=wish) for wish in wishes]
    replies += [king.get(f"/v1/stats/lengths?{query}") for query in ("lang", "lang=%ff%00", "lang=x&lang=y")]
    assert {(reply.status_code, reply.headers["Content-Language"]) for reply in replies} == {(200, "en")}


@pytest.mark.parametrize("sockets", [False, True])
def test_the_python_client_takes_a_language(stack, king, rebel, url, sockets):
    with Client(stack.url, king.token, sockets=sockets, language="de") as client:
        match = client.match(url)
        with pytest.raises(ApiError, match="Lade die Partie neu"):
            client.act(match | {"decision": "other"}, match["actions"][0])
        ok(rebel.post(f"{url}/resign"))
        assert next(client.versions(url, after=2))["events"][0]["text"] == RESIGNS["de"]
