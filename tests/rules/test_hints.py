"""Hints, from the request through the worker's job and back, with no HTTP and no broker."""

from types import SimpleNamespace

import msgspec
import pytest
import requests

from meadhall.engine import Strategy
from meadhall.engine.definition.parts import tag_of
from meadhall.engine.log.clock import DEFAULT_CLOCK
from meadhall.engine.log.entries import Holder
from meadhall.errors import LimitReached, NotNow
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.events.town import AssassinsChosen
from meadhall.players.tokens import Caller
from meadhall.streams import jobs, keys
from meadhall.streams.hints import Hint
from meadhall.streams.messages import MatchArranged
from meadhall_rules import bot_seats
from meadhall_rules.hints import hint_for
from meadhall_rules.moves import Answer
from meadhall_rules.settings import RulesSettings
from meadhall_rules.starter import MatchStarter
from meadhall_workers import lines
from meadhall_workers.bot_turns import play_bots
from meadhall_workers.context import WorkerSettings
from tests.support.people import KA, offered

ADA = Caller("p-ada", "k")
PENDING = {"status": "pending"}


class Learner:
    """Ada's match against an easy bot, and a worker that runs only when told to."""

    def __init__(self, matches, seat):
        seats = [Holder(bot="easy")] * 2
        seats[seat] = Holder(player=ADA.player)
        self.matches, self.store = matches, matches.runtime.store
        self.address = matches.address(KA, keys.new_match_id(1))
        terms = {"seats": tuple(seats), "options": {}, "clock": DEFAULT_CLOCK, "rated": False, "private": False}
        MatchStarter(matches.writer, 0).start_matches([MatchArranged(match=self.address.id, game=KA, **terms)])
        self.tag = keys.match_tag(KA, self.address.id)
        self.worker_settings = WorkerSettings()

    def match(self):
        return self.matches.read(self.address, ADA)

    def play(self, kind):
        self.matches.submit(self.address, ADA, Answer(self.match()["decision"], offered(self.match(), kind)))

    def ask(self):
        return hint_for(self.matches, self.address, ADA, self.match()["decision"])

    def hand_out(self):
        heads = lines.advance(self.store, self.tag, jobs.BOT)[1].heads
        return lines.advance(self.store, self.tag, jobs.BOT, heads)[0]

    def work(self):
        for job in self.hand_out():
            job.finish(self.store, play_bots(self, job))

    # What a worker's job asks of its context.

    def components(self, game, _hash):
        return game.components

    def ask_rules(self, job, method, path, params=None, data=None):
        if path == "/seen":
            reply = bot_seats.seen(self.matches, self.address, params["seat"], params["after"], params["up_to"])
        elif method == "GET":
            reply = bot_seats.turns(self.matches, self.address)
        else:
            body = msgspec.json.decode(data)
            reply = bot_seats.answer(self.matches, self.address, body["seat"], Answer(body["decision"], body["action"]))
        return SimpleNamespace(content=msgspec.json.encode(reply))


@pytest.fixture
def king(matches):
    learner = Learner(matches, seat=0)
    learner.work()  # the bot chooses its assassins
    return learner


@pytest.fixture
def hard_bot(monkeypatch):
    def script(choose):
        hooks = {"choose": lambda self, game, sight, chance, budget: choose(sight), "win_chances": None}
        monkeypatch.setattr(type(GAME), "hard", type("Scripted", (Strategy,), hooks)())

    return script


def test_the_hard_bot_advises_once_from_the_seats_own_sight_and_changes_nothing(king, hard_bot):
    sights, before = [], king.match()
    hard_bot(lambda sight: sights.append((sight, sight.seen())) or sight.actions[3])
    assert (king.ask(), king.ask(), sights) == (PENDING, PENDING, [])
    king.work()
    advice = msgspec.json.decode(msgspec.json.encode(before["actions"][3]))
    assert king.ask() == king.ask() == {"status": "done", "action": advice}
    assert (king.hand_out(), king.match()) == ([], before)
    [(sight, seen)] = sights
    assert (sight.seat, sight.view, sight.view.assassins) == (0, before["view"], None)
    told = [event["type"] for one in king.matches.subscribe(king.address, ADA).pull(9).items for event in one["events"]]
    assert ["match_started", *map(tag_of, seen)] == told
    assert not any(isinstance(notice, AssassinsChosen) for notice in seen)
    assert 0 < king.store.redis.ttl(Hint(king.tag, king.address.id, before["version"]).key) <= 600


def test_it_waits_in_the_players_own_line_even_before_any_bot_has_moved(matches):
    rebel = Learner(matches, seat=1)
    assert (rebel.hand_out(), rebel.ask()) == ([], PENDING)
    assert [jobs.party_of(job.claim) for job in rebel.hand_out()] == [ADA.player]


def test_a_worker_that_dies_leaves_it_to_the_next(king, monkeypatch):
    king.ask()
    [lost] = king.hand_out()
    assert (lost.begin(king.store), king.ask(), king.hand_out()) == (True, PENDING, [])
    after_the_lease = lines.now_ms() + jobs.LEASE_MS + 1
    monkeypatch.setattr(lines, "now_ms", lambda: after_the_lease)
    [job] = lines.advance(king.store, king.tag, jobs.BOT)[0]
    job.finish(king.store, play_bots(king, job))
    assert king.ask()["status"] == "done"


def test_asking_again_makes_up_for_processes_that_know_no_hints(king, hard_bot):
    def refused_by_older_rules(sight):
        raise requests.HTTPError("409")

    king.ask()
    [job] = king.hand_out()
    job.finish(king.store)  # as an older worker does, which finds no bot to play
    assert king.ask() == PENDING
    hard_bot(refused_by_older_rules)
    king.work()
    assert king.ask() == PENDING
    hard_bot(lambda sight: sight.actions[0])
    king.work()
    assert king.ask()["status"] == "done"


@pytest.mark.parametrize("choose", [lambda sight: 1 / 0, lambda sight: None])
def test_a_bot_that_fails_gives_no_random_advice(king, hard_bot, choose):
    hard_bot(choose)
    king.ask()
    king.work()
    with pytest.raises(NotNow) as refusal:
        king.ask()
    assert refusal.value.code == "no_hint"


def test_only_new_hints_count_towards_the_limit(king):
    king.matches.settings = RulesSettings(limit_hints=2)
    for _ in range(2):
        assert [king.ask() for _ in range(3)] == [PENDING] * 3
        king.play("step")
    with pytest.raises(LimitReached) as refusal:
        king.ask()
    assert (refusal.value.code, refusal.value.retry_after_s > 0) == ("too_many_hints", True)
