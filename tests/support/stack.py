"""Real meadhall processes for tests. Each is started here, and ended by its id."""

import contextlib
import os
import socket
import subprocess
import sys

import psutil
import requests

from meadhall.settings import Settings
from meadhall.streams.store import Store
from meadhall_gateway.serve import programs
from meadhall_gateway.serve.data_folder import DataFolder
from meadhall_gateway.serve.supervisor import die_with_parent
from tests.support.waiting import eventually

MEADHALL = [sys.executable, "-m", "meadhall_gateway"]
_ports_given = set()


def free_port():
    """From below the range of outgoing connections, so that nothing takes it while its server is down."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 12_000
        if port not in _ports_given:
            with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
                _ports_given.add(port)
                return port


def as_environment(settings):
    return {f"MEADHALL_{name.upper()}": str(value) for name, value in settings.items()}


def answers(url):
    try:
        return requests.get(url, timeout=2).status_code == 200
    except requests.RequestException:
        return False


class Process:
    def __init__(self, command, log, environment=None, ready=None, cwd=None):
        self.command, self.log, self.ready, self.cwd = command, log, ready, cwd
        self.environment = {**os.environ, **(environment or {})}
        self.popen = None

    def start(self, wait=True):
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, env=self.environment, cwd=self.cwd, stdout=log, stderr=log, preexec_fn=die_with_parent
            )
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        def is_ready():
            assert self.popen.poll() is None, f"{self.command} ended:\n{self.log.read_text()[-4000:]}"
            return self.ready is None or self.ready()

        eventually(is_ready, timeout=90)
        return self

    def family(self):
        with contextlib.suppress(psutil.Error):
            if self.popen is not None and self.popen.poll() is None:
                head = psutil.Process(self.popen.pid)
                return [head, *head.children(recursive=True)]
        return []

    def signal_all(self, method):
        for process in self.family():
            with contextlib.suppress(psutil.Error):
                getattr(process, method)()

    def kill(self):
        """`kill -9` of it and all that it started."""
        family = self.family()
        self.signal_all("kill")
        if self.popen is not None:
            self.popen.wait()
        eventually(lambda: not any(map(is_alive, family)))

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self.popen.terminate()
        return self.popen.wait(40)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def command_line(process):
    """Empty for one that has ended, which its parent may not have reaped yet."""
    try:
        return " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return ""


class Stack(Process):
    """`meadhall serve`. Settings are named without their prefix, as in `Stack(folder, rate_limits="on")`."""

    def __init__(self, folder, command=MEADHALL, **settings):
        self.folder, self.data, self.port = folder, folder / "data", free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.replicas = []
        super().__init__(
            [*command, "serve", "--port", str(self.port), "--data", str(self.data)],
            folder / "serve.log",
            as_environment({"rate_limits": "off", **settings}),
            ready=self._has_said_that_it_is_ready,
            cwd=folder,
        )

    def start(self, wait=True):
        self._log_offset = self.log.stat().st_size if self.log.exists() else 0
        return super().start(wait)

    def _has_said_that_it_is_ready(self):
        return b"meadhall is ready" in self.log.read_bytes()[self._log_offset :]

    @property
    def settings(self):
        """Its `MEADHALL_*` variables, for further processes."""
        return DataFolder(self.data).environment()

    @property
    def store(self):
        return Store(Settings.load(self.settings))

    def replica(self, service, **settings):
        """One more process of a service, on a port of its own: see its `url`."""
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        command = [*MEADHALL, "run", service, "--port", str(port)]
        environment = self.environment | self.settings | as_environment(settings)
        replica = Process(
            command, self.folder / f"{service}-{port}.log", environment, lambda: answers(f"{url}/healthz")
        )
        replica.url = url
        self.replicas.append(replica)
        return replica.start()

    def child(self, word):
        """The supervised process whose command line has that word."""
        return next(child for child in self.family()[0].children() if word in command_line(child))

    def close(self):
        for process in (*self.replicas, self):
            process.kill()


class Redis(Process):
    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        server = programs.bin_folder("redis-server") / "redis-server"
        command = [str(server), "--port", str(self.port), "--bind", "127.0.0.1", "--save", "", *options]
        super().__init__(command, folder / "redis.log", ready=self._pongs, cwd=folder)

    def _pongs(self):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port), timeout=1) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith((b"+PONG", b"-NOAUTH"))
        return False


def meadhall(*arguments, environment=None, **options):
    """Runs a command to its end."""
    environment = {**os.environ, **(environment or {})}
    return subprocess.run(
        [*MEADHALL, *map(str, arguments)], env=environment, capture_output=True, text=True, timeout=200, **options
    )
