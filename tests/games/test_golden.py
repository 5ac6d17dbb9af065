"""A stored match replays the same for ever, and rules change only with their version."""

import json

import pytest

from meadhall.engine.matches.match import Match, start_of
from meadhall.engine.registry import game_ids, load_game
from meadhall.games.walhalla.events.invasion import ShipDocked
from meadhall.games.walhalla.model.state import SOURCES
from tests.games.golden import transcripts
from tests.games.golden.pins import path_of, read_pins
from tests.games.golden.playing import kinds_of_event, play_on, tables_of

GAMES = [load_game(game_id) for game_id in game_ids()]
VERSIONS = [
    pytest.param(game, version, id=f"{game.id}-{version}")
    for game in GAMES
    for version in range(1, game.rules_version + 1)
]
EARLIER_VERSIONS = [one for one in VERSIONS if one.values[1] < one.values[0].rules_version]
each_game = pytest.mark.parametrize("game", GAMES, ids=game_ids())


def pinned(game, rules_version):
    if not path_of(game, rules_version).exists():
        pytest.fail(f"Rules version {rules_version} is new: run `make golden`.")
    return read_pins(game, rules_version)


def where(game, pins, name, version):
    entry = json.loads(pins.logs[name][version - 1])
    return f"entry {version} of {game.id}/{name}, which was {entry['command']} with the events {entry['events']}."


def drift_in(game, pins):
    for name in pins.logs:
        if (version := pins.first_drift(game, name)) is not None:
            return (
                f"Stored matches now replay to another state, first at {where(game, pins, name, version)}\n"
                "Raising rules_version does not mend that. See 'Changing a released game' in docs/writing-a-game.md."
            )
    return None


@pytest.mark.parametrize(("game", "rules_version"), VERSIONS)
def test_the_matches_of_every_rules_version_replay_to_the_same_states(game, rules_version):
    if fault := drift_in(game, pinned(game, rules_version)):
        pytest.fail(fault)


@pytest.mark.parametrize(("game", "rules_version"), EARLIER_VERSIONS)
def test_a_running_match_of_an_earlier_rules_version_plays_on_to_its_end(game, rules_version):
    pins = pinned(game, rules_version)
    for name in tables_of(game):
        whole = pins.stored(name)
        begun, components = whole[: len(whole) * 2 // 3], pins.component_set(game, start_of(game, whole[0]))
        stored = play_on(game, begun, components)
        versions = [json.loads(entry)["rules"] for entry in stored]
        assert (set(versions[: len(begun)]), set(versions[len(begun) :])) == ({rules_version}, {game.rules_version})
        match = Match.replayed(game, stored, components)
        assert match.result is not None
        assert match.position.state.setup.rules_version == rules_version
        assert not list(game.broken_invariants(match.position.state))


@each_game
def test_the_rules_change_only_with_their_version(game):
    pins = pinned(game, game.rules_version)
    for name in pins.logs:
        if (version := pins.first_change_of_rules(game, name)) is not None:
            pytest.fail(
                drift_in(game, pins)
                or f"The offers or the outcome have changed at {where(game, pins, name, version)}\n"
                "If that is meant, raise the game's rules_version and run `make golden`."
            )


@each_game
def test_the_transcripts_are_up_to_date(game):
    pins = pinned(game, game.rules_version)
    for name in (*tables_of(game), "fork"):
        written = transcripts.path_of(game, name).read_text().splitlines()
        for now, then in zip(transcripts.transcript(game, pins, name).splitlines(), written, strict=True):
            assert now == then, f"{name} differs. Once the other golden tests pass, run `make golden`."


@each_game
def test_every_event_is_pinned(game):
    versions = [pinned(game, version) for version in range(1, game.rules_version + 1)]
    logs = [pins.stored(name) for pins in versions for name in pins.logs]
    assert set(game.vocabulary.events) - kinds_of_event(game, logs) == set()


class TestTheChecksCanFail:
    game = load_game("walhalla")

    @pytest.fixture
    def pins(self):
        return read_pins(self.game, self.game.rules_version)

    def test_on_a_changed_apply(self, pins, monkeypatch):
        log = pins.logs["3p"]
        first_use = next(version for version, entry in enumerate(log, start=1) if '"ship_docked"' in entry)
        monkeypatch.setattr(ShipDocked, "apply", lambda event, state: None)
        assert pins.first_drift(self.game, "3p") == first_use
        assert "ship_docked" in drift_in(self.game, pins)

    def test_on_a_changed_new_state(self, pins, monkeypatch):
        def with_a_head_start(setup, new_state=self.game.new_state):
            state = new_state(setup)
            state.clans[0].points[SOURCES[0]] += 1
            return state

        monkeypatch.setattr(self.game, "new_state", with_a_head_start)
        assert pins.first_drift(self.game, "3p") == 1

    def test_on_one_more_action_on_offer(self, pins, monkeypatch):
        step = type(next(pins.replay(self.game, "3p"))[0].position.steps[0])
        monkeypatch.setattr(step, "offer", lambda *given, offer=step.offer: [*offer(*given)] * 2)
        assert pins.first_change_of_rules(self.game, "3p") == 1
