"""The bytes of a data folder of `meadhall serve`, after its players delete their accounts."""

import time

import jwt
import pytest

from meadhall.webhooks import delivery_key
from tests.matchmaking.helpers import WEBHOOK_SECRETS, Backend, signed_in
from tests.stats.erasure.traces import files_with, hasty_trimming
from tests.support.people import KA, Person, ok, start_match
from tests.support.waiting import eventually

ISSUER, SECRET = "https://login.example.com", "s" * 32
NAMES = ("Quillfeather", "Zanzibarre", "Xylophonia")
USERNAME, SUBJECT = "wyvernkeeper", "subject-of-xylo"


@pytest.fixture
def backend():
    with Backend() as backend:
        yield backend


def test_nothing_of_a_deleted_account_stays_in_the_folder(new_stack, backend):
    hooks = {"webhook_urls": backend.url, "webhook_secrets": WEBHOOK_SECRETS[0], "webhook_retries_s": 3600}
    stack = new_stack(games=KA, erase_within_s=2, jwt_issuers=ISSUER, jwt_secret=SECRET, **hooks)
    store = stack.store
    store.redis.config_set("rdbcompression", "no")
    ada, cy = Person(stack.url, NAMES[0]), Person(stack.url, "Cymbeline")
    claims = {"iss": ISSUER, "sub": SUBJECT, "name": NAMES[2], "exp": time.time() + 600}
    bo = signed_in(stack.url, jwt=jwt.encode(claims, SECRET))
    eventually(lambda: "stats.sqlite3-wal" in files_with(stack.data, NAMES[0]))
    ok(ada.request("PATCH", "/v1/me", json={"name": NAMES[1]}))
    for person, username in ((ada, USERNAME), (cy, "cymbeline")):
        ok(person.request("PUT", "/v1/me/password", json={"username": username, "password": "long enough"}))
    backend.statuses = {person.id: [500] * 20 for person in (ada, bo, cy)}
    start_match([cy, "bot:random"])
    match_url = start_match([ada, bo])
    ok(bo.post(f"{match_url}/resign"))
    eventually(lambda: all(backend.hooks(person, "match_ended") for person in (ada, bo)))
    eventually(lambda: ok(cy.get("/v1/stats/status"))["archived"])
    assert all(files_with(stack.data / "redis", text) for text in (*NAMES, USERNAME, SUBJECT))
    assert store.redis.info("persistence")["aof_rewrites"] == 0

    assert [person.delete("/v1/me").status_code for person in (ada, bo)] == [204, 204]
    with hasty_trimming(store):
        eventually(lambda: not files_with(stack.data, *NAMES, USERNAME, SUBJECT))

    kept = files_with(stack.data, "Cymbeline")
    assert "stats.sqlite3" in kept
    assert any(name.endswith(".base.rdb") for name in kept)
    assert any(b"cymbeline" in store.redis.get(key) for key in store.redis.scan_iter(delivery_key("*")))
    assert ok(cy.get(match_url))["status"] == "finished"
    assert "eras" not in stack.log.read_text()
    stack.close()
