import pytest
from hypothesis import given
from hypothesis import strategies as st

from meadhall.engine import Who, capitalised, either, in_words, say, say_count, say_in, sentences, term, with_commas
from meadhall.text.phrases import render
from meadhall.translations.languages import translator
from meadhall.translations.pseudo import PSEUDO
from tests.translations.catalogues import entries_for, translator_for, write_catalogue

CARDS = ("{count} card", "{count} cards")
AXE, SHIELD, SWORD = say("axe"), say("shield"), say("sword")


def cards(count):
    return say_count(*CARDS, count=count)


@pytest.fixture
def speak(tmp_path):
    def in_language(language, translations, rule=None):
        write_catalogue(tmp_path, language, entries_for(translations), rule)
        return translator_for(tmp_path, language)

    return in_language


@pytest.mark.parametrize(
    ("phrase", "english"),
    [
        (cards(0), "0 cards"),
        (cards(1), "1 card"),
        (say_count(*CARDS).filled(count=1), "1 card"),
        (cards(1).filled(count=2), "2 cards"),
        (say_in("verb", "Hold {space}", space="A1"), "Hold A1"),
        (term("{who} & {0}"), "{who} & {0}"),
        (either([AXE, SHIELD, SWORD]), "axe, shield or sword"),
        (with_commas([AXE, SHIELD]), "axe, shield"),
        (sentences([say("Go."), say("Stop.")]), "Go. Stop."),
        (capitalised([AXE, Who(0)]), "Axe and ada"),
        (say("{items}", items=[]), "nothing"),
    ],
)
def test_english_needs_no_catalogue(phrase, english):
    assert render(phrase, ["ada"]) == english


@pytest.mark.parametrize(
    ("language", "forms", "by_count"),
    [
        ("fr", ["{count} carte", "{count} cartes"], {0: "0 carte", 1: "1 carte", 2: "2 cartes", 201: "201 cartes"}),
        ("de", ["eine Karte", "{count} Karten"], {0: "0 Karten", 1: "eine Karte", 101: "101 Karten"}),
        ("pl", ["karta", "karty", "kart"], {1: "karta", 3: "karty", 5: "kart", 1012: "kart", 1022: "karty"}),
    ],
)
def test_the_catalogue_s_own_rule_chooses_the_plural(speak, language, forms, by_count):
    reader = speak(language, {CARDS: forms})
    assert {count: reader.render(cards(count)) for count in by_count} == by_count


def test_a_game_s_tool_may_know_more_plural_forms_than_the_server_s(speak):
    rule = "nplurals=3; plural=(n != 0 && n % 1000000 == 0 ? 0 : n <= 1 ? 1 : 2);"
    reader = speak("fr", {CARDS: ["de cartes", "carte", "cartes"]}, rule)
    assert [reader.render(cards(count)) for count in (0, 1, 2)] == ["carte", "carte", "cartes"]


def test_a_sentence_asks_its_values_for_a_case(speak):
    reader = speak(
        "de",
        {
            "With {things}.": "{things:dat,cap} geht es.",
            "axe": "die Axt|dat=der Axt",
            "shield": "Schilde|dat=",
            CARDS: ["eine Karte|dat=einer Karte", "{count} Karten|dat="],
        },
    )
    things = [AXE, SHIELD, either([cards(1), cards(2)])]
    assert (
        reader.render(say("With {things}.", things=things)) == "Der Axt, Schilde und einer Karte oder 2 Karten geht es."
    )
    assert reader.gaps == set()


def test_a_word_agrees_with_a_value_s_gender(speak):
    broken = "Le {thing} est {thing:gender?f=brisée,m=brisé}."
    reader = speak("fr", {"The {thing} breaks.": broken, "sword": "épée|gender=f", "shield": "bouclier|gender=m"})
    said = [reader.render(say("The {thing} breaks.", thing=thing)) for thing in (SWORD, SHIELD)]
    assert said == ["L'épée est brisée.", "Le bouclier est brisé."]


@pytest.mark.parametrize(
    "whose", ["d'Ada", "d'Émile", "d'Œdipe", "d'Yves", "d'ida", "de Yann", "de Bruno", "de Hugo", "de 8", "de 李"]
)
def test_a_word_is_elided_before_a_vowel(speak, whose):
    name = whose.removeprefix("d'").removeprefix("de ")
    reader = speak("fr", {"{who}'s turn": "Le tour de {who}", "Attack {who}": "Une horde {who}"})
    assert reader.render(say("{who}'s turn", who=Who(0)), [name]) == f"Le tour {whose}"
    assert reader.render(say("Attack {who}", who=Who(0)), [name]) == f"Une horde {name}"


def test_a_word_may_say_whether_it_elides(speak):
    reader = speak("fr", {"of {thing}": "de {thing}", "Homer": "Homère|elides=yes", "eleven": "onze|elides=no"})
    assert [reader.render(say("of {thing}", thing=term(one))) for one in ("Homer", "eleven")] == ["d'Homère", "de onze"]


@pytest.mark.parametrize(("language", "written"), [("fr", "12\u202f345,5 0,5 Ada"), ("de", "12.345,5 0,5 Ada")])
def test_numbers_follow_the_locale(speak, language, written):
    reader = speak(language, {"{a:,.1f} {b} {who}": "{a:,.1f} {b} {who:.0f}"})
    assert reader.render(say("{a:,.1f} {b} {who}", a=12345.5, b=0.5, who=Who(0)), ["Ada"]) == written


def test_a_context_tells_equal_templates_apart(tmp_path):
    entries = 'msgid "Hold"\nmsgstr "Cale"\n\nmsgctxt "verb"\nmsgid "Hold"\nmsgstr "Tenir"\n'
    write_catalogue(tmp_path, "fr", entries)
    reader = translator_for(tmp_path, "fr")
    phrases = say("Hold"), say_in("verb", "Hold"), term("Hold", "verb")
    assert list(map(reader.render, phrases)) == ["Cale", "Tenir", "Tenir"]


def test_what_a_catalogue_lacks_is_english_as_a_whole_and_is_a_gap(speak):
    reader = speak("fr", {"axe": "hache", "shield": "", "Take {thing}": "Prendre {thing:def}"})
    assert reader.render(say("Drop {things}", things=[AXE, AXE])) == "Drop axe and axe"
    assert reader.render(say("Take {thing}", thing=[AXE, SHIELD])) == "Prendre hache et shield"
    assert reader.gaps == {"'Drop {things}' is not translated", "'axe' has no form def", "'shield' is not translated"}


@given(st.text() | st.sampled_from(["{who}", "{0.__class__}", "a|de=b", "%s", "}{"]))
def test_a_name_stays_text(name):
    assert translator("de").render(say("{who} resigns.", who=Who(0)), [name]) == f"{name} gibt auf."


def test_in_words_speaks_the_language_of_the_moment():
    with translator("fr").speaking():
        assert in_words(say("The match begins.")) == "La partie commence."
    assert in_words(say("The match begins.")) == "The match begins."


def test_the_pseudo_language_has_no_plain_letter_and_is_longer():
    said = translator(PSEUDO).render(say("{who} takes back the last action.", who=Who(0)), ["Ada"])
    assert said == "Ada ţáķéšéš ƀáçķçķ ţĥéé ĺášţšţ áçţíóñóñ."
