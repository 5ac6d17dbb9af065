"""Each event, view field, label and `info` of the five games is made to tell too much, and the suite must notice."""

import pytest

from meadhall.engine.registry import game_ids
from tests.conformance import mutants

CASES = {
    "king-and-assassins": [(2, 0, seed) for seed in range(6)],
    "obscura-tempora": [(3, 0, 0), (6, 0, 0)],
    "orc-pour-les-braves": [(6, 0, 0), (4, 1, 0), (7, 1, 0)],
    "through-the-ages": [(3, 0, 0), (3, 1, 0)],
    "walhalla": [(3, 0, 0), (4, 0, 0)],
}
ONLY_AT_THE_END = {"AssassinsShown", "KingEscaped", "MoneyShown", "ValhallaScored", "FinalScoringBegan"}
"""Nothing is hidden from then on: the record is open."""
NO_SECRET = {("row", "cost")}
"""It differs by viewer, but follows from what all can see."""
SORTED_DECKS = {
    "king-and-assassins": ("cards_left", "deck"),
    "through-the-ages": ("civil_deck", "civil_deck"),
    "walhalla": ("ships_left", "stack"),
}


@pytest.fixture(params=game_ids())
def recording(request):
    return mutants.recorded(request.param, *CASES[request.param])


def names(kinds):
    return {kind.__name__ for kind in kinds}


def test_the_suite_meets_every_event_and_action(recording):
    game = recording.game
    offered = {type(action) for position, viewer, _, _ in recording.close_looks for action in position.actions(viewer)}
    unmet = {kind for kind in game.vocabulary.events if not recording.leak_looks[kind]}
    assert names(unmet | set(mutants.actions_of(game)) - offered) <= ONLY_AT_THE_END


@pytest.mark.parametrize("to_spectators", [False, True], ids=["rivals", "spectators"])
def test_a_private_event_that_is_told_whole_is_caught_though_it_reveals(recording, to_spectators):
    kinds, missed = mutants.private_events(recording.game), []
    for kind in kinds:
        with pytest.MonkeyPatch.context() as patch:
            mutants.tell_whole(patch, kind, lambda viewer: (viewer is None) == to_spectators)
            complaint = recording.complaint_about_event(kind) or ""
        if f"from the event {kind.__name__}." not in complaint or ("a spectator" in complaint) != to_spectators:
            missed.append((kind.__name__, complaint))
    assert (missed, len(kinds) > 1) == ([], True)


def test_any_event_that_tells_one_hidden_value_more_is_caught(recording):
    caught = {}
    for kind in recording.game.vocabulary.events:
        with pytest.MonkeyPatch.context() as patch:
            told = mutants.tell_more(patch, recording.game, kind)
            complaint = recording.complaint_about_event(kind) or ""
        if told:
            caught[kind.__name__] = f"from the event {kind.__name__}." in complaint
    assert ([name for name in caught if not caught[name]], len(caught) >= 10) == ([], True)


@pytest.mark.parametrize("mutate", [mutants.label_more, mutants.inform_more])
def test_any_label_or_info_that_tells_a_hidden_value_is_caught(recording, mutate):
    caught = {}
    for kind in mutants.actions_of(recording.game):
        with pytest.MonkeyPatch.context() as patch:
            told = mutate(patch, recording.game, kind)
            complaint = recording.complaint_at_close_looks(kind) or ""
        if told:
            caught[kind.__name__] = "another list of actions" in complaint
    assert ([name for name in caught if not caught[name]], len(caught) >= 5) == ([], True)


def test_a_private_field_of_the_view_that_is_shown_is_caught(recording):
    paths, missed = set(mutants.private_fields(recording)) - NO_SECRET, []
    for path in paths:
        with pytest.MonkeyPatch.context() as patch:
            mutants.show_field(patch, recording.game, path)
            if not recording.fails_for_spectators():
                missed.append(path)
    assert (missed, len(paths) > 0) == ([], True)


@pytest.mark.parametrize("game", SORTED_DECKS)
def test_a_view_that_shows_a_decks_order_is_caught(game, monkeypatch):
    recording = mutants.recorded(game, *CASES[game])
    mutants.show_order(monkeypatch, recording.game, *SORTED_DECKS[game])
    assert f"View.{SORTED_DECKS[game][0]}" in recording.complaint_at_close_looks()


def test_the_games_as_they_are_pass_the_same_looks(recording):
    assert recording.complaint_at_close_looks() is None
    assert {recording.complaint_about_event(kind) for kind in mutants.private_events(recording.game)} == {None}
