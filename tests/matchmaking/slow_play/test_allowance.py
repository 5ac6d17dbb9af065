"""The allowance of time away, and the work that carries a change to the matches."""

from types import SimpleNamespace

import pytest

from meadhall.errors import Invalid, LimitReached
from meadhall.players.habits import Habits, key_of
from meadhall.streams.store import Unavailable
from meadhall_matchmaking import personal_data
from meadhall_matchmaking.slow_play import allowance, habits, telling
from meadhall_matchmaking.slow_play.allowance import MOST_ABSENCES, YEAR_MS
from tests.matchmaking.bare_lobby import BareLobby, news

DAY = 86_400_000
MONTH, NOW = 30 * DAY, 10 * YEAR_MS


def test_booked_time_is_spent_and_an_early_return_refunds_the_rest():
    away = allowance.leave(Habits(), NOW + 20 * DAY, MONTH, NOW)
    assert allowance.left_ms(away, MONTH, NOW) == 10 * DAY
    longer = allowance.leave(away, NOW + MONTH, MONTH, NOW + DAY)
    with pytest.raises(Invalid, match="that much"):
        allowance.leave(longer, NOW + MONTH + 1, MONTH, NOW + 2 * DAY)
    back = allowance.come_back(longer, NOW + 4 * DAY)
    assert allowance.left_ms(back, MONTH, NOW + 5 * DAY) == 26 * DAY
    assert allowance.come_back(back, NOW + 5 * DAY) == back


def test_time_returns_to_the_allowance_a_year_after_it_was_taken():
    away = allowance.leave(Habits(), NOW + MONTH, MONTH, NOW)
    left = [allowance.left_ms(away, MONTH, NOW + YEAR_MS + days * DAY) for days in (-1, 0, 10, 30, 99)]
    assert left == [0, 0, 10 * DAY, MONTH, MONTH]


def test_the_record_of_absences_is_bounded():
    away = Habits()
    for day in range(MOST_ABSENCES):
        away = allowance.leave(away, NOW + day * DAY + 1, MONTH, NOW + day * DAY)
    with pytest.raises(LimitReached):
        allowance.leave(away, NOW + 201 * DAY, MONTH, NOW + 200 * DAY)
    assert len(allowance.leave(away, NOW + 3 * YEAR_MS + 1, MONTH, NOW + 3 * YEAR_MS).absences) == 1


def test_a_match_stays_on_the_list_until_the_rules_service_has_heard_the_latest_change(store):
    lobby = BareLobby(store)
    ada, bo = lobby.register(), lobby.register()
    table = lobby.arrange(ada, bo)
    lobby.hear(news(table, 1))

    def switch(on):
        lobby.transact(lambda tx: habits.change(tx, ada, lambda _: Habits(auto_play=on)))

    def untold_after(answer):
        telling.tell_some(lobby, SimpleNamespace(rules=lambda *_: SimpleNamespace(status_code=answer())))
        return store.redis.hkeys(habits.UNTOLD)

    def be_down():
        raise Unavailable("down")

    switch(True)
    for answer in (be_down, lambda: 404, lambda: switch(False) or 204):
        assert untold_after(answer) == [table.match.encode()]
    assert untold_after(lambda: 204) == []
    personal_data.erase(lobby, ada)
    assert not store.redis.exists(key_of(ada))
