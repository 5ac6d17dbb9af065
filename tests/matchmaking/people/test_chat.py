from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.matchmaking.helpers import (
    at_once,
    befriend,
    events,
    fresh_key,
    id_of,
    ids,
    items,
    open_table,
    texts,
    told,
    write,
)
from tests.support.people import ok, problem, start_match
from tests.support.waiting import eventually


@pytest.fixture
def match(ada, bo):
    return id_of(start_match([ada, bo]))


def unread(person):
    return {chat["id"]: chat["unread"] for chat in items(person, "/v1/me/chats")}


def test_a_message_reaches_the_other_seats_and_the_operator(ada, bo, match, backend):
    message = write(ada, match, "Good luck")
    assert (message["from"], message["name"], message["text"]) == (ada.id, "Ada", "Good luck")
    assert items(bo, f"/v1/chats/{match}/messages") == [message]
    event = told(bo, "chat_message")
    assert (event["chat"], event["message"], event["text"]) == (match, message, "Ada has sent a message.")
    assert eventually(lambda: backend.hooks(bo, "chat_message"))[0]["data"]["message"] == message
    assert events(ada, "chat_message") == []


def test_chat_is_no_part_of_the_match(ada, bo):
    url = start_match([ada, bo])
    before = ada.match(url)
    write(ada, id_of(url), "a remarkable remark")
    assert ada.match(url) == before
    ok(ada.post(f"{url}/resign"))
    assert "remarkable" not in ada.get(f"{url}/record").text
    assert write(bo, id_of(url), "Well played")


def test_everybody_reads_one_order_in_which_each_writers_own_is_kept(ada, bo, match, twin):
    def chatter(person):
        return [write(person, match, f"{person.id} {number}") for number in range(15)]

    first, second = at_once([partial(chatter, ada), partial(chatter, bo.at(twin.url))])
    read = items(ada, f"/v1/chats/{match}/messages", limit=7)
    assert read == items(bo, f"/v1/chats/{match}/messages") == sorted(first + second, key=lambda one: one["id"])
    assert [message for message in read if message["from"] == ada.id] == first
    assert ids(items(bo, f"/v1/chats/{match}/messages", after=read[19]["id"])) == ids(read[20:])


def test_a_repeat_stores_nothing(ada, bo, match, twin):
    key = fresh_key()
    replies = at_once([partial(write, ada.at(url), match, "Once", key) for url in (ada.url, twin.url) * 2])
    assert replies == [replies[0]] * 4
    problem(ada.post(f"/v1/chats/{match}/messages", {"text": "Twice"}, key), 422, "idempotency_key_reused")
    write(ada, match, "Last")
    assert texts(bo, match) == ["Once", "Last"]
    eventually(lambda: [event["message"]["text"] for event in events(bo, "chat_message")] == ["Once", "Last"])


def test_unread_counts_follow_reading_and_writing(ada, bo, match):
    befriend(ada, bo)
    first, second, _ = (write(ada, match, text) for text in "abc")
    write(ada, bo.id, "d")
    assert (unread(ada), list(unread(bo).items())) == ({match: 0, bo.id: 0}, [(ada.id, 1), (match, 3)])
    for message in (second, first):
        assert bo.put(f"/v1/chats/{match}/read", {"message": message["id"]}).status_code == 204
    write(bo, ada.id, "e")
    assert unread(bo) == {ada.id: 0, match: 1}
    assert ids(items(bo, "/v1/me/chats", unread="true")) == [match]

    bo.put(f"/v1/chats/{match}/read", {"message": "c-" + "9" * 16})  # marks what is there, and not what is to come
    write(ada, match, "f")
    assert unread(bo)[match] == 1


