"""Who is told of what, and when."""

import pytest
from msgspec.structs import replace

from meadhall.players.online import State
from meadhall.streams import keys
from meadhall.streams.messages import ChatPosted
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.chat.announcing import announce
from meadhall_matchmaking.chat.chats import Chats
from meadhall_matchmaking.matches import progress
from meadhall_matchmaking.notices import choices
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.people import blocking, friends
from meadhall_matchmaking.storage import chat_log, reachable
from tests.matchmaking.bare_lobby import OVER, news
from tests.matchmaking.helpers import sent
from tests.support.people import KA


@pytest.fixture
def ada(hall):
    return hall.register("Ada")


@pytest.fixture
def bo(hall):
    return hall.register("Bo")


def give_turn(hall, player, rival, **facts):
    """In a new match."""
    table = hall.arrange(rival, player)
    hall.hear(replace(news(table, 1), **facts))
    return table


def bodies(device):
    return [message["body"] for message in device.messages()]


def test_only_the_player_whose_turn_it_is_hears_of_it_once_on_each_device(hall, ada, bo):
    phone, laptop, rivals = hall.subscribe(ada), hall.subscribe(ada), hall.subscribe(bo)
    match = give_turn(hall, ada, bo).match
    hall.wait()
    hall.wait(60)
    expected = {
        "topic": "turns",
        "type": "your_turn",
        "count": 1,
        "title": "Your turn: King & Assassins",
        "body": "It is your turn.",
        "lang": "en",
        "url": f"/#/match/{KA}/{match}",
        "game": KA,
        "match": match,
        "match_url": keys.match_url(KA, match),
    }
    assert (phone.messages(), laptop.messages(), rivals.messages()) == ([expected], [expected], [])
    assert reachable.due(hall) == []


def test_one_notice_stands_for_the_turns_within_the_gap(hall_with):
    hall = hall_with(push_gap_s=100)
    ada, bo = hall.register(), hall.register()
    phone = hall.subscribe(ada)
    for _ in range(4):
        give_turn(hall, ada, bo)
        hall.wait()
    assert bodies(phone) == ["It is your turn."]
    hall.wait(100)
    assert bodies(phone) == ["It is your turn.", "It is your turn in 4 matches."]
    assert phone.messages()[1]["url"] == "/#/"


def test_a_turn_that_has_passed_and_what_came_before_subscribing_are_not_told(hall, ada, bo):
    hall.transact(lambda tx: friends.ask(tx, bo, ada))
    phone = hall.subscribe(ada)
    hall.hear(news(give_turn(hall, ada, bo), 2))
    hall.wait()
    assert phone.messages() == []


def test_who_is_looking_hears_nothing_and_on_leaving_only_of_the_turn(hall, ada, bo):
    phone = hall.subscribe(ada)
    hall.online[ada] = State.LOOKING
    give_turn(hall, ada, bo)
    hall.transact(lambda tx: friends.ask(tx, bo, ada))
    changes = hall.store.redis.info()["rdb_changes_since_last_save"]
    hall.wait(30)
    assert phone.messages() == []
    assert hall.store.redis.info()["rdb_changes_since_last_save"] == changes

    hall.online[ada] = State.IN_BACKGROUND
    hall.wait(4)
    assert phone.messages() == [], "they may only be loading the page again"
    hall.wait(4)
    assert bodies(phone) == ["It is your turn."]


def test_what_came_as_the_player_was_leaving_is_told(hall, ada, bo):
    phone = hall.subscribe(ada)
    hall.online[ada] = State.LOOKING  # as they are for some seconds after their connection has closed
    hall.transact(lambda tx: friends.ask(tx, bo, ada))
    hall.wait()
    hall.online.clear()
    hall.wait(8)
    assert bodies(phone) == ["Bo asks to be your friend."]


def test_a_turn_outlasts_more_events_than_are_kept(hall, ada, bo):
    phone = hall.subscribe(ada)
    give_turn(hall, ada, bo)
    hall.transact(lambda tx: [inbox.tell(tx, ada, "ticket_lapsed") for _ in range(inbox.KEPT)])
    hall.wait()
    assert bodies(phone) == ["It is your turn."]


def test_nobody_is_told_until_it_is_known_who_is_looking(hall, ada, bo):
    phone, hall.online.is_complete = hall.subscribe(ada), False
    give_turn(hall, ada, bo)
    hall.wait()
    assert phone.messages() == []
    hall.online.is_complete = True
    hall.wait()
    assert len(phone.messages()) == 1


