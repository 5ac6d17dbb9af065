"""The `docker` commands that `make up` gives, done with the rig's processes. No real engine is ever called.

The real docker-compose reads the files, works out the hashes, and must accept every flag.
"""

import argparse
import hashlib
import json
import os
import signal
import socketserver
import subprocess
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from meadhall_gateway.serve import programs
from tests.deploy.rig.compose import is_meadhall
from tests.deploy.rig.deployment import Deployment
from tests.deploy.rig.inspected import Grafana, Inspected, Prometheus

_MONITORING = {"prometheus": Prometheus, "grafana": Grafana}
_UP = argparse.ArgumentParser(exit_on_error=False)
_UP.add_argument("services", nargs="*")
_UP.add_argument("--scale", action="append", default=[])
for _flag in ("--detach", "--wait", "--no-deps", "--no-build", "--no-recreate", "--force-recreate"):
    _UP.add_argument(_flag, action="store_true")


class Failed(Exception):
    """As the real command would."""


class Engine(Deployment):
    """Its folder is the operator's checkout. `before` is called with each command, and may hold it up."""

    def __init__(self, folder, overrides=(), **options):
        super().__init__(folder, overrides, **options)
        self.known, self.tags, self.sources, self.faults = {}, {}, {}, []
        self._homes, self._replies = {}, {}
        self.before = lambda arguments: None
        self._server = socketserver.TCPServer(("127.0.0.1", 0), self._answer)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        (folder / "bin").mkdir()
        client = Path(__file__).with_name("docker_client.py").read_text()
        (folder / "bin/docker").write_text(f"#!{sys.executable} -IS\n{client}")
        (folder / "bin/docker").chmod(0o755)

    def __exit__(self, *failure):
        super().__exit__(*failure)
        self._server.shutdown()
        self._server.server_close()

    def begin(self, *arguments):
        """Starts `make`, in a process group of its own."""
        environment = {
            "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}",
            "ENGINE_PORT": str(self._server.server_address[1]),
            "PYTHON": os.environ.get("OPERATORS_PYTHON", sys.executable),
        }
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self._replies.clear()
        # A shell's background job ignores Ctrl-C, and passes that on.
        as_typed = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
        return subprocess.Popen(["make", *arguments], cwd=self.folder, env=environment, **as_typed, **pipes)

    def make(self, *arguments):
        making = self.begin(*arguments)
        output, errors = making.communicate()
        assert not self.faults, self.faults[0]
        return subprocess.CompletedProcess(arguments, making.returncode, output, errors)

    def running(self, *names):
        return [
            one for one in [*self.known.values()] if one.is_running and one.container.name in (names or self.services)
        ]

    def _answer(self, connection, *_):
        arguments, given = json.loads(connection.makefile().readline())
        try:
            self.before(arguments)
            reply = getattr(self, f"_{arguments[0]}")(arguments[1:], given) or ""
            if isinstance(reply, str):
                reply = subprocess.CompletedProcess(arguments, 0, reply, "")
            answer = [reply.returncode, reply.stdout, reply.stderr]
        except Failed as failure:
            answer = [1, "", f"{failure}\n"]
        except Exception:
            self.faults.append(traceback.format_exc())
            answer = [125, "", "The stand-in for Docker failed.\n"]
        connection.sendall(json.dumps(answer).encode())

    def _real_compose(self, arguments, given=""):
        assert "config" in arguments or arguments[1] == "--help", "anything else would call an engine"
        command = [programs.bin_folder("docker-compose") / "docker-compose", *arguments]
        environment = {"HOME": str(self.folder), "PATH": os.environ["PATH"]}
        if (asked := (*arguments, given)) not in self._replies:  # the files stay the same during one `make`
            self._replies[asked] = subprocess.run(
                command, cwd=self.folder, env=environment, input=given, capture_output=True, text=True
            )
        return self._replies[asked]

    def _compose(self, arguments, given):
        files = arguments[:2] if arguments[0] == "--file" else []
        verb, *rest = arguments[len(files) :]
        if verb == "config":
            return self._real_compose(arguments, given)
        usage = self._real_compose([verb, "--help", *rest])
        assert (usage.returncode, usage.stderr) == (0, ""), usage.stderr
        document = self._real_compose([*files, "config", "--format", "json"], given).stdout
        self.services = json.loads(document.replace("$$", "$"))["services"]
        if verb == "up":
            hashes = self._real_compose([*files, "config", "--hash", "*"], given).stdout
            return self._compose_up(_UP.parse_args(rest), dict(line.split() for line in hashes.splitlines()))
        return {"build": self._compose_build, "run": self._compose_run}[verb](rest)

    def _compose_build(self, _):
        """An image is the source that the checkout links to, and the README for a way to make it differ."""
        source = [str((self.folder / name).resolve()) for name in ("shared", "services")]
        image = "sha256:" + hashlib.sha256(f"{source}{(self.folder / 'README.md').read_text()}".encode()).hexdigest()
        self.sources[image], self.tags[self.services["site"]["image"]] = source, image

    def _compose_run(self, arguments):
        name, *more = arguments[arguments.index("-T") + 1 :]
        container = self.create(name)
        try:
            return container.run(*container.service["entrypoint"], *more, text=True)
        finally:
            self._forget(container)

    def _compose_up(self, options, hashes):
        scales = dict(one.split("=") for one in options.scale)
        for name in options.services or self.services:
            service = self.services[name]
            wanted = (hashes[name], self._image_of(service["image"]))
            scale = int(scales.get(name, service.get("scale", 1)))
            for number, one in enumerate([one for one in self.known.values() if one.container.name == name]):
                has_diverged = (one.hash, one.image) != wanted and not options.no_recreate
                if number >= scale or options.force_recreate or has_diverged:
                    one.stop()
                    self._rm([one.id], "")
                elif not one.is_running:
                    one.start()
            for _ in range(scale - sum(one.container.name == name for one in self.known.values())):
                self._start_new(name, *wanted)
        for one in self.known.values() if options.wait else ():
            one.container.wait_until_healthy()

    def _start_new(self, name, config_hash, image):
        if name in _MONITORING:
            container = _MONITORING[name](self, name, 1, next(self._addresses))
            self.containers.append(container)
        elif name in self._homes:  # a replica was given its master's address, in place of a name
            with mock.patch.object(self, "_addresses", iter([self._homes[name]])):
                container = self.create(name)
        else:
            container = self.create(name)
        if is_meadhall(container.service):
            container.process.environment["PYTHONPATH"] += ":" + ":".join(self.sources[image])
        one = Inspected(container, config_hash, image)
        one.start()
        self.known[one.id] = one

    def _forget(self, container):
        self.containers.remove(container)
        container.folder.rename(container.folder.with_name(f"{container.label}-{time.monotonic_ns()}"))

    def _image_of(self, name):
        """Like the containerd store, this forgets an image that has lost its last tag."""
        if name in self.tags.values():
            return name
        if name.startswith(("meadhall:", "sha256:")) and name not in self.tags:
            raise Failed(f"Error response from daemon: No such image: {name}")
        return self.tags.get(name, f"pulled {name}")

    def _image(self, arguments, _):
        if arguments[0] == "rm":
            del self.tags[arguments[1]]
            return ""
        assert arguments[:3] == ["inspect", "--format", "{{.Id}}"]
        return self._image_of(arguments[3]) + "\n"

    def _tag(self, arguments, _):
        self.tags[arguments[1]] = self._image_of(arguments[0])

    def _ps(self, *_):
        return "\n".join(reversed(self.known))

    def _inspect(self, ids, _):
        return json.dumps([self.known[one].facts() for one in ids])

    def _logs(self, arguments, _):
        return self.known[arguments[-1]].container.process.log.read_text()

    def _exec(self, arguments, given):
        container, *command = arguments[arguments[0] == "--interactive" :]
        return self.known[container].execute(command, given)

    def _stop(self, ids, _):
        with ThreadPoolExecutor(len(ids)) as pool:
            list(pool.map(lambda one: self.known[one].stop(), ids))

    def _rm(self, ids, _):
        for one in ids:
            if self.known[one].is_running:
                raise Failed("Error response from daemon: cannot remove a running container")
            container = self.known.pop(one).container
            container.close()
            if not is_meadhall(container.service):  # those stay listed, so that their numbers go on
                self._homes[container.name] = container.address
                self._forget(container)
