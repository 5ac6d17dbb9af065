"""French and German: sentences as a native would write them, and no form missing for any card, shipped or edited."""

from typing import get_args

import pytest

from meadhall.engine.definition.components import edited_components
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.events import civil, economy, flow, military
from meadhall.games.through_the_ages.model import effects
from meadhall.games.through_the_ages.model.cards import Card, Raid
from meadhall.games.through_the_ages.model.effects import Discount, Effect, Permit, Rate
from meadhall.games.through_the_ages.model.kinds import WORKPLACES
from meadhall.games.through_the_ages.model.price import Price
from meadhall.games.through_the_ages.rules.actions import Build
from meadhall.games.through_the_ages.text.cards.card import card_text
from meadhall.text.phrases import render
from meadhall.translations.languages import new_translator, translator
from meadhall.translations.samples import GapFinder
from tests.games.through_the_ages.table import Table

DATA = GAME.components.data
NAMES = ("Bruno", "Ada")


def in_both(phrase):
    return [translator(language, GAME).render(phrase, NAMES).replace("\xa0", " ") for language in ("fr", "de")]


def cards_in(language, components=DATA):
    with translator(language, GAME).speaking():
        return GAME.catalogue(components)["editions"]["2"]["cards"]


def gaps_in(phrases):
    finders = [new_translator(GapFinder, language, GAME) for language in ("fr", "de")]
    for phrase in phrases:
        assert "{" not in render(phrase, NAMES)
        for finder in finders:
            finder.render(phrase, NAMES)
    return {gap for finder in finders for gap in finder.gaps}


@pytest.mark.parametrize(
    ("event", "french", "german"),
    [
        (
            civil.StagesBuilt(0, "colossus", 2, Price(civil_actions=1, resources=6)),
            "Bruno construit 2 étapes du Colosse pour 1 action civile et 6 ressources.",
            "Bruno errichtet 2 Bauabschnitte des Kolosses für 1 Zivilaktion und 6 Rohstoffe.",
        ),
        (
            civil.LeaderPlayed(0, "homer", "alexander_the_great", Price(civil_actions=1)),
            "Bruno remplace Alexandre le Grand par Homère pour 1 action civile.",
            "Bruno ersetzt Alexander den Großen für 1 Zivilaktion durch Homer.",
        ),
        (
            civil.Built(0, "religion", Price(), "development_of_religion"),
            "Bruno construit un temple « Religion » (Essor de la religion).",
            "Bruno baut einen Tempel „Religion“ (Entwicklung der Religion).",
        ),
        (
            military.ColonyGained(0, "vast_territory_1", loser=1),
            "Bruno annexe « Vaste territoire I », une colonie d'Ada.",
            "Bruno annektiert die Kolonie „Weites Territorium I“ von Ada.",
        ),
        (
            economy.BanksChanged(1, "end_of_the_age", yellow=-2, blue=1),
            "Ada gagne 1 jeton bleu et perd 2 jetons jaunes (fin de l'âge).",
            "Ada erhält 1 blauen Marker und verliert 2 gelbe Marker (Ende des Zeitalters).",
        ),
        (
            flow.TurnEnded(1, 4, 2, 0, 0, 1, 1),
            "Ada termine son tour avec 0 point de culture.",
            "Ada beendet den Zug mit 0 Kulturpunkten.",
        ),
    ],
)
def test_an_event_reads(event, french, german):
    assert in_both(event.text(DATA)) == [french, german]


def test_a_label_ends_in_its_price():
    state = Table().hand(0, "rich_land_a").act().state
    assert in_both(Build("bronze", "rich_land_a").label(state, 0)) == [
        "Construire une mine « Bronze » grâce à « Terre riche A » (1 action civile et 1 ressource)",
        "Mit „Reiches Land A“: Eine Mine „Bronze“ bauen (1 Zivilaktion und 1 Rohstoff)",
    ]


def test_a_card_text_has_its_cases_and_word_order():
    assert in_both(card_text(DATA.cards["spy"], DATA.editions[2])) == [
        "En cas de succès, l'attaquant prend à la cible 5 points de science.",
        "Bei Erfolg nimmt der Angreifer dem Verteidiger 5 Wissenschaftspunkte ab.",
    ]


