"""A statistics service on its own, fed through Redis as the other services feed it."""

import msgspec
import sqlalchemy

from meadhall.internal import InternalClient
from meadhall.players.directory import Identity
from meadhall.players.tokens import new_token
from meadhall.settings import Settings
from meadhall.streams import keys, messages
from meadhall.streams.store import Store
from tests.stats.tallies import KA, WALHALLA
from tests.support.people import Person, ok
from tests.support.stack import MEADHALL, Process, Redis, answers, as_environment, free_port
from tests.support.waiting import eventually

ANALYST_PASSWORD = "it's 100% secret"


class Hall:
    def __init__(self, folder, database_url, games=(KA, WALHALLA), **settings):
        self.folder, self.database_url = folder, database_url
        self.redis = Redis(folder).start()
        shared = {"secret_keys": "k" * 32, "redis_url": self.redis.url, "rate_limits": "off", "games": ",".join(games)}
        self.environment = as_environment(
            shared | {"database_url": database_url, "analyst_password": ANALYST_PASSWORD} | settings
        )
        self.store = Store(Settings.load(self.environment))
        self.engine = sqlalchemy.create_engine(database_url, poolclass=sqlalchemy.NullPool)
        self.replicas = []

    def start(self, replicas=1, ready_at="/v1/stats/games"):
        for port in [free_port() for _ in range(replicas)]:
            url = f"http://127.0.0.1:{port}"
            command = [*MEADHALL, "run", "stats", "--port", str(port)]
            replica = Process(command, self.folder / f"{port}.log", self.environment)
            replica.url, replica.ready = url, lambda url=url: answers(url + ready_at)
            self.replicas.append(replica.start(wait=False))
        for replica in self.replicas:
            replica.wait_until_ready()
        self.url = self.replicas[0].url
        self.caller = Person(self.url)
        self.internal = InternalClient(Settings.load(self.environment | {"MEADHALL_STATS_URL": self.url})).stats
        return self

    def close(self):
        for process in (*self.replicas, self.redis):
            process.kill()

    def get(self, path, **query):
        return self.caller.get(f"/v1/stats{path}", **query)

    def ask(self, path, **query):
        return ok(self.get(path, **query))

    def sql(self, query):
        with self.engine.connect() as connection:
            return [dict(row) for row in connection.execute(sqlalchemy.text(query)).mappings()]

    def register(self, name, player=None, revision=1, announce=True, **facts):
        """With `player`, it is a change of that account."""
        player = player or keys.new_id("p")
        facts |= {"revision": revision, "created_at": 0, "name": name}
        self.store.redis.set(keys.identity(player), msgspec.json.encode(Identity(id=player, **facts)))
        if announce:
            self.tell(messages.PlayerChanged(player=player, at=0, **facts))
        return player

    def sign_in(self, name):
        person = Person(self.url)
        person.id = keys.new_id("p")
        token = new_token(person.id)
        identity = Identity(id=person.id, revision=1, created_at=0, name=name, tokens={token.id: token.hash})
        self.store.redis.set(keys.identity(person.id), msgspec.json.encode(identity))
        person.token = token.token
        return person

    def tell(self, *news):
        sending = self.store.redis.pipeline()
        for message in news:
            summary = getattr(message, "summary", None)
            stream = keys.tallied(keys.match_tag(summary.game, summary.id)) if summary else keys.LOBBY_EVENTS
            stream = keys.LOBBY_SEATS if isinstance(message, messages.TableClosed) else stream
            sending.xadd(stream, {messages.FIELD: messages.encode(message)})
        sending.execute()

    def take(self, *news):
        """Tells, and waits until all is stored and every change of rating has been sent."""
        self.tell(*news)
        waiting = ("matches_waiting", "lobby_events_waiting", "ratings_unsent")
        eventually(lambda: [value for key, value in self.ask("/status").items() if key in waiting] == [0, 0, 0])
        assert not self.store.redis.xlen(keys.PARKED)

    def rating_changes(self, player):
        sent = [messages.decode(fields[messages.FIELD]) for _, fields in self.store.redis.xrange(keys.RATINGS)]
        return sorted({change for change in sent if change.player == player}, key=lambda change: change.at)
