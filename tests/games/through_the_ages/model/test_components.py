"""The card vocabulary is implemented whole, bad data is refused, and the catalogue tells of every card."""

import ast
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from meadhall.engine.definition.components import edited_components
from meadhall.engine.errors import BadComponents
from meadhall.games import through_the_ages
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.model import effects
from meadhall.games.through_the_ages.rules import resolution
from meadhall.games.through_the_ages.rules.civilisation import counts, measures
from meadhall.games.through_the_ages.text.cards.lasting import MOMENTS
from meadhall.games.through_the_ages.text.cards.measures import CONDITIONS, QUANTITIES, THINGS
from meadhall.games.through_the_ages.text.cards.nouns import SELECTORS, STATS
from meadhall.games.through_the_ages.text.cards.powers import POWERS
from meadhall.games.through_the_ages.text.cards.verbs import VERBS

DATA = GAME.components.data
CATALOGUE = GAME.catalogue(DATA)["editions"]


def words_in_the_rules():
    """The string literals of the modules that play the game, as opposed to naming, describing or judging cards."""
    folder = Path(through_the_ages.__file__).parent
    files = [*folder.glob("rules/**/*.py"), folder / "views/view.py"]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_every_verb_measure_and_selector_is_implemented_and_has_words():
    assert set(resolution.VERBS) == set(VERBS) == set(get_args(effects.Verb))
    assert set(counts.COUNTS) == effects.BOARD_MEASURES
    assert {*measures.MEASURES, measures.ADVANTAGE} == effects.MEASURES == {*THINGS, *QUANTITIES, *CONDITIONS}
    assert {*measures.SELECTORS, "you", "rival"} == set(SELECTORS) == set(get_args(effects.Selector))


@pytest.mark.parametrize(
    ("kind", "wording"),
    [(effects.Power, POWERS), (effects.Moment, MOMENTS), (effects.Stat, STATS)],
    ids=["powers", "moments", "stats"],
)
def test_every_power_moment_and_stat_is_read_by_a_rule_and_has_words(kind, wording):
    assert set(get_args(kind)) == set(wording)
    assert set(wording) - words_in_the_rules() == set()


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ('[cards.rats]\neffects = [{ do = "explode" }]', "explode"),
        ('[cards.rats]\neffects = [{ do = "food", per = { moons = 1 } }]', "moons is not a measure"),
        ("[cards.rats]\neffects = []", "Rats has no effect"),
        ("[cards.moses]\npowers = { flight = 1 }", "flight"),
        ('[cards.moses]\nrates = [{ rating = "culture", per = { culture_rate = 1 } }]', "culture_rate is not"),
        ("[cards.pyramids]\nstages = []", "Pyramids needs stages"),
        ("[cards.iron]\nbuild = -1", "build"),
        ("[cards.iron.gives]\nresources = 0", "must be worth something"),
        ("[rules]\nworkers = { moses = 1 }", "moses is not a card that holds workers"),
        ("[rules]\nblue_bands = [{ tokens = 3, corruption = 0 }]", "must fall to 0"),
        ("[first_edition.cards.iron]\ncolour = 1", "first_edition.cards.iron"),
        ('[first_edition.rules]\nblue_bank = "many"', "first_edition.rules"),
    ],
)
def test_bad_data_is_refused_with_a_reason(tmp_path, edit, complaint):
    (file := tmp_path / "edit.toml").write_text(edit)
    with pytest.raises(BadComponents, match=complaint):
        edited_components(GAME.components, file)


def test_an_edit_reaches_both_editions_unless_the_first_has_its_own_value(tmp_path):
    (file := tmp_path / "edit.toml").write_text("[cards.computers]\nscience = 7\nbuild = 12")
    editions = edited_components(GAME.components, file).data.editions
    assert [(one.cards["computers"].science, one.cards["computers"].build) for one in editions.values()] == [
        (7, 10),
        (7, 12),
    ]


@pytest.mark.parametrize(("edition", "civil", "military"), [("1", 185, 155), ("2", 179, 150)])
def test_the_catalogue_has_every_card_of_the_box_with_a_text(edition, civil, military):
    cards = msgspec.json.decode(msgspec.json.encode(CATALOGUE[edition]["cards"])).values()
    for deck, total in (("civil", civil), ("military", military)):
        assert sum(card["copies"][2] for card in cards if card["deck"] == deck) == total
    for card in cards:
        assert card["text"].endswith(".")
        assert not any(mark in card["text"] for mark in ("{", "_", "(s)", "  "))


@pytest.mark.parametrize(
    ("edition", "card", "text"),
    [
        ("2", "crusades", "The strongest gains 4 culture points; the weakest loses 4 culture points."),
        ("2", "rich_land_1", "Build or upgrade a farm or a mine for 2 resources less."),
        ("1", "rich_land_1", "Build a farm or a mine for 2 resources less."),
        ("2", "emigration", "Everyone loses 1 population per 2 discontent workers (rounded up)."),
    ],
)
def test_a_text_follows_from_the_cards_effects(edition, card, text):
    assert CATALOGUE[edition]["cards"][card]["text"] == text
