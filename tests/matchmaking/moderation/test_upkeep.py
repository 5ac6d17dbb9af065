"""Bounds, and what is finished in the background, on a lobby with no service running."""

import json
import time
from types import SimpleNamespace

import pytest

from meadhall.errors import LimitReached
from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall_matchmaking import personal_data
from meadhall_matchmaking.moderation import annulling, audit, lookup, moderation_keys, reports, sanctions
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.moderation.evidence import Claim
from meadhall_matchmaking.moderation.settings import bounds
from meadhall_matchmaking.storage import chat_log
from tests.matchmaking.bare_lobby import BareLobby, news


@pytest.fixture
def lobby(store):
    return BareLobby(store)


@pytest.fixture
def set_bounds(monkeypatch):
    def change(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"MEADHALL_{name.upper()}", str(value))
        bounds.cache_clear()

    yield change
    bounds.cache_clear()


def file(lobby, reporter, accused, reason):
    time.sleep(0.002)  # so that each is older than the next
    return lobby.transact(lambda tx: reports.file(tx, None, reporter, Claim(accused, reason)))


def test_a_player_files_few_reports_a_day_and_repeats_do_not_count(lobby, set_bounds):
    set_bounds(limit_reports=2)
    ada, bo, cy = (lobby.register() for _ in range(3))
    assert len({file(lobby, ada, bo, reason) for reason in "aabab"}) == 2
    with pytest.raises(LimitReached, match="2 reports a day") as refusal:
        file(lobby, ada, cy, "c")
    assert 86_000 < refusal.value.retry_after_s <= 86_400
    file(lobby, cy, bo, "c")


def test_closed_reports_make_room_open_ones_do_not_and_all_grow_old(lobby, set_bounds, monkeypatch):
    set_bounds(reports_kept=2)
    ada, bo = lobby.register(), lobby.register()
    first, second = (file(lobby, ada, bo, reason) for reason in "ab")
    with pytest.raises(LimitReached, match="waiting"):
        file(lobby, ada, bo, "c")
    lobby.transact(lambda tx: reports.close(tx, second, True, Warrant()))
    third = file(lobby, ada, bo, "c")
    reports.trim(lobby)
    assert reports.ids_about(lobby, bo) == [first, third]
    for days, is_kept in ((89, True), (91, False)):
        monkeypatch.setattr(reports, "now_ms", lambda days=days: now_ms() + days * 86_400_000)
        reports.trim(lobby)
        assert bool(lobby.store.redis.keys("*:report*")) == is_kept


def test_the_audit_log_is_bounded_in_number_and_age(lobby, set_bounds, monkeypatch):
    set_bounds(audit_kept=2)
    ada = lobby.register()
    for reason in "abc":
        time.sleep(0.002)
        lobby.transact(lambda tx, reason=reason: audit.record(tx, Warrant(reason=reason), "mute", ada))
    audit.trim(lobby)
    assert [entry.reason for entry in audit.page(lobby, None, None, 10)[0]] == ["c", "b"]
    monkeypatch.setattr(audit, "now_ms", lambda: now_ms() + 366 * 86_400_000)
    audit.trim(lobby)
    assert lobby.store.redis.keys("*:audit*") == []


def test_a_download_has_the_messages_that_only_a_report_still_holds(lobby):
    ada, bo = lobby.register(), lobby.register()
    chat_log.post(lobby.store, "+".join(sorted([ada, bo])), bo, "Rude words", [ada], "", chat_log.Bounds(0, 0, 60))
    file(lobby, ada, bo, "Rude")
    assert personal_data.export(lobby, bo)["moderation"]["copied_messages"] == []
    chat_log.trim(lobby.store, keep_s=-1, most_bytes=0)
    assert [one["text"] for one in personal_data.export(lobby, bo)["moderation"]["copied_messages"]] == ["Rude words"]


def test_a_ban_ends_after_an_outage_unless_an_earlier_release_has_banned_anew(lobby):
    ada, bo = lobby.register(), lobby.register()
    for player in (ada, bo):
        sanctions.set_banned(lobby.store, player, True, until=now_ms() - 1)
    rewritten = json.loads(lobby.store.redis.get(keys.identity(bo)))
    del rewritten["banned_until"]
    lobby.store.redis.set(keys.identity(bo), json.dumps(rewritten))
    sanctions.end_due_bans(lobby)
    assert [lobby.identity(player).banned for player in (ada, bo)] == [False, True]
    assert not lobby.store.redis.exists(moderation_keys.BAN_ENDS)


def test_an_annulment_that_meets_an_outage_is_finished_later(lobby):
    table = lobby.arrange(lobby.register(), lobby.register())
    lobby.hear(news(table, 1))
    answers, asked = iter([404, 204]), []

    def stats(_method, _path, json, **_):
        asked.append((status := next(answers), json["matches"]))
        return SimpleNamespace(ok=status < 400, status_code=status)

    services = SimpleNamespace(stats=stats, rules=lambda *_: SimpleNamespace(status_code=200))
    with pytest.raises(Unavailable):
        annulling.annul(lobby, services, lookup.in_lobby(lobby, [table.match]), Warrant())
    for _ in range(2):
        annulling.finish_pending(lobby, services)
    assert asked == [(404, [table.match]), (204, [table.match])]
    assert [entry.act for entry in audit.page(lobby, None, None, 10)[0]] == ["annul"]
    assert lobby.store.redis.ttl(moderation_keys.annulled(table.match)) > 0
