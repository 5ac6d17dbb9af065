"""A match over HTTP, read in several languages at once."""

import pytest

from tests.support.people import KA, ok, start_match

WORDS = ("label", "text")


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(inner) for key, inner in value.items() if key not in WORDS}
    return list(map(without_words, value)) if isinstance(value, list) else value


def test_only_the_words_of_a_match_change_with_the_language(king, url):
    replies = [king.get(url, {"Accept-Language": language}) for language in ("en", "fr-CH, de;q=0.9", "de")]
    assert [reply.headers["Content-Language"] for reply in replies] == ["en", "fr", "de"]
    assert all({"Accept-Language", "Authorization"} <= set(reply.headers["Vary"].split(", ")) for reply in replies)
    english, french, german = map(ok, replies)
    assert without_words(english) == without_words(french) == without_words(german)
    assert [match["actions"][-1]["label"] for match in (english, french, german)] == [
        "End the turn",
        "Terminer le tour",
        "Zug beenden",
    ]


def test_a_copy_in_one_language_is_no_answer_for_another(person, url):
    spectator = person()  # who is shown no label, so the bodies are equal
    had = {"If-None-Match": spectator.get(url, lang="fr").headers["ETag"]}
    assert [spectator.get(url, had, lang=language).status_code for language in ("fr", "de")] == [304, 200]


@pytest.mark.parametrize(
    ("header", "query", "language"),
    [("fr", {"lang": "de"}, "de"), ("fr", {"lang": "es"}, "en"), ("fr;q=x", {}, "en"), ("de", {"lang": ""}, "de")],
)
def test_the_query_wins_over_the_header_and_neither_is_ever_refused(person, header, query, language):
    reply = person().get(f"/v1/games/{KA}", {"Accept-Language": header}, **query)
    assert (reply.status_code, reply.headers["Content-Language"]) == (200, language)


def test_two_seats_hear_one_version_each_in_their_own_language(person):
    ada, odd = person("Ada"), person("{who} <b>")
    url = start_match([ada, odd])
    french, german = ada.stream(f"{url}/events", after=1, lang="fr"), odd.stream(f"{url}/events", after=1, lang="de")
    odd.act(odd.match(url), "choose_assassins")
    ok(odd.post(f"{url}/resign"))
    last = [[event["text"] for event in list(stream)[-1][1]["events"]] for stream in (french, german)]
    assert last == [["{who} <b> abandonne.", "Ada gagne."], ["{who} <b> gibt auf.", "Ada gewinnt."]]


def test_a_bot_s_name_is_translated_in_texts_alone(king):
    url = start_match([king, "bot:easy"])
    king.act(king.next_turn(url), "end_turn")
    assert ok(king.post(f"{url}/resign?lang=de"))["names"] == ["Ada", "Easy bot"]
    assert ok(king.get(f"{url}/events", lang="de"))["items"][-1]["events"][-1]["text"] == "Bot (leicht) gewinnt."