def test_an_event_that_comes_while_a_player_is_being_told_is_not_lost(hall, ada, bo, monkeypatch):
    phone, release = hall.subscribe(ada), reachable.release
    give_turn(hall, ada, bo)

    def interrupted(*arguments):
        release(*arguments)
        monkeypatch.setattr(reachable, "release", release)
        hall.transact(lambda tx: inbox.tell(tx, ada, "renamed"))

    monkeypatch.setattr(reachable, "release", interrupted)
    hall.wait()
    hall.wait()
    assert sorted(message["topic"] for message in phone.messages()) == ["moderation", "turns"]


def test_each_channel_follows_its_own_choices_in_the_players_language(hall, ada, bo):
    phone, mail = hall.subscribe(ada), hall.verify(ada, "ada@example.com")
    hall.transact(lambda tx: identities.set_language(tx, ada, "de"))
    hall.transact(lambda tx: choices.change(tx, ada, {"push": {"turns": False}}))
    table = give_turn(hall, ada, bo)
    hall.wait()
    hall.hear(news(table, 2, OVER))
    hall.wait()
    assert [(one["topic"], one["lang"]) for one in phone.messages()] == [("results", "de")]
    [letter] = mail()
    assert (letter["Subject"], letter["Content-Language"]) == ("Du bist am Zug: King & Assassins", "de")
    assert f"https://hall.example.com/#/match/{KA}/{table.match}" in letter.get_content()


def test_a_live_match_is_pushed_briefly_and_never_mailed(hall, ada, bo):
    phone, rivals, mail = hall.subscribe(ada), hall.subscribe(bo), hall.verify(ada, "ada@example.com")
    give_turn(hall, ada, bo, live=True)
    hall.wait()
    assert (bodies(phone), bodies(rivals), mail()) == (["It is your turn."], ["Your match has started."], [])
    assert phone.requests[0][0]["TTL"] == "600"


def test_a_deadline_is_told(hall, ada, bo):
    table = give_turn(hall, ada, bo)
    phone = hall.subscribe(ada)
    hall.look(67 * 3600)  # of 72 hours, with a warning 6 hours before the end
    hall.transact(lambda tx: progress.warn_of_deadlines(tx, table.match))
    hall.wait()
    assert bodies(phone) == ["Your time is running out."]


def test_one_notice_stands_for_the_messages_that_are_still_unread(hall, ada, bo):
    phone, room = hall.subscribe(ada), "+".join(sorted([ada, bo]))
    for one, other in ((ada, bo), (bo, ada)):
        hall.transact(lambda tx, one=one, other=other: friends.ask(tx, one, other))
    first, *_ = [Chats(hall).post(rooms.enter(hall, ada, bo), bo, text) for text in ("One", "Two", "Three")]
    announce(hall, sent(hall.store, keys.CHAT_POSTS, ChatPosted))
    chat_log.mark_read(hall.store, ada, room, chat_log.number_in(first.id))
    hall.wait()
    assert [(one["title"], one["body"]) for one in phone.messages("chat")] == [("Bo", "Three\nAnd 1 more like it.")]


def test_a_request_that_no_longer_stands_is_not_told(hall, ada, bo):
    phone, cy = hall.subscribe(ada), hall.register("Cy")
    for other in (bo, cy):
        hall.transact(lambda tx, other=other: friends.ask(tx, other, ada))
    hall.transact(lambda tx: friends.end(tx, bo, ada))
    hall.transact(lambda tx: blocking.block(tx, ada, cy))
    hall.wait()
    assert phone.messages() == []


@pytest.mark.parametrize(("settings", "writes"), [({}, 1), ({"push": "off", "smtp_host": ""}, 0)])
def test_a_turn_costs_one_more_command_and_no_more_round_trips(hall_with, settings, writes):
    def commands_of_a_turn(hall):
        table = give_turn(hall, hall.register(), hall.register())
        hall.store.redis.config_resetstat()
        hall.hear(news(table, 2))
        return {name: facts["calls"] for name, facts in hall.store.redis.info("commandstats").items()}

    without = commands_of_a_turn(hall_with(push_secret="", smtp_host=""))
    counted = commands_of_a_turn(hall_with(**settings))
    assert counted.pop("cmdstat_zadd") - without.pop("cmdstat_zadd") == writes
    assert counted == without
