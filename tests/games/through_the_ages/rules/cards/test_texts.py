"""A card's text tells a player what its figures alone do not."""

import pytest

from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.effects import Effect
from meadhall.games.through_the_ages.text.catalogue import describe

CATALOGUE = GAME.catalogue(GAME.components.data)["editions"]


@pytest.mark.parametrize(
    ("edition", "card", "words"),
    [
        ("2", "spy", "the attacker takes 5 science points from the target"),
        ("2", "infiltrate", "The target must have a leader or an unfinished wonder."),
        ("1", "raid_2", "raids the target, destroys up to 2 urban buildings on one card"),
        ("2", "war_over_culture_3", "The winner takes 5 culture points, plus 1 per point of advantage from the loser"),
        ("2", "military_pact", "Both parties: +3 strength."),
        ("2", "cold_war", "(with two players, the strongest)"),
        ("2", "rebellion", "for one turn"),
        ("1", "good_harvest", "from farms alone"),
        ("2", "economic_progress", "corruption, food production, consumption and resource production"),
        ("1", "economic_progress", "food production, consumption, resource production and corruption"),
        ("2", "politics_of_strength", "military cards. In age IV, the strongest"),
        ("2", "impact_of_science", "14/7/0 with 3 players"),
        ("2", "coal", "A blue token here is worth 3 resources."),
    ],
)
def test_a_text_says(edition, card, words):
    assert words in CATALOGUE[edition]["cards"][card]["text"]


@pytest.mark.parametrize(
    ("size", "text"),
    [
        ({"per": {"science_rate": 1}}, "Gain culture points equal to your science rate."),
        ({"amount": -2, "per": {"colonies": 3}}, "Gain 3 culture points per colony, less 2."),
        (
            {"amount": 1, "per": {"colonies": 2}, "times_by_players": (3, 2, 1)},
            "Gain 3/2/1 culture points, plus 6/4/2 per colony (with 2/3/4 players).",
        ),
        ({"per": {"library_workers": -1}, "divisor": 2}, "Lose 1 culture point per 2 libraries (rounded up)."),
        (
            {"amount": 4, "per": {"colonies": 1, "wonders": 3}, "divisor": 2},
            "Gain 3 culture points per completed wonder, plus 1 per colony, all divided by 2 (rounded down), plus 4.",
        ),
    ],
)
def test_a_size_that_no_shipped_card_has_is_told_as_the_rules_work_it_out(size, text):
    card = Card(name="New", age=1, kind="action", effects=(Effect(do="culture", **size),))
    assert describe(card, GAME.components.data.editions[2]) == text
