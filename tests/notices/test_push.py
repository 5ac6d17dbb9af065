"""Subscriptions, and what a push service gets."""

import pytest

from meadhall.notices import push_services, vapid
from meadhall.notices.settings import NoticeSettings
from meadhall.settings import BadSetting
from meadhall_matchmaking import personal_data
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notices import choices, own_data
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.people import friends
from meadhall_matchmaking.repairs import Repairer
from meadhall_matchmaking.storage import lobby_keys
from meadhall_stats.erasure import redis_keys
from tests.notices.bare_hall import PUSH_SECRET
from tests.support.post_office import SITE
from tests.support.stack import as_environment

OTHERS = ("push.example.com", "https://*.push.example.org/", "http://127.0.0.1:9000")


def nudge(hall, player):
    hall.transact(lambda tx: inbox.tell(tx, player, "renamed"))
    return hall.wait()


def endpoints(hall, player):
    return [one["endpoint"] for one in own_data.export(hall, player)["push_subscriptions"]]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:APA91b-x_y",
        "https://fcm.googleapis.com:443/wp/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA=",
        "https://web.push.apple.com/QOs",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2bx%3d",
        "https://push.example.com/1",
        "https://eu.push.example.org/1",
        "http://127.0.0.1:9000/1",
    ],
)
def test_known_and_listed_services_are_allowed(endpoint):
    assert push_services.service_of(endpoint, OTHERS)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/1",
        "http://web.push.apple.com/1",
        "https://fcm.googleapis.com:8443/1",
        "https://web.push.apple.com:8443/1",
        "https://fcm.googleapis.com.example.net/1",
        "https://fcm.googleapis.com@example.net/1",
        "https://example.net\\@fcm.googleapis.com/1",
        "https://example.net#.push.apple.com",
        "https://example.net/.push.apple.com",
        "https://notpush.apple.com/1",
        "https://storage.googleapis.com/1",
        "https://fcm.googleapis.com/1\r\nHost: example.net",
        "https://fcm.googleapis.com/1\n",
        "http://push.example.com/1",
        "http://127.0.0.1:9001/1",
        "",
    ],
)
def test_no_other_endpoint_is(endpoint):
    assert push_services.service_of(endpoint, OTHERS) is None


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"push_secret": "short"}, "PUSH_SECRET"),
        ({"push_services": "*"}, "PUSH_SERVICES"),
        ({"push_services": "https://push.example.com/path"}, "PUSH_SERVICES"),
        ({"push_contact": "ops@example.com"}, "PUSH_CONTACT"),
        ({"public_url": "hall.example.com"}, "PUBLIC_URL"),
        ({"mail_from": ""}, "MAIL_FROM"),
        ({"mail_from": "The Hall"}, "MAIL_FROM"),
        ({"smtp_host": "mail.example.com:587"}, "SMTP_HOST"),
        ({"smtp_username": "hall"}, "SMTP_PASSWORD"),
    ],
)
def test_a_wrong_setting_is_named(office, settings, named):
    with pytest.raises(BadSetting, match=named):
        NoticeSettings.load(as_environment(office.settings() | settings))


def test_a_push_is_signed_and_tells_the_service_only_its_topic(hall):
    phone = hall.subscribe(ada := hall.register())
    nudge(hall, ada)
    [(headers, body)] = phone.requests
    assert phone.claims(vapid.public_key(PUSH_SECRET))["sub"] == SITE
    assert (headers["Content-Encoding"], headers["Topic"], headers["TTL"]) == ("aes128gcm", "moderation", "259200")
    assert b"moderator" not in body


@pytest.mark.parametrize(
    ("statuses", "attempts", "is_kept"),
    [
        ([503, 429], 3, True),
        ([500] * 9, 6, True),
        ([403], 1, True),
        ([307], 1, True),
        ([404], 1, False),
        ([410], 1, False),
    ],
)
def test_what_the_services_answer_leads_to(hall, office, statuses, attempts, is_kept):
    phone = hall.subscribe(ada := hall.register())
    phone.statuses = list(statuses)
    nudge(hall, ada)
    while hall.send():
        pass
    assert (len(phone.requests), bool(endpoints(hall, ada))) == (attempts, is_kept)
    assert own_data.export(hall, ada)["waiting"] == []
    assert "/elsewhere" not in office.push.paths


