"""One run of `meadhall serve`: starts its processes, and sees them through crashes and a full disk."""

import http.client
import os
import socket
import sys
import time
from collections.abc import Callable
from functools import cached_property

from click import ClickException

from meadhall.notices.settings import NoticeSettings
from meadhall.preflight import check_settings
from meadhall.settings import PREFIX, BadSetting, Settings
from meadhall.webhooks import WebhookSettings
from meadhall_gateway.serve.address import Address
from meadhall_gateway.serve.data_folder import DataFolder
from meadhall_gateway.serve.disk import Disk, DiskFull
from meadhall_gateway.serve.memory_limit import MemoryLimit, ServeSettings
from meadhall_gateway.serve.output import STDOUT, Relay, say
from meadhall_gateway.serve.own_redis import OwnRedis
from meadhall_gateway.serve.refusals import refuse_next
from meadhall_gateway.serve.reloading import GameWatch, mistakes_of, outside_games
from meadhall_gateway.serve.supervisor import Child, Supervisor, end_leftovers
from meadhall_matchmaking.settings import JwtSettings, LobbySettings, Quotas
from meadhall_matchmaking.slow_play.settings import SlowPlaySettings
from meadhall_rules.settings import RulesSettings
from meadhall_stats.settings import StatsSettings

WORKERS = ("timers", "bots", "tallies,webhooks", "reviews")
MEADHALL = (sys.executable, "-P", "-m", "meadhall_gateway")
TICK_S = 0.1


class _Stopped(Exception):
    pass


