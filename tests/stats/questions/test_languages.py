import re
from xml.etree import ElementTree

import pytest

from meadhall.analysis import findings
from meadhall.analysis.estimates import NO_SUMS, mean, rate
from meadhall.engine.registry import load_game
from meadhall.translations.descriptions import description_of
from meadhall.translations.languages import translator
from meadhall_stats.charts import CHARTS
from meadhall_stats.words import Words
from tests.stats.tallies import KA, WALHALLA

NBSP, THIN = "\u00a0", "\u202f"


def texts_of(hall, chart, **query):
    reply = hall.get(f"/charts/{chart}.svg", **query)
    assert reply.status_code == 200, reply.text
    return [node.text or "" for node in ElementTree.fromstring(reply.content).iter("{http://www.w3.org/2000/svg}text")]


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(inner) for key, inner in value.items() if key not in ("title", "label")}
    return list(map(without_words, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("path", ["/sides", "/picks", "/points", "/series", "/lengths", "/changes"])
def test_only_titles_and_labels_change_with_the_language(hall, path):
    english, french = (hall.ask(path, game=KA, lang=language) for language in ("en", "fr"))
    assert without_words(english) == without_words(french)


def test_titles_and_labels_are_the_games_own_words(hall):
    game = load_game(WALHALLA)
    words = description_of(game, translator("de", game))
    titles, labels = {figure.key: figure.title for figure in words["figures"]}, words["labels"]

    def ask(path, **query):
        return hall.ask(path, game=WALHALLA, lang="de", **query)

    (overview,) = [one for one in hall.ask("/games", lang="de")["items"] if one["id"] == WALHALLA]
    points = ask("/points")
    assert {figure["key"]: figure["title"] for figure in overview["figures"]} == titles
    assert points["score"]["title"] == "Punkte"
    assert all(source["title"] == titles[source["key"]] for source in points["points"] + points["numbers"])
    assert all(side["label"] == labels["sides"][side["side"]] for side in ask("/sides")["items"][0]["sides"])
    shifts = {(one["measure"], one["key"]): one["title"] for one in ask("/changes", by="components")["shifts"]}
    assert shifts["leaving", "resignation"] == "Jemand hat aufgegeben"
    assert all(shifts["side_wins", side] == labels["sides"][side] for kind, side in shifts if kind == "side_wins")
    endings = {one["name"]: one["label"] for one in hall.ask("/lengths", lang="fr")["endings"]}
    assert endings["resignation"] == "La partie s'est terminée par un abandon."


def test_steps_and_kinds_of_action_are_in_the_games_own_words(hall):
    assert {"Tour du roi", "Terminer le tour"} <= set(texts_of(hall, "plays", game=KA, lang="fr"))
    assert "Zug des Königs" in texts_of(hall, "steps", game=KA, lang="de")
    left_at = hall.ask("/lengths", game=KA, lang="fr")["resignations"]["steps"]
    in_french = {
        "choosing_assassins": "Choix des assassins",
        "kings_turn": "Tour du roi",
        "citizens_turn": "Tour des citoyens",
    }
    assert left_at
    assert all(step["label"] == in_french[step["name"]] for step in left_at)


def test_a_game_that_is_not_installed_keeps_its_identifiers():
    found = findings.Sides(1, 0.5, [findings.Side("north", rate(1, 1), mean(NO_SUMS), mean(NO_SUMS))], [])
    assert Words("fr", None).sides(found).sides[0].label == "north"


def test_no_chart_has_english_in_it_or_a_text_cut_short(hall, history):
    for chart in CHARTS:
        query = {"game": KA} | ({"player": history.ada} if chart == "rating" else {})
        for language in ("fr", "de"):
            texts = " ".join(texts_of(hall, chart, lang=language, **query))
            assert not re.search(r"(?i)\b(the|with|of|and|matches|players|winners|yet|within|day)\b|…", texts), texts


def test_charts_write_numbers_and_days_as_the_language_does(hall):
    def has(pattern, chart, language):
        return any(re.fullmatch(pattern, text) for text in texts_of(hall, chart, game=KA, lang=language))

    assert has(r"\d+\.\d%", "endings", "en")
    assert has(rf"\d+,\d[{NBSP}{THIN}]%", "endings", "fr")
    assert has("2026-01-01", "activity", "en")
    assert has(r"1 janv\. 2026", "activity", "fr")
    assert has(r"01\.01\.2026", "activity", "de")


def test_an_export_is_the_same_in_every_language(hall):
    asked_in_french = hall.get("/exports/seats", lang="fr")
    assert asked_in_french.content == hall.get("/exports/seats").content
    assert asked_in_french.headers["Content-Language"] == "en"