def test_spectators_talk_apart_from_the_seats(ada, bo, cy, player, match):
    di = player("Di")
    write(ada, match, "seat")
    write(cy, match, "the king is on the left")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(texts, cy, match, after=items(cy, f"/v1/chats/{match}/messages")[0]["id"], wait=30)
        write(di, match, "I know")
        assert waiting.result() == ["I know"]
    assert (texts(bo, match), texts(di, match)) == (["seat"], ["the king is on the left", "I know"])
    assert told(cy, "chat_message")["by"] == di.id
    assert [event["by"] for event in events(bo, "chat_message")] == [ada.id]
    assert items(cy, "/v1/me/chats")[0]["kind"] == "spectators"


def test_who_may_enter_which_chat(ada, bo, cy, player):
    private, table = id_of(start_match([ada, bo], private=True)), open_table(ada, ["me", bo.id])["id"]
    write(ada, table, "Ready?")
    assert texts(bo, table) == ["Ready?"]
    for chat, status, code in (
        (private, 404, "match_not_found"),
        (table, 403, "not_in_chat"),
        (cy.id, 404, "chat_not_found"),
        ("p-aaaaaaaaaaaaaaaa", 404, "chat_not_found"),
        (f"{ada.id}+{bo.id}", 404, "chat_not_found"),
    ):
        problem(cy.get(f"/v1/chats/{chat}/messages"), status, code)
        problem(cy.post(f"/v1/chats/{chat}/messages", {"text": "Hello"}), status, code)
    ok(cy.put(f"/v1/me/friends/{ada.id}"))
    problem(cy.post(f"/v1/chats/{ada.id}/messages", {"text": "Hello"}), 403, "not_friends")
    problem(player().get(f"/v1/chats/{table}/messages"), 401)


@pytest.mark.parametrize("text", ["<img src=x onerror=alert(1)>", "a:b\n{name} %1 c-@", " =1+1 ", "🐉" * 1000])
def test_text_stays_as_typed(ada, bo, match, text):
    write(ada, match, text)
    assert texts(bo, match) == [told(bo, "chat_message")["message"]["text"]] == [text]


def test_bad_text_is_refused(ada, match):
    for text in ("", " \n", "a" * 1001, "a\x00", "\u202eevil", "\ud800", 5, None):
        assert ada.post(f"/v1/chats/{match}/messages", {"text": text}).status_code in (400, 422), repr(text)
    assert texts(ada, match) == []


def test_the_download_holds_ones_own_data_and_deletion_erases_it(site, player, bo, cy):
    ada = player("Adalberta")
    befriend(ada, bo)
    ada.put(f"/v1/me/blocks/{cy.id}")
    url = start_match([ada, bo], rated=True)
    write(ada, id_of(url), "a word in the match")
    write(ada, bo.id, "a word in private", fresh_key())
    write(bo, ada.id, "an answer")
    ok(ada.post(f"{url}/resign"))
    told(ada, "rating_changed")

    reply = ada.get("/v1/me/export")
    held = ok(reply)
    assert reply.headers["Content-Disposition"].startswith("attachment")
    assert (held["account"]["name"], held["friends"], held["blocks"]) == ("Adalberta", {bo.id: "friends"}, [cy.id])
    assert [(one["chat"], one["text"]) for one in held["messages"]] == [
        (id_of(url), "a word in the match"),
        (bo.id, "a word in private"),
    ]
    assert ids(held["finished_matches"]) == [step["match"] for step in held["ratings"]] == [id_of(url)]
    assert ada.token not in reply.text

    assert ada.delete("/v1/me").status_code == 204
    assert (texts(bo, id_of(url)), texts(bo, ada.id), items(bo, "/v1/me/friends")) == ([], ["an answer"], [])
    eventually(lambda: "Adalberta" not in bo.get("/v1/me/events").text)
    assert [event["message"] for event in events(bo, "chat_message")] == [None, None]
    redis = site.store.redis
    left = {key.decode().split(":")[1] for key in redis.scan_iter(f"*:{ada.id}", count=5000)}
    assert left <= {"identity", "finished-of", "room"}
    assert redis.zrangebylex("{lobby}:names", "[adalberta", "(adalbertb") == []