class Installation:
    def __init__(
        self, folder: DataFolder, address: Address, should_stop: Callable[[], bool], reload: bool = False
    ) -> None:
        self._watch = GameWatch() if reload else None
        self._folder, self._address, self._should_stop = folder, address, should_stop
        self._given = {name: value for name, value in os.environ.items() if name.startswith(PREFIX) and value}
        self._disk = Disk(folder.path)
        self._redis: OwnRedis | None = None
        self._web: Child | None = None
        self._settings: dict[str, str] = {}
        self._unrecorded: list[tuple[int, float]] | None = None

    def run(self, when_ready: Callable[[], None]) -> None:
        """Until it should stop."""
        try:
            self._with_room(self._folder.claim)
            end_leftovers(self._folder.read("run.json").get("processes", []))
            with self._listener:
                self._with_room(self._prepare)
                self._supervise(when_ready)
        except _Stopped:
            return

    @cached_property
    def _listener(self) -> socket.socket:
        return self._address.listen()

    def _prepare(self) -> None:
        memory = ServeSettings.load().redis_memory
        if "MEADHALL_REDIS_URL" not in self._given:
            limit = MemoryLimit.of(memory)
            if self._given.get("MEADHALL_WAIT_FOR_REPLICAS", "0").strip() != "0":
                raise BadSetting("MEADHALL_WAIT_FOR_REPLICAS needs MEADHALL_REDIS_URL: this Redis has no replica.")
            if self._disk.is_full(is_suspect=True):  # Redis would end at its first write
                raise DiskFull("There is no room to start.")
            self._redis = OwnRedis(self._folder, limit)
        elif memory:
            raise BadSetting("MEADHALL_REDIS_MEMORY cannot limit the Redis of MEADHALL_REDIS_URL; set its maxmemory.")
        defaults = {
            "MEADHALL_SECRET_KEYS": self._folder.secret_key(),
            "MEADHALL_PUSH_SECRET": self._folder.push_secret(),
            "MEADHALL_DATABASE_URL": f"sqlite:///{self._folder.database}",
            "MEADHALL_RULES_URL": self._address.own_url,
            "MEADHALL_STATS_URL": self._address.own_url,
            "MEADHALL_LOG_LEVEL": "warning",
        }
        if self._redis:
            defaults |= {"MEADHALL_REDIS_URL": self._redis.url(0), "MEADHALL_BROKER_URL": self._redis.url(1)}
        self._settings = defaults | self._given
        check_settings(Settings.load(self._settings))
        for kind in (
            LobbySettings,
            Quotas,
            JwtSettings,
            WebhookSettings,
            NoticeSettings,
            RulesSettings,
            StatsSettings,
            SlowPlaySettings,
        ):
            kind.load(self._settings)  # or several processes would each complain
        if mistakes := mistakes_of(outside_games()):
            say(mistakes)
        self._write_run([])
        if self._redis:
            self._redis.repair()

    def _supervise(self, when_ready: Callable[[], None]) -> None:
        # On a full disk, all that the processes have to say is that Redis is away.
        relay = Relay(is_muted=lambda: self._redis is not None and self._disk.is_full())
        # Celery warns about running as root, which is the caller's choice.
        environment = {**os.environ, **self._settings, "PYTHONWARNINGS": "ignore"}
        supervisor = Supervisor(environment, self._record, stderr=relay.pipe)
        try:
            self._start(supervisor)
            while not (self._tend(supervisor, is_starting=True) and self._is_ready()):
                self._pause()
            when_ready()
            while True:
                self._pause()
                self._tend(supervisor, is_starting=False)
                if self._watch and (changed := self._watch.changed()):
                    self._reload(supervisor, changed)
        finally:
            self._listener.close()
            supervisor.stop()
            relay.close()

    def _reload(self, supervisor: Supervisor, changed: list[str]) -> None:
        """The port stays open and Redis runs on, so requests wait and nothing is lost."""
        if mistakes := mistakes_of(sorted({*changed, *outside_games()})):
            return say(f"{mistakes}\nNot reloaded: the games run on as they were.")
        supervisor.restart_all(but=self._redis.child if self._redis else None)
        while not (supervisor.ended() or self._is_ready()):
            self._pause()
        return None if supervisor.ended() else say(f"Reloaded {', '.join(changed)}.", STDOUT)

    def _start(self, supervisor: Supervisor) -> None:
        if self._redis:
            supervisor.start(self._redis.child)
        fd = self._listener.fileno()
        # The consumers run apart, so that the one web process has a core to itself.
        if self._address.ip.is_loopback:
            web = [*MEADHALL, "run", "all", "--no-consumers", "--fd", str(fd)]
        else:
            web = [sys.executable, "-P", "-m", "meadhall_gateway.web.on_network", str(fd)]
        self._web = Child("web", web, None, [fd])
        supervisor.start(self._web, Child("consumer", [*MEADHALL, "consume"]))
        supervisor.start(*(Child(f"{queues} worker", [*MEADHALL, "work", queues]) for queues in WORKERS))

    def _tend(self, supervisor: Supervisor, *, is_starting: bool) -> bool:
        """Starts again what has ended. Returns whether Redis has loaded its data."""
        ended = supervisor.ended()
        is_full = self._disk.is_full(is_suspect=any(child.restart_at is None for child in ended))
        if ended and is_full:
            self._wait_for_room()
            self._with_room(lambda: supervisor.restart_ended(at_once=True))
        elif ended and is_starting:
            if self._redis and self._redis.child in ended:
                self._with_room(self._redis.repair)  # which now reads all of the files, and names any damage
            raise ClickException(f"The {ended[0].name} process could not start; see above, or {self._folder.redis}.")
        elif ended:
            self._with_room(supervisor.restart_ended)
        if self._unrecorded is not None and not is_full:
            self._record(self._unrecorded)
        return self._redis is None or self._redis.tend()

    def _with_room(self, step: Callable[[], None]) -> None:
        while True:
            try:
                return step()
            except DiskFull:
                self._disk.refused_a_write()
                self._wait_for_room()

    def _wait_for_room(self) -> None:
        while self._disk.is_full():
            if self._web is None or self._web.has_ended():
                refuse_next(self._listener, TICK_S)
                self._pause(0)
            else:
                self._pause()

    def _pause(self, seconds: float = TICK_S) -> None:
        time.sleep(seconds)
        if self._should_stop():
            raise _Stopped

    def _record(self, processes: list[tuple[int, float]]) -> None:
        try:
            self._write_run(processes)
            self._unrecorded = None
        except DiskFull:
            self._disk.refused_a_write()
            self._unrecorded = processes

    def _write_run(self, processes: list[tuple[int, float]]) -> None:
        run = {"url": self._address.own_url, "processes": processes, "environment": self._settings}
        self._folder.write("run.json", run)

    def _is_ready(self) -> bool:
        connection = http.client.HTTPConnection(self._address.own_ip, self._address.port, timeout=0.5)
        try:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()
