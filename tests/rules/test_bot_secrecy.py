"""No bot can cheat: what the worker hands it is the same whatever the secrets are.

The way is the real one, from the rules service's reply through the worker's job, with no HTTP between them.
"""

from types import SimpleNamespace

import msgspec
import pytest

from meadhall.engine import FastChance
from meadhall.engine.definition.position import seen_by
from meadhall.engine.log.clock import DEFAULT_CLOCK
from meadhall.engine.log.entries import Holder, standing_events
from meadhall.engine.registry import game_ids, load_game
from meadhall.streams import keys
from meadhall.streams.messages import MatchArranged
from meadhall_rules import bot_seats
from meadhall_rules.moves import Answer
from meadhall_rules.starter import MatchStarter
from meadhall_workers import thinking
from meadhall_workers.bot_turns import play_bots
from meadhall_workers.context import WorkerSettings

MOVES = 150
LOOK_EVERY = 6


class Handed(BaseException):
    """Ends the job at the moment that the bot would think."""


class TableOfBots:
    def __init__(self, service, game, patch):
        self.service, self.game, self.worker_settings = service, game, WorkerSettings()
        self.address = service.address(game.id, keys.new_match_id(1))
        self.job = SimpleNamespace(subject=self.address.id, tag=keys.match_tag(game.id, self.address.id), claim="a:b")
        seats = (Holder(bot="hard"),) * min(game.max_players, max(3, game.min_players))
        terms = {"options": {}, "clock": DEFAULT_CLOCK, "rated": False, "private": False, "seed": "secrecy"}
        MatchStarter(service.writer, 0).start_matches(
            [MatchArranged(match=self.address.id, game=game.id, seats=seats, **terms)]
        )
        patch.setattr(thinking, "strategy_of", lambda game: self)
        patch.setattr(thinking, "choose", self.choose)

    def handed(self):
        """The bot's sight, the spectator's sight by which its pace is set, and its first draw."""
        with pytest.raises(Handed) as stop:
            play_bots(self, self.job)
        return stop.value.args

    def thinking_ms(self, public, seat):
        self.public = public
        return 0

    def choose(self, game, level, sight, chance, budget):
        raise Handed(sight, self.public, chance.random())

    def components(self, game, _hash):
        return game.components

    def ask_rules(self, job, method, path, params=None):
        if path == "/seen":
            reply = bot_seats.seen(self.service, self.address, params["seat"], params["after"], params["up_to"])
        else:
            reply = bot_seats.turns(self.service, self.address)
        return SimpleNamespace(content=msgspec.json.encode(reply))

    def look(self, chance):
        """Returns whether the secrets could be changed."""
        handed = self.handed()
        sight, public, _ = handed
        with self.service.holding(self.address) as cached:
            match = cached.match()
            events = standing_events(cached.entries(0, match.version))
        assert (sight.seen(), public.seen()) == (seen_by(events, sight.seat), seen_by(events, None)), "told too much"
        true = match.position.state
        twin = match.position.state = self.game.imagine(match.position.sight(sight.seat, sight.seen), chance)
        try:
            assert all_of(*self.handed()) == all_of(*handed), "handed a secret"
        finally:
            match.position.state = true
        return self.game.secrets(twin, sight.seat) != self.game.secrets(true, sight.seat)

    def play(self):
        """Returns how often it looked with other secrets."""
        chance, looks = FastChance(0), 0
        for move in range(MOVES):
            if not (turns := bot_seats.turns(self.service, self.address).turns):
                break
            looks += move % LOOK_EVERY == 0 and self.look(chance)
            action = msgspec.to_builtins(self.game.easy_action(self.handed()[0], chance))
            bot_seats.answer(self.service, self.address, turns[0].seat, Answer(turns[0].decision, action))
        return looks


def all_of(sight, public, draw):
    fields = ("seat", "view", "steps", "to_act", "actions", "optional", "gone")
    return draw, [[getattr(one, name) for name in fields] for one in (sight, public)]


@pytest.mark.parametrize("game", game_ids())
def test_a_bot_is_handed_the_same_where_only_secrets_differ(matches, game, monkeypatch):
    assert TableOfBots(matches, load_game(game), monkeypatch).play() >= 5


def test_a_rivals_view_would_be_noticed(matches, monkeypatch):
    turn = bot_seats._turn

    def with_the_assassins_view(match, question, level):
        view = msgspec.Raw(msgspec.json.encode(match.game.view(match.position.state, 1)))
        return msgspec.structs.replace(turn(match, question, level), view=view)

    monkeypatch.setattr(bot_seats, "_turn", with_the_assassins_view)
    with pytest.raises(AssertionError, match="handed a secret"):
        TableOfBots(matches, load_game("king-and-assassins"), monkeypatch).play()


def test_a_rivals_events_would_be_noticed(matches, monkeypatch):
    monkeypatch.setattr(bot_seats, "seen_by", lambda events, viewer: seen_by(events, 1))
    with pytest.raises(AssertionError, match="told too much"):
        TableOfBots(matches, load_game("king-and-assassins"), monkeypatch).play()
