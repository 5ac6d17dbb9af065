"""Reaching the master: by which URL, over TLS, and when an endpoint comes to lead elsewhere."""

import datetime as dt
import ipaddress
import socket
import threading
from contextlib import ExitStack, suppress

import pytest
import redis
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hypothesis import given
from hypothesis import strategies as st

from meadhall.settings import BadSetting, Settings
from meadhall.streams import keys, presence
from meadhall.streams.connection import urls
from meadhall.streams.connection.replicas import NotReplicated
from meadhall.streams.store import Store, is_unavailable
from tests.support.people import Person, play_a_round, start_match
from tests.support.stack import MEADHALL, Process, Redis, as_environment, free_port
from tests.support.waiting import eventually

KEY = "k" * 32


def settings_of(**values):
    return Settings.load(as_environment({"secret_keys": KEY, **values}))


@pytest.fixture
def new_redis(tmp_path_factory):
    with ExitStack() as started:

        def start(*options):
            server = Redis(tmp_path_factory.mktemp("redis"), *options)
            started.callback(server.kill)
            return server.start()

        yield start


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1))
def test_any_password_can_be_given_beside_its_url(password):
    url = settings_of(redis_url="redis://:{password}@host:7/1", redis_password=password).redis_url
    options = urls.parse(url, "URL").options
    assert (options["password"], options["host"], options["port"], options["db"]) == (password, "host", 7, 1)


@pytest.mark.parametrize(
    ("url", "password"),
    [
        ("redis://:a/b@host:7/1", "a/b"),
        ("redis://user:a#b?c@host:7/1", "a#b?c"),
        ("redis://:100%@host:7/1", "100%"),
        ("redis://:a%2Fb@host:7/1", "a/b"),
        ("redis://:a@b@host:7/1?client_name=c", "a@b"),
        ("redis://host:7/1?password=a@b", "a@b"),
    ],
)
def test_a_password_in_a_url_need_not_be_escaped(url, password):
    options = urls.parse(settings_of(redis_url=url).redis_url, "URL").options
    assert (options["password"], options["host"], options["port"], options["db"]) == (password, "host", 7, 1)


def test_a_sentinel_url_names_them_all():
    target = urls.parse("rediss+sentinel://:pw@a,b:7,[::1]:8/main/2?sentinel_password=other", "URL")
    assert target[1:] == ((("a", 26379), ("b", 7), ("::1", 8)), "main", "other")
    assert [target.options[name] for name in ("password", "db", "connection_class")] == ["pw", 2, redis.SSLConnection]


@pytest.mark.parametrize("url", ["host:6379", "redis://:secret@host:port", "redis+sentinel://:secret@a", "amqp://a"])
def test_a_wrong_url_is_refused_by_name_and_not_repeated(url):
    with pytest.raises(BadSetting, match=r"^MEADHALL_BROKER_URL is wrong") as refusal:
        _ = Store.of_broker(settings_of(redis_url="redis://a", broker_url=url)).redis
    assert "secret" not in str(refusal.value)


class Endpoint:
    """A managed Redis's one address. When it moves, the connections that it already has stay where they are."""

    def __init__(self, port):
        self.port, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}/0"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", self.port))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, sink):
        with suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def managed(new_redis):
    """An endpoint, and a function that makes its master and replica change places."""
    durable = ("--appendonly", "yes", "--appendfsync", "always", "--repl-diskless-sync-delay", "0")
    old = new_redis(*durable)
    new, endpoint = new_redis(*durable, "--replicaof", "127.0.0.1", str(old.port)), Endpoint(old.port)
    direct = redis.Redis(port=old.port)
    eventually(lambda: direct.info("replication").get("slave0", {}).get("state") == "online")

    def fail_over():
        direct.execute_command("FAILOVER")
        eventually(lambda: direct.info("replication").get("master_link_status") == "up")
        endpoint.port = new.port

    yield endpoint, fail_over
    endpoint.close()


def test_an_endpoint_that_moves_is_followed(new_stack, managed):
    endpoint, fail_over = managed
    stack = new_stack(redis_url=endpoint.url)
    ada = Person(stack.url, "Ada")
    match_url = start_match([ada, "bot:random"])
    fail_over()
    eventually(lambda: Person(stack.url).post("/v1/players", {"name": "Bo"}).ok)
    play_a_round(ada, match_url)
    stack.close()


def test_a_write_to_one_master_is_not_vouched_for_by_the_replicas_of_the_next(managed):
    endpoint, fail_over = managed
    store = Store(settings_of(redis_url=endpoint.url, wait_for_replicas=1))
    store.redis.set("written", 1)
    generation = store.master.generation
    store.await_replicas(keys.LOBBY, generation)
    fail_over()
    with pytest.raises(redis.RedisError) as refusal:
        store.redis.set("written", 2)
    assert is_unavailable(refusal.value)
    with pytest.raises(NotReplicated, match="the master changed"):
        store.await_replicas(keys.LOBBY, generation)
    store.await_replicas(keys.LOBBY, store.master.generation)


def test_a_master_is_the_same_after_its_first_replica_but_not_after_a_restart(new_redis):
    master = new_redis("--repl-diskless-sync-delay", "0")
    store = Store(settings_of(redis_url=f"redis://127.0.0.1:{master.port}/0"))

    def generation_on_connecting():
        store.redis.connection_pool.disconnect()
        store.redis.ping()
        return store.master.generation

    first = generation_on_connecting()
    new_redis("--replicaof", "127.0.0.1", str(master.port))
    eventually(lambda: store.redis.info("replication").get("slave0", {}).get("state") == "online")
    assert generation_on_connecting() == first
    master.kill()
    master.start()
    assert generation_on_connecting() == first + 1


def certificate_for(folder, name):
    key, now = ec.generate_private_key(ec.SECP256R1()), dt.datetime.now(dt.UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    builder = x509.CertificateBuilder(
        subject, subject, key.public_key(), 1, now - dt.timedelta(1), now + dt.timedelta(1)
    )
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(name))]), False)
    plain = (serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file, pem = folder / "server.pem", serialization.Encoding.PEM
    file.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + key.private_bytes(pem, *plain))
    return str(file)


@pytest.mark.parametrize(
    ("issued_for", "is_trusted", "refusal"),
    [("127.0.0.1", True, None), ("127.0.0.1", False, "self-signed"), ("127.0.0.2", True, "IP address mismatch")],
)
def test_the_brokers_certificate_is_checked(new_redis, store, tmp_path, issued_for, is_trusted, refusal):
    pem, port = certificate_for(tmp_path, issued_for), free_port()
    new_redis("--tls-port", str(port), "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no")
    url = f"rediss://127.0.0.1:{port}/0" + f"?ssl_ca_certs={pem}" * is_trusted
    environment = as_environment({"secret_keys": KEY, "redis_url": store.settings.redis_url, "broker_url": url})
    worker = Process([*MEADHALL, "work", "reviews"], tmp_path / "log", environment).start()
    try:
        eventually(lambda: presence.present(store) or "waiting for the broker" in worker.log.read_text())
        assert presence.present(store) == (set() if refusal else {"worker:reviews"})
        assert (refusal or "") in worker.log.read_text()
    finally:
        assert worker.stop() == 0