def test_a_card_text_has_a_true_minus_and_a_word_for_twice():
    french, german = (" ".join(card["text"] for card in cards_in(one).values()) for one in ("fr", "de"))
    assert "−1 en bonheur" in french
    assert "−1 Zufriedenheit" in german
    assert "kosten doppelt so viele Militäraktionen" in german
    assert "Kulturpunkte in doppelter Höhe" in german


def test_only_names_and_texts_change_and_a_name_keeps_its_age():
    english = cards_in("en")
    for language, pyramids in (("fr", "Pyramides"), ("de", "Pyramiden")):
        cards = cards_in(language)
        assert cards["pyramids"]["name"] == pyramids
        for one, card in english.items():
            assert cards[one] | {"name": card["name"], "text": card["text"]} == card
            if (age := card["name"].rpartition(" ")[2]) in ("A", "I", "II", "III"):
                assert cards[one]["name"].endswith(f" {age}")


def test_a_new_card_keeps_its_name_and_gets_a_text(tmp_path):
    (file := tmp_path / "edit.toml").write_text(
        '[cards.granary]\nname = "Great {Granary}"\nage = 1\nkind = "wonder"\nstages = [2]\n'
        'effects = [{ do = "food", per = { culture_rate = 1 } }, { do = "culture", amount = -1 }]'
    )
    data = edited_components(GAME.components, file).data
    assert [cards_in(language, data)["granary"]["name"] for language in ("en", "fr", "de")] == ["Great {Granary}"] * 3
    assert in_both(civil.WonderCompleted(1, "granary").text(data)) == [
        "Ada achève Great {Granary}.",
        "Ada vollendet Great {Granary}.",
    ]
    assert in_both(card_text(data.cards["granary"], data.editions[2])) == [
        "Quand vous achevez cette merveille, gagnez une quantité de nourriture égale à votre production de culture ; "
        "perdez 1 point de culture.",
        "Bei der Vollendung erhältst du Nahrung in Höhe deiner Kulturproduktion; du verlierst 1 Kulturpunkt.",
    ]


def test_every_shipped_card_has_the_forms_that_its_kind_is_asked_for():
    def phrases():
        for edition in DATA.editions.values():
            yield from (card_text(card, edition) for card in edition.cards.values())
        for one, card in DATA.any_edition.items():
            if card.kind in WORKPLACES:
                yield civil.Built(0, one, Price()).text(DATA)
            elif card.kind == "leader":
                yield civil.LeaderLost(0, one, "retirement").text(DATA)
            elif card.kind == "wonder":
                yield civil.StagesBuilt(0, one, 1, Price()).text(DATA)
                yield civil.WonderCompleted(0, one).text(DATA)

    assert gaps_in(phrases()) == set()


def possible_effects():
    for verb in get_args(effects.Verb):
        for who in ("you", "all"):
            yield from (Effect(do=verb, who=who, amount=amount) for amount in (-2, -1, 1, 2))
            yield Effect(do=verb, who=who, per={"culture_rate": 1}, when="in_last_age")
    for other in get_args(effects.Selector):
        yield from (Effect(do=verb, who="rival", other=other) for verb in ("annex", "eliminate"))
    for measure in effects.MEASURES:
        for who, weight, divisor in (("you", 1, 1), ("all", 1, 1), ("all", 1, 2), ("all", -2, 3)):
            yield Effect(do="culture", who=who, per={measure: weight}, divisor=divisor, when="before_last_age")


def possible_cards():
    for effect in possible_effects():
        raid = Raid(levels=(1, 3)) if effect.do == "raid" else None
        yield Card(name="New", age=1, kind="territory", effects=(effect,), raid=raid, targets=("leader",))
    for action in get_args(Permit.__annotations__["action"]):
        for terms in ({}, {"discount": 1}, {"free": True}):
            permit = Permit(action=action, kinds=("temple",), **terms)
            permits = permit, Permit(action="upgrade", kinds=("temple",), **terms)
            yield Card(name="New", age=1, kind="event", effects=(Effect(do="free_action"),), permits=permits)
    for measure in effects.BOARD_MEASURES:
        rates = tuple(Rate(rating="science", per={measure: 2}, of_partner=whose) for whose in (False, True))
        yield Card(
            name="New", age=1, kind="pact", rates=rates, discounts=(Discount(on="take", amount=1, given=measure),)
        )


def test_every_word_of_the_vocabulary_has_the_forms_that_an_edit_could_ask_for():
    cards = list(possible_cards())
    assert gaps_in(card_text(card, edition) for edition in DATA.editions.values() for card in cards) == set()
