import uuid

import pytest
from marshmallow import Schema, ValidationError, fields, validate

from meadhall.web.problems import body_of
from meadhall.web.validation import invalid
from tests.support.people import KA, offered, ok, problem
from tests.support.transports import over_both

NBSP = "\u00a0"
TABLE = {"game": KA, "seats": ["me", "open"]}
WRONG_CALLS = [
    ("GET", "/nowhere", None),
    ("PUT", "/v1/games", None),
    ("GET", "/v1/games/chess", None),
    ("GET", "/v1/me/socket", None),
    ("GET", "/v1/me/events?after=x&wait=nan&limit=0", None),
    ("GET", "/v1/tables?cursor=x&live=maybe&players=many&colour=red", None),
    ("GET", f"/v1/games/{KA}/matches/m-none", None),
    ("GET", "/v1/stats/leaderboard", None),
    ("GET", "/v1/stats/sides?players=0&rated=maybe&components=x&since=then", None),
    ("GET", f"/v1/stats/sides?game={KA}&option=colour=red", None),
    ("GET", "/v1/stats/charts/pie.svg", None),
    ("POST", "/v1/players", {"name": " ", "is_bot": 1}),
    ("POST", "/v1/players", {"name": "x" * 70_000}),
    ("POST", "/v1/players", []),
    ("PATCH", "/v1/me", {"name": None, "language": "tlh"}),
    ("POST", "/v1/tables", {"game": 1, "seats": "me", "options": [], "clock": 5}),
    ("POST", "/v1/tables", TABLE | {"seats": ["me"] * 2}),
    ("POST", "/v1/tables", TABLE | {"seats": ["me"]}),
    ("POST", "/v1/tables", TABLE | {"options": {"map": "nowhere"}}),
    ("POST", "/v1/tables/t-none/join", None),
]
ENGLISH_WORDS = {"the", "is", "be", "must", "not", "no", "allowed", "there", "field", "valid", "of", "takes"}


def test_only_the_detail_changes_with_the_language(king):
    for method, path, body in WRONG_CALLS:
        replies = {one: king.request(method, path, {"Accept-Language": one}, json=body) for one in ("en", "fr", "de")}
        bodies = {language: reply.json() for language, reply in replies.items()}
        details = {language: body.pop("detail") for language, body in bodies.items()}
        assert bodies["en"] == bodies["fr"] == bodies["de"], path
        assert [reply.headers["Content-Language"] for reply in replies.values()] == list(replies), path
        for language in ("fr", "de"):
            assert not ENGLISH_WORDS & set(details[language].lower().replace(":", " ").split()), details[language]


def test_a_bad_field_is_named_in_whole_sentences(person):
    french, german = (problem(person().post(f"/v1/players?lang={one}", {"nom": "Ada"}), 422) for one in ("fr", "de"))
    assert french["errors"] == {"name": "Missing data for required field.", "nom": "Unknown field."}
    assert french["detail"] == (
        f"Vérifiez le champ «{NBSP}name{NBSP}». Il est obligatoire. Vérifiez le champ «{NBSP}nom{NBSP}». "
        f"Il est inconnu. Les champs admis sont{NBSP}: name, is_bot."
    )
    assert german["detail"].startswith("Prüfe das Feld „name“. Es muss angegeben werden. ")


def test_a_message_that_no_catalogue_knows_stays_as_it_is():
    class Outside(Schema):
        size = fields.Integer(validate=validate.Range(1, 3, error="Too {{big}}."))

    with pytest.raises(ValidationError) as caught:
        Outside().load({"size": 9})
    assert body_of(invalid(caught.value.messages), "de")["detail"] == "Prüfe das Feld „size“. Too {big}."


@over_both
def test_the_referee_refuses_in_the_movers_language(king, url):
    match = king.match(url)
    stale = match | {"decision": "other"}
    refusals = [king.speaking(one).answer(stale, offered(match)) for one in ("de", "en")]
    assert [problem(one, 409, "stale_decision")["detail"] for one in refusals] == [
        "Diese Entscheidung steht für diesen Platz gerade nicht an. Lade die Partie neu.",
        "That decision is not the one put to this seat now. Fetch the match again.",
    ]


def test_what_another_service_refuses_is_told_in_the_callers_language(king, url):
    fork = {"match": url.rpartition("/")[2], "version": 1}
    refusal = problem(king.post("/v1/tables?lang=fr", TABLE | {"fork": fork}), 409, "match_running")
    assert refusal["detail"] == "Seule une partie terminée peut être reprise."


def test_a_repeat_may_come_in_another_language(king):
    key = {"Idempotency-Key": str(uuid.uuid4())}
    first, again = (king.post(f"/v1/tables?lang={language}", TABLE, key) for language in ("fr", "de"))
    assert (ok(again, 201), again.headers["Content-Language"]) == (ok(first, 201), "de")
    refusal = problem(king.post("/v1/tables?lang=de", TABLE | {"rated": True}, key), 422)
    assert refusal["detail"] == "Dieser Idempotency-Key wurde zuerst mit einem anderen Inhalt gesendet."
    ok(king.post(f"/v1/tables/{first.json()['id']}/leave"))
