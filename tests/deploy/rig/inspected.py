"""What a Docker engine knows of a container, around one of the rig's."""

import secrets
import shutil
import signal
import subprocess
import time
from datetime import UTC, datetime
from pathlib import Path

from meadhall_gateway.serve import programs
from tests.deploy.rig.containers import START_WITHIN_S, Container
from tests.support.stack import answers


class Prometheus(Container):
    port = 9090

    def programs(self):
        return programs.bin_folder("prometheus")

    def translated(self, command):
        return super().translated(["prometheus", *command] if command[0].startswith("--") else command)

    def more_arguments(self):
        return [f"--web.listen-address={self.address}:{self.port}"]

    def is_healthy(self):
        return answers(f"{self.url}/-/ready")

    def run(self, *command, **options):
        """The package has no promtool, so a second Prometheus tries the files."""
        assert command[:3] == ("promtool", "check", "config")
        trial = ["prometheus", f"--config.file={self.translated(command)[3]}", f"--web.listen-address={self.address}:0"]
        options = {"cwd": self.folder, "env": self.environment(), "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(trial, **options) as tried:
            errors = []
            for line in tried.stderr:
                errors += [line.partition("err=")[2]]
                if "Server is ready" in line:
                    tried.terminate()
        return subprocess.CompletedProcess(command, tried.returncode, "", "".join(errors))


class Grafana(Container):
    """Only something to restart."""

    def translated(self, command):
        return ["sleep", "infinity"]

    def is_healthy(self):
        return True


class Inspected:
    def __init__(self, container, config_hash, image):
        self.container, self.hash, self.image = container, config_hash, image
        self.id, self.created = secrets.token_hex(32), _now()
        self.restarts, self.is_stopped = 0, False

    def start(self):
        self.started, self.since, self.was_healthy, self.is_stopped = _now(), time.monotonic(), False, False
        self.container.start()

    def stop(self):
        self.is_stopped = True
        if self.is_running:
            self.container.stop()

    @property
    def is_running(self):
        return self.container.is_running

    def execute(self, command, given):
        if command == ["kill", "-HUP", "1"]:
            self._see_mounted_folders()
            self.container.process.popen.send_signal(signal.SIGHUP)
            return subprocess.CompletedProcess(command, 0, "", "")
        if command[0] in ("nginx", "promtool"):
            self._see_mounted_folders()
        return self.container.run(*command, input=given, text=True)

    def _see_mounted_folders(self):
        """The rig copies mounts. A folder's changes show in a container, but a replaced single file's do not."""
        binds = [one for one in self.container.service["volumes"] if one["type"] == "bind"]
        files = [self.container.paths[one["target"]] for one in binds if Path(one["source"]).is_file()]
        kept = {file: file.read_bytes() for file in files}
        shutil.rmtree(self.container.folder / "mounts")
        self.container._mount()
        for file, data in kept.items():
            file.write_bytes(data)

    def facts(self):
        service, status = self.container.service, self._status()
        labels = {"service": self.container.name, "config-hash": self.hash}
        ports = {
            f"{port['target']}/tcp": [{"HostIp": port.get("host_ip", ""), "HostPort": port["published"]}]
            for port in service.get("ports", ())
        }
        networks = {
            name: {"IPAMConfig": {"IPv4Address": one["ipv4_address"]} if "ipv4_address" in (one or {}) else None}
            for name, one in service["networks"].items()
        }
        return {
            "Id": self.id,
            "Name": f"/meadhall-{self.container.label}",
            "Created": self.created,
            "Image": self.image,
            "RestartCount": self.restarts,
            "State": {
                "Status": status,
                "StartedAt": self.started,
                "ExitCode": 0 if self.is_running or self.is_stopped else self.container.process.popen.returncode,
                "Health": {"Status": self._health() if status == "running" else "unhealthy"},
            },
            "Config": {
                "Image": service["image"],
                "Env": [f"{name}={value}" for name, value in service.get("environment", {}).items()],
                "Labels": {f"com.docker.compose.{name}": value for name, value in labels.items()},
                "Healthcheck": {"Test": service["healthcheck"].get("test", ["NONE"])},
            },
            "HostConfig": {"PortBindings": ports},
            "Mounts": [{"Type": one["type"], "Destination": one["target"]} for one in service.get("volumes", ())],
            "NetworkSettings": {"Networks": networks},
        }

    def _status(self):
        if self.is_running:
            return "running"
        if self.is_stopped or self.container.service["restart"] == "no":
            return "exited"
        self.restarts += 1
        self.start()
        return "restarting"

    def _health(self):
        if self.container.service["restart"] != "no":
            self.was_healthy = self.was_healthy or self.container.is_healthy()
        if self.was_healthy:
            return "healthy"
        return "starting" if time.monotonic() - self.since < START_WITHIN_S else "unhealthy"


def _now():
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%f}000Z"