def test_a_newer_notice_replaces_one_that_waits(hall):
    phone = hall.subscribe(ada := hall.register())
    phone.statuses = [503]
    assert nudge(hall, ada) == 1
    hall.transact(lambda tx: inbox.tell(tx, ada, "muted"))
    assert hall.wait() == 0
    assert [message["type"] for message in phone.messages()] == ["renamed", "muted"]


def test_a_device_that_signs_out_gets_not_even_what_waits(hall):
    phone, laptop = hall.subscribe(ada := hall.register()), hall.subscribe(ada)
    hall.transact(lambda tx: inbox.tell(tx, ada, "renamed"))
    hall.look()
    hall.transact(lambda tx: identities.revoke_tokens(tx, ada, {phone.token_id}))
    hall.send()
    assert (len(phone.requests), len(laptop.requests)) == (0, 1)
    assert endpoints(hall, ada) == [laptop.subscription["endpoint"]]


def test_an_endpoint_belongs_to_one_player(hall):
    ada, bo = hall.register(), hall.register()
    shared = hall.subscribe(bo, hall.subscribe(ada))
    nudge(hall, ada)
    assert (endpoints(hall, ada), shared.requests) == ([], [])
    nudge(hall, bo)
    assert len(shared.requests) == 1


def test_a_player_keeps_their_ten_newest(hall):
    ada = hall.register()
    made = [hall.subscribe(ada).subscription["endpoint"] for _ in range(12)]
    assert endpoints(hall, ada) == made[2:]
    assert len(hall.store.redis.keys("*:subscriber:*")) == 10


def test_the_download_holds_all_and_deleting_leaves_nothing(hall):
    ada = hall.register()
    hall.verify(ada, "ada@example.com")
    phone = hall.subscribe(ada)
    hall.transact(lambda tx: choices.change(tx, ada, {"push": {"chat": False}}))
    hall.transact(lambda tx: inbox.tell(tx, ada, "renamed"))
    hall.look()
    held = personal_data.export(hall, ada)["notices"]
    assert held["email"] == {"address": "ada@example.com", "verified": True}
    assert (held["choices"]["push"]["chat"], len(held["waiting"]), len(held["push_subscriptions"])) == (False, 2, 1)

    hall.erase(ada)
    personal_data.erase(hall, ada)
    assert hall.send() == 0
    assert (phone.requests, hall.office.mail.received) == ([], [])
    ours = ("push", "subscriber", "address", "notice", "outbox", "reachable")
    assert {key for word in ours for key in hall.store.redis.keys(f"{{lobby}}:{word}*")} == set()
    assert "ada@example.com" not in hall.all_stored()


def test_an_account_that_an_earlier_release_deleted_is_erased_again(hall):
    ada, bo = hall.register(), hall.register()
    for player in (ada, bo):
        hall.verify(player, "ada@example.com")
    hall.erase(ada)
    hall.store.redis.delete(lobby_keys.LEAVERS)
    Repairer(hall).step()
    assert hall.store.redis.hkeys(lobby_keys.LEAVERS) == [ada.encode()]


def test_a_deleted_players_name_leaves_the_notices_that_wait_for_others(hall):
    phone, bo = hall.subscribe(ada := hall.register()), hall.register("Quillfeather")
    hall.transact(lambda tx: friends.ask(tx, bo, ada))
    hall.look()
    assert "Quillfeather" in str(own_data.export(hall, ada)["waiting"])
    hall.erase(bo)
    redis_keys._drop_notices(hall.store)
    hall.send()
    assert (own_data.export(hall, ada)["waiting"], phone.requests) == ([], [])
