"""One container of the compose file, as a process on a loopback address of its own.

Everything that differs from Docker is in this file; `docs/operations/deployment-tests.md` lists it.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import redis

from meadhall.streams.connection.urls import OPTIONS
from meadhall_gateway.serve import programs
from tests.deploy.rig.compose import is_meadhall
from tests.support.postgres import USER, Postgres
from tests.support.stack import Process, answers
from tests.support.waiting import eventually

START_WITHIN_S = 90
# A child dies with the thread that started it, so one lasting thread starts them all.
_LAUNCHER = ThreadPoolExecutor(1)


class Container:
    port = 8000

    def __init__(self, deployment, name, number, address):
        self.deployment, self.name, self.address = deployment, name, address
        self.label, self.service = f"{name}-{number}", deployment.services[name]
        self.folder = deployment.folder / "containers" / self.label
        self.folder.mkdir(parents=True)
        self.url = f"http://{address}:{self.port}"
        self.paths = self._mount()
        self.process = self._process()

    def _mount(self):
        """Where each of the container's paths really is."""
        paths = {path.partition(":")[0]: self.folder / "tmpfs" for path in self.service.get("tmpfs", ())}
        for volume in self.service.get("volumes", ()):
            source, target = Path(volume["source"]), volume["target"]
            if volume["type"] == "bind":
                paths[target] = self.folder / "mounts" / target.lstrip("/")
                (shutil.copytree if source.is_dir() else shutil.copy)(source, paths[target])
            else:
                paths[target] = self.deployment.folder / "volumes" / source
        for path in paths.values():
            if not path.exists():
                path.mkdir(parents=True)
        for file in self.folder.glob("mounts/**/*.conf"):
            file.write_text(self.configured(_replaced(file.read_text(), paths)))
        return paths

    def _process(self):
        command = self.translated([*(self.service["entrypoint"] or ()), *(self.service["command"] or ())])
        process = Process(command + self.more_arguments(), self.folder / "log", cwd=self.working_folder)
        process.environment = self.environment()
        return process

    @property
    def working_folder(self):
        return self.paths.get("/data", self.folder)

    def configured(self, text):
        return text

    def more_arguments(self):
        return []

    def programs(self):
        return Path(sys.executable).parent

    def environment(self):
        return {"PATH": f"{self.programs()}:{os.environ['PATH']}", **self.service.get("environment", {})}

    def translated(self, command):
        return [_replaced(word, self.paths | self.deployment.fixed_addresses) for word in command]

    def run(self, *command, **options):
        """As `docker compose exec`."""
        options = {"cwd": self.working_folder, "capture_output": True, "timeout": 120} | options
        return subprocess.run(self.translated(command), env=self.environment(), check=False, **options)

    def is_healthy(self):
        return self.run(*self.service["healthcheck"]["test"][1:]).returncode == 0

    @property
    def names(self):
        networks = self.service["networks"].values()
        return [self.name, *(alias for network in networks for alias in (network or {}).get("aliases", ()))]

    @property
    def is_running(self):
        return self.process.popen is not None and self.process.popen.poll() is None

    def start(self):
        self.deployment.names.add(self.names, self.address)
        if not self.is_running:
            _LAUNCHER.submit(self.process.start, wait=False).result()
        return self

    def wait_until_healthy(self):
        def is_ready():
            assert self.is_running, f"{self.label} ended:\n{self.process.log.read_text()[-3000:]}"
            with socket.socket() as probe:
                is_listening = probe.connect_ex((self.address, self.port)) == 0
            return is_listening and self.is_healthy()

        eventually(is_ready, timeout=START_WITHIN_S, every=0.2)
        return self

    def kill(self):
        self.process.kill()
        self.deployment.names.remove(self.names, self.address)

    def stop(self):
        """As `docker compose stop`. Gives the exit code."""
        self.process.popen.send_signal(getattr(signal, self.service.get("stop_signal", "SIGTERM")))
        code = self.process.popen.wait(60)
        self.deployment.names.remove(self.names, self.address)
        return code

    def pause(self):
        self.process.signal_all("suspend")

    def resume(self):
        self.process.signal_all("resume")

    def close(self):
        self.kill()

    def log_lines(self):
        """Each line that is a JSON object."""
        lines = self.process.log.read_text(errors="replace").split("\n")[:-1] if self.process.log.exists() else []
        return [json.loads(line) for line in lines if line.startswith("{")]


