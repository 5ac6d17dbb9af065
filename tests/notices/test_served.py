"""The routes, and the whole way of a notice through a real server and its Celery workers."""

import json

import pytest
from websockets.sync.client import connect

from meadhall_workers.shares import NOTICES_A_WORKER
from tests.matchmaking.helpers import add_password, befriend, signed_in, write
from tests.support.people import KA, Person, ok, problem, start_match
from tests.support.post_office import SITE, Device
from tests.support.waiting import eventually

SUBSCRIPTIONS = "/v1/me/push-subscriptions"


@pytest.fixture(scope="module")
def server(new_stack, office):
    return new_stack(games=KA, notice_timeout_s=60, notice_retries_s="0,0", push_gap_s=0, **office.settings())


@pytest.fixture
def ada(server):
    return Person(server.url, "Ada")


@pytest.fixture
def bo(server):
    return Person(server.url, "Bo")


def subscribe(person, service):
    ok(person.post(SUBSCRIPTIONS, (device := Device(service)).subscription), 201)
    return device


def verify(person, office):
    ok(person.put("/v1/me/email", {"address": (address := f"{person.id}@example.com")}))
    ok(Person(person.url).post("/v1/email/verify", {"token": office.mail.token(address, "verify")}))
    return address


def test_a_subscription_is_listed_once_and_can_be_ended(ada, office):
    posted = Device(office.push).subscription | {"expirationTime": 4102444800000.0}
    made = ok(ada.post(SUBSCRIPTIONS, posted), 201)
    assert made["expires_at"] == "2100-01-01T00:00:00.000Z"
    assert [ok(ada.post(SUBSCRIPTIONS, posted), 201)] == ok(ada.get(SUBSCRIPTIONS))["items"] == [made]
    assert [ada.delete(f"{SUBSCRIPTIONS}/{made['id']}").status_code for _ in range(2)] == [204, 204]
    assert ok(ada.get(SUBSCRIPTIONS))["items"] == []


def test_bad_input_is_refused_and_changes_nothing(ada, office):
    good = Device(office.push).subscription
    unlisted = good["endpoint"].replace(str(office.push.server_port), str(office.mail.port))
    problem(ada.post(SUBSCRIPTIONS, good | {"endpoint": unlisted}), 422, "unknown_push_service")
    for name, wrong in (("auth", "AAAA"), ("auth", "é" * 22), ("p256dh", "B" + "A" * 86), ("p256dh", "")):
        errors = problem(ada.post(SUBSCRIPTIONS, good | {"keys": good["keys"] | {name: wrong}}), 422)["errors"]
        assert list(errors) == [f"keys.{name}"]
    for address in ("ada", "ada@example.com\r\nBcc: x@example.com", "a@example.com, b@example.com", "a" * 9999):
        problem(ada.put("/v1/me/email", {"address": address}), 422)
    problem(ada.request("PATCH", "/v1/me/notices", json={"push": {"turns": False, "weather": True}}), 422)
    held = ok(ada.get("/v1/me/export"))["notices"]
    assert (held["email"], held["push_subscriptions"], held["choices"]["push"]["turns"]) == (None, [], True)


def test_a_server_without_smtp_says_so_and_still_pushes(person):
    ada = person("Ada")
    offered = ok(ada.get("/v1/notices"))
    assert (len(offered["push_key"]), offered["email"]) == (87, False)
    problem(ada.put("/v1/me/email", {"address": "ada@example.com"}), 409, "email_off")
    problem(ada.post("/v1/email/reset-link", {"address": "ada@example.com"}), 409, "email_off")


