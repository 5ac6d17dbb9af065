"""A player's own language, for what is sent to them unasked."""

import json

from meadhall_matchmaking.storage import lobby_keys
from tests.matchmaking.helpers import give_rating
from tests.support.people import ok, problem
from tests.support.transports import over_both
from tests.support.waiting import eventually

RATED = {"en": "Your rating has changed.", "fr": "Votre classement a changé.", "de": "Deine Wertung hat sich geändert."}


def change(person, **fields):
    return person.request("PATCH", "/v1/me", json=fields)


def test_a_language_is_chosen_alone_or_with_a_name_and_taken_back(ada):
    def me(reply):
        assert ok(reply) == ok(ada.get("/v1/me"))
        return reply.json()["name"], reply.json()["language"]

    assert me(ada.get("/v1/me")) == ("Ada", None)
    assert me(change(ada, language="fr")) == ("Ada", "fr")
    assert me(change(ada, name="Adèle")) == ("Adèle", "fr")
    assert me(change(ada, name="Adele", language="de")) == ("Adele", "de")
    for wrong in ("tlh", "", "FR", "en-XA"):
        refusal = problem(change(ada, name="Other", language=wrong), 422, "invalid_request")
        assert refusal["errors"]["language"].startswith("Must be one of: en, ")
    assert problem(change(ada), 422)["errors"].keys() == {"name"}
    assert me(change(ada, language=None)) == ("Adele", None)


def test_the_account_is_stored_as_before_and_deleting_it_takes_the_language(site, ada):
    redis = site.store.redis
    before = redis.get(lobby_keys.account(ada.id))
    ok(change(ada, language="fr"))
    assert (redis.get(lobby_keys.account(ada.id)), redis.exists(lobby_keys.language(ada.id))) == (before, 1)
    assert ada.delete("/v1/me").status_code == 204
    assert not redis.exists(lobby_keys.language(ada.id))


@over_both
def test_events_are_in_the_players_language_unless_the_request_names_one(site, ada):
    ok(change(ada, language="fr"))
    give_rating(site, ada, 1600)
    for headers, query, language in [
        ({}, {}, "fr"),
        ({"Accept-Language": "*"}, {}, "fr"),
        ({"Accept-Language": "de"}, {}, "de"),
        ({"Accept-Language": "es"}, {}, "en"),
        ({}, {"lang": "en"}, "en"),
    ]:
        listed, stream = (
            ada.get("/v1/me/events", headers, wait=30, **query),
            ada.listen("/v1/me/events", headers, **query),
        )
        assert (listed.headers["Content-Language"], stream.headers["Content-Language"]) == (language, language)
        assert ok(listed)["items"][0]["text"] == next(ada._messages_of(stream))[1]["text"] == RATED[language]


def test_a_webhook_has_the_players_language_and_its_text(site, backend, ada, bo, cy):
    ok(change(ada, language="de"))
    site.store.redis.set(lobby_keys.language(cy.id), json.dumps("es"))  # as after its catalogue was taken away
    for person in (ada, bo, cy):
        give_rating(site, person, 1600)
    for person, language in ((ada, "de"), (bo, "en"), (cy, "en")):
        (hook,) = eventually(lambda person=person: backend.hooks(person, "rating_changed"))
        sent = json.loads(hook["body"])
        assert (sent["language"], sent["text"]) == (language, RATED[language])
    assert cy.get("/v1/me/events").headers["Content-Language"] == "en"