class Meadhall(Container):
    def environment(self):
        given = super().environment() | self.deployment.wall_clock.environment
        for name in given.keys() & {"MEADHALL_COMPONENTS_DIR"}:
            given[name] = _replaced(given[name], self.paths)
        return given | {
            "MEADHALL_HOST": self.address,
            "PYTHONPATH": ":".join(map(str, [Path(__file__).with_name("python_path"), *self.deployment.added_games])),
            "COMPOSE_NAMES": str(self.deployment.names.file),
        }


class Redis(Container):
    @property
    def is_sentinel(self):
        return "start-sentinel.sh" in str(self.service["command"])

    @property
    def port(self):
        return 26379 if self.is_sentinel else 6379

    def programs(self):
        return programs.bin_folder(self.deployment.redis_package)

    def environment(self):
        """Redis cannot use our DNS, so the start scripts are given addresses."""
        given = super().environment() | self.deployment.wall_clock.environment
        for name in given.keys() & {"NODE", "NODES", "SENTINELS", "STORE", "BROKER"}:
            given[name] = " ".join(map(self.deployment.address_of, given[name].split()))
        return given

    def more_arguments(self):
        if self.service["restart"] == "no":
            return []
        more = () if self.is_sentinel else self.deployment.redis_arguments
        return ["--bind", self.address, "--bind-source-addr", self.address, *more]

    def translated(self, command):
        command = super().translated(command)
        if "--replicaof" in command:
            at = command.index("--replicaof") + 1
            command[at] = self.deployment.address_of(command[at])
        return ["redis-cli", "-h", self.address, *command[1:]] if command[0] == "redis-cli" else command

    def client(self):
        return redis.Redis(self.address, self.port, password=self.service["environment"]["REDISCLI_AUTH"], **OPTIONS)

    def lose_its_disk(self):
        self.kill()
        shutil.rmtree(self.working_folder)
        self.working_folder.mkdir()


class Nginx(Container):
    port = 8080

    def programs(self):
        return programs.bin_folder("nginx")

    def configured(self, text):
        text = text.replace("resolver 127.0.0.11", f"resolver {self.deployment.names.resolver}")
        # Its workers would be `nobody`, who cannot enter pytest's folders.
        text = text.replace("daemon off;", "daemon off; user root;" if os.geteuid() == 0 else "daemon off;")
        return re.sub(r"\blisten (\d+)", rf"listen {self.address}:\1", text)

    def translated(self, command):
        return [word.replace("//127.0.0.1:", f"//{self.address}:") for word in super().translated(command)]

    def is_healthy(self):
        # The image's wget need not be on this machine.
        return answers(self.translated(self.service["healthcheck"]["test"])[-1])


class _Server(Postgres):
    def __init__(self, address, password):
        self.address = address
        super().__init__(password, listen_addresses=address, port=5432, fsync="on")

    def url_of(self, database, user=USER, password=None):
        return f"postgresql://{user}:{password or self.password}@{self.address}:5432/{database}"


class Database(Container):
    """What the image's entry point does with POSTGRES_*, and then its stock server."""

    port = 5432

    def _process(self):
        given = self.service["environment"]
        assert (given["POSTGRES_USER"], self.service["command"]) == (USER, None)
        server = _Server(self.address, given["POSTGRES_PASSWORD"]).start()
        server.new_database(given["POSTGRES_DB"])
        return server

    def programs(self):
        return self.process.bin

    def environment(self):
        return super().environment() | {"PGHOST": self.address, "PGPASSWORD": self.process.password}

    def translated(self, command):
        return [self.address if word == "127.0.0.1" else word for word in command]

    def stop(self):
        self.deployment.names.remove(self.names, self.address)
        return self.process.stop()

    def close(self):
        self.process.close()


def kind_of(service):
    if is_meadhall(service):
        return Meadhall
    return {"redis": Redis, "nginx": Nginx, "postgres": Database}[service["image"].partition(":")[0]]


def _replaced(text, replacements):
    """Whole paths and addresses, the longest first."""
    if not replacements:
        return text
    pattern = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.sub(rf"(?<![\w/.])({pattern})(?![\w-])", lambda found: str(replacements[found[1]]), text)