def test_a_challenge_and_a_turn_arrive_with_the_site_closed_and_one_click_ends_the_mail(ada, bo, office):
    phone, address = subscribe(bo, office.push), verify(bo, office)
    phone.statuses = [503]
    table = ok(ada.post("/v1/tables", {"game": KA, "seats": ["me", bo.id]}), 201)
    tried, again = eventually(lambda: len(phone.requests) > 1 and phone.messages())
    assert tried == again
    assert (again["body"], again["url"]) == ("Ada challenges you to a match.", f"/#/tables/{table['id']}")
    phone.claims(ok(bo.get("/v1/notices"))["push_key"])

    ok(bo.post(f"/v1/tables/{table['id']}/join"))
    eventually(lambda: phone.messages("turns"))  # the assassins are chosen first
    *_, letter = eventually(lambda: office.mail.to(address)[2:])
    assert letter["Subject"] == "Your turn: King & Assassins"
    one_click, mail_program = letter["List-Unsubscribe"].strip("<>").removeprefix(SITE), Person(bo.url)
    page = mail_program.request("GET", one_click, allow_redirects=False).headers["Location"]
    assert page in letter.get_content()
    assert ok(bo.get("/v1/me/notices"))["email"]["turns"]
    assert mail_program.request("POST", one_click, data={"List-Unsubscribe": "One-Click"}).status_code == 204
    assert not any(ok(bo.get("/v1/me/notices"))["email"].values())


def test_an_open_socket_holds_notices_back_until_its_tab_is_hidden(server, ada, bo, office):
    phone, adas = subscribe(bo, office.push), subscribe(ada, office.push)
    bearer = {"Authorization": f"Bearer {bo.token}"}
    with connect(server.url.replace("http", "ws") + "/v1/me/socket", additional_headers=bearer, proxy=None) as socket:
        start_match([ada, bo])
        ok(bo.put(f"/v1/me/friends/{ada.id}"))
        eventually(lambda: adas.messages("friends"))  # which was due later than Bo's turn
        assert phone.requests == []
        socket.send(json.dumps({"type": "ping", "id": "1", "background": True}))
        assert [message["topic"] for message in eventually(phone.messages)] == ["turns"]


def test_messages_are_counted_and_the_last_is_quoted(ada, bo, office):
    befriend(ada, bo)
    phone = subscribe(bo, office.push)
    for text in ("One", "Two", "<b>" + "🐉" * 400):
        write(ada, bo.id, text)
    eventually(lambda: sum(message["count"] for message in phone.messages("chat")) == 3)
    last = phone.messages("chat")[-1]
    assert (last["title"], last["url"]) == ("Ada", f"/#/chats/{ada.id}")
    assert last["body"].startswith("<b>" + "🐉" * 196 + "…")


def test_a_stuck_push_service_and_mail_server_delay_nobody_else(server, ada, office):
    crowd = [Person(server.url, "Cy") for _ in range(NOTICES_A_WORKER + 2)]
    stuck = [subscribe(one, office.other_push) for one in crowd for _ in range(10)]
    office.mail.is_stuck = True
    try:
        for device in stuck:
            device.gate.clear()
        for one in crowd:
            ok(one.put("/v1/me/email", {"address": f"{one.id}@example.com"}))
            ok(ada.put(f"/v1/me/friends/{one.id}"))
        eventually(lambda: len(office.other_push.paths) >= NOTICES_A_WORKER)
        phone = subscribe(ada, office.push)
        ok(crowd[0].put(f"/v1/me/friends/{ada.id}"))
        eventually(phone.messages)
        assert len(office.other_push.paths) == NOTICES_A_WORKER
    finally:
        office.mail.is_stuck = False
        for device in stuck:
            device.gate.set()
    eventually(lambda: all(device.requests for device in stuck))


def test_a_forgotten_password_is_reset(server, ada, office):
    address, stranger = verify(ada, office), Person(server.url)
    username = add_password(ada)["username"]
    known, unknown = (stranger.post("/v1/email/reset-link", {"address": one}) for one in (address, "no@example.com"))
    assert (known.status_code, known.content) == (unknown.status_code, unknown.content) == (204, b"")
    token = office.mail.token(address, "reset")
    problem(stranger.post("/v1/email/reset", {"token": token, "password": "short"}), 422)
    reset = {"token": token, "password": "battery staple"}
    assert ok(stranger.post("/v1/email/reset", reset)) == {"username": username}
    problem(stranger.post("/v1/email/reset", reset), 410, "link_void")
    problem(ada.get("/v1/me"), 401)
    assert signed_in(server.url, username=username, password="battery staple").id == ada.id
    assert office.mail.to("no@example.com") == []
