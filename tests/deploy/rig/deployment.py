"""`docker compose up` without Docker: the commands and environment of the compose files, as processes."""

import itertools
import os
import re
import secrets
from concurrent.futures import ThreadPoolExecutor

from meadhall.engine.registry import game_ids
from meadhall.settings import Settings
from meadhall.streams.store import Store
from tests.deploy.rig import compose
from tests.deploy.rig.containers import START_WITHIN_S, kind_of
from tests.deploy.rig.names import Names
from tests.deploy.rig.wall_clock import WallClock
from tests.support.people import Person
from tests.support.stack import answers
from tests.support.waiting import eventually


class Deployment:
    """`variables` go in .env, and `settings`, named without their prefix, in settings.env."""

    added_games = ()
    """Folders that hold what the image would get from games/."""

    def __init__(
        self,
        folder,
        overrides=(),
        *,
        games=None,
        variables=None,
        redis_arguments=(),
        redis_package="redis-server",
        own_wall_clock=False,
        **settings,
    ):
        self.folder, self.redis_arguments, self.redis_package = folder, redis_arguments, redis_package
        self.wall_clock = WallClock(folder / "wall-clock", own_wall_clock)
        settings |= {"games": ",".join(games)} if games else {}
        services = compose.services_in(compose.lay_out(folder, overrides, variables, settings))
        self.games = games or game_ids()
        wanted = {f"rules-{game if game in game_ids() else 'others'}" for game in games or [*self.games, "any other"]}
        self.services = {
            name: service for name, service in services.items() if not name.startswith("rules-") or name in wanted
        }
        network = f"127.{10 + secrets.randbelow(240)}.{secrets.randbelow(256)}"
        self._addresses = (f"{network}.{host}" for host in itertools.count(2))
        self.fixed_addresses = {
            fixed: next(self._addresses) for fixed in map(_fixed_address, services.values()) if fixed
        }
        self._first_addresses = {}
        self.names = Names(f"{network}.1", folder / "names.json", [*services, "redis-cluster"])
        self.containers = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for container in self.containers:
            container.close()
        self.names.close()

    def up(self, **scale):
        """`scale` is as --scale, with _ for the - in a name."""
        for name, service in self.services.items():
            if service["restart"] != "no":
                for _ in range(scale.get(name.replace("-", "_"), service.get("scale", 1))):
                    self.create(name)
        stores = [one for one in self.containers if not compose.is_meadhall(one.service)]
        for container in [container.start() for container in stores]:
            container.wait_until_healthy()
        for name, service in self.services.items():
            if service["restart"] == "no":
                self.run_to_its_end(name)
        # A few at a time: together they would outlast gunicorn's patience on a small machine.
        with ThreadPoolExecutor(2 * os.cpu_count()) as pool:
            list(
                pool.map(lambda one: one.start().wait_until_healthy(), [c for c in self.containers if c not in stores])
            )
        return self.wait_until_ready()

    def wait_until_ready(self):
        nginx = self.one("nginx")
        eventually(
            lambda: answers(f"{nginx.url}/readyz") and answers(f"{nginx.url}/v1/stats/games"), START_WITHIN_S, 0.2
        )
        return self

    def create(self, name):
        service = self.services[name]
        address = next(self._addresses) if self.all(name) else self.address_of(name)
        container = kind_of(service)(self, name, len(self.all(name)) + 1, address)
        self.containers.append(container)
        return container

    def address_of(self, name):
        """Of a service's first container, also before it exists; or what stands in for a fixed address."""
        if fixed := self.fixed_addresses.get(_fixed_address(self.services[name]) if name in self.services else name):
            return fixed
        return self._first_addresses.get(name) or self._first_addresses.setdefault(name, next(self._addresses))

    def run_to_its_end(self, name):
        container = self.create(name)
        self.containers.remove(container)
        ended = container.run(*container.service["command"], text=True)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        container.folder.rename(container.folder.with_name(f"{name}-{secrets.token_hex(4)}"))

    def all(self, name):
        return [container for container in self.containers if container.name == name]

    def one(self, name):
        return self.all(name)[0]

    @property
    def url(self):
        return self.one("nginx").url

    def person(self, name=None, transport=Person):
        return transport(self.url, name)

    @property
    def settings(self):
        """Those of the admin service, with addresses in place of the names that this process cannot look up."""
        environment = "\0".join(f"{key}={value}" for key, value in self.services["admin"]["environment"].items())
        for container in self.containers:
            for name in container.names:
                environment = re.sub(rf"(?<=[@,]){name}(?=[:,/])", container.address, environment)
        return dict(pair.split("=", 1) for pair in environment.split("\0"))

    @property
    def store(self):
        return Store(Settings.load(self.settings))

    def admin(self, *arguments):
        """`docker compose exec admin meadhall admin ...`"""
        return self.one("admin").run("meadhall", "admin", *arguments, text=True)


def _fixed_address(service):
    return next((network.get("ipv4_address") for network in service["networks"].values() if network), None)
