"""A lobby in which a test decides who is looking, how much time passes, and when notices are sent."""

from meadhall.moments import now_ms
from meadhall.notices.destinations import Subscription
from meadhall.players.online import State
from meadhall.streams import jobs, keys
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notices import addresses, dispatch, password_reset, subscribing
from meadhall_matchmaking.storage import lobby, reachable
from meadhall_workers.notices import sending
from tests.matchmaking.bare_lobby import BareLobby
from tests.support.post_office import Device

PUSH_SECRET = "p" * 32
DUE = jobs.due_key(keys.LOBBY, jobs.NOTICE)


class Presence(dict):
    is_complete = True

    def state(self, player):
        return self.get(player, State.OFFLINE)


class BareHall(BareLobby):
    def __init__(self, store, office, monkeypatch):
        super().__init__(store)
        self.office, self.online, self._ahead_ms = office, Presence(), 0
        self._dispatcher = dispatch.Dispatcher(self)
        for module in (lobby, reachable, dispatch):
            monkeypatch.setattr(module, "now_ms", lambda: now_ms() + self._ahead_ms)

    def subscribe(self, player, device=None):
        """From a device that signs in for it."""
        device = device or Device(self.office.push)

        def work(tx):
            _, device.token_id = identities.ids_in(identities.issue_token(tx, player))
            endpoint, its_keys = device.subscription["endpoint"], device.subscription["keys"]
            made = Subscription(endpoint=endpoint, **its_keys, token_id=device.token_id, created_at=tx.now)
            subscribing.subscribe(tx, player, made)

        self.transact(work)
        return device

    def verify(self, player, address, password=None):
        """Gives a function that lists the mail which comes afterwards."""
        self.office.mail.received.clear()
        addresses.give(self, player, address, password, "en")
        self.send()
        self.transact(lambda tx: addresses.verify(tx, self.office.mail.token(address, "verify")))
        self.office.mail.received.clear()
        return lambda: self.office.mail.to(address)

    def look(self, seconds=2):
        """Lets that time pass, and does what a web process then would."""
        self._ahead_ms += 1000 * seconds
        self._dispatcher.tell_due()
        password_reset.answer_requests(self)

    def send(self):
        """Makes an attempt at every waiting notice. Gives the number that are to be tried again."""
        for subject in self.store.redis.zrange(DUE, 0, -1):
            if sending.deliver(jobs.Job(keys.LOBBY, jobs.NOTICE, subject.decode()), self.store) is None:
                self.store.redis.zrem(DUE, subject)
        return self.store.redis.zcard(DUE)

    def wait(self, seconds=2):
        self.look(seconds)
        return self.send()

    def all_stored(self):
        """Every key and value in Redis, as text."""
        redis = self.store.redis
        read = {b"string": redis.get, b"hash": redis.hgetall, b"set": redis.smembers, b"stream": redis.xrange}
        return str(
            {key: read.get(redis.type(key), lambda key: redis.zrange(key, 0, -1))(key) for key in redis.scan_iter()}
        )
