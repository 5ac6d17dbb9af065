"""No card goes untested, and none is dead in whole matches."""

from importlib import import_module
from itertools import islice
from pathlib import Path

from benchmarks.rules.card_coverage import cards_of, matches, took_effect
from meadhall.games.through_the_ages.rules.responses import Sacrifice
from tests.games.through_the_ages.rules.cards.trial import Trial, both


@both
def test_every_card_has_a_test_that_plays_it(edition):
    modules = [import_module(f"{__package__}.{file.stem}") for file in Path(__file__).parent.glob("test_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    played = {card for test in tests for its, card in getattr(test, "cards_played", ()) if its == edition}
    assert played == set(cards_of(edition))


@both
def test_every_card_takes_effect_in_simulated_matches(edition):
    unseen = set(cards_of(edition))
    for cards in islice(matches(edition), 200):
        unseen -= cards
        if not unseen:
            break
    assert unseen == set()


def test_a_card_that_changes_nothing_is_not_counted_as_taking_effect():
    table = Trial(1).event("rats").event("development_of_crafts").attack("spy").do(Sacrifice("warriors")).fight()
    assert took_effect(table.state.cards, table.events, set()) == {"development_of_crafts"}
