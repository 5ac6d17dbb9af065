"""gunicorn, with one gevent worker. A service scales by replicas, so each has its own cache and metrics.

Nothing that opens sockets or threads may be imported here: gevent patches them in the worker, after the fork.
"""

import gc
import importlib
import os
import resource
import sys
from collections.abc import Sequence
from typing import Any

from gunicorn.app.base import BaseApplication

from meadhall_gateway.serve.supervisor import die_with_parent

MODULES = {
    "matchmaking": "meadhall_matchmaking.service",
    "rules": "meadhall_rules.service",
    "stats": "meadhall_stats.service",
    "site": "meadhall_gateway.site.service",
}
MOST_CONNECTIONS = 50_000
DRAIN_S = 6
_BOOT_ERROR = 3  # at which gunicorn gives up, instead of trying again for ever


class WebServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, services: Sequence[str], bind: str, *, consumes: bool = True) -> None:
        self._services, self._bind, self._consumes = services, bind, consumes
        super().__init__()

    def run(self) -> None:
        _read_catalogues()
        super().run()

    def load_config(self) -> None:
        settings = {
            "bind": self._bind,
            "workers": 1,
            "worker_class": "meadhall_gateway.web.worker.DrainingWorker",
            "worker_connections": MOST_CONNECTIONS,
            "backlog": 4096,
            "keepalive": 75,  # longer than a proxy keeps an idle connection, so that the proxy closes first
            "graceful_timeout": DRAIN_S,
            "sendfile": False,  # which would overtake the head that `Connection` holds back
            "loglevel": "warning",
            "forwarder_headers": "",  # or any caller on loopback could move the app with a SCRIPT_NAME header
            # Proxies are trusted by MEADHALL_TRUSTED_PROXIES alone. With no header left, no address need be checked.
            "secure_scheme_headers": {},
            "forwarded_allow_ips": "*",
            "control_socket_disable": True,
            "post_fork": lambda _server, _worker: die_with_parent(),
        }
        for name, value in settings.items():
            if name in self.cfg.settings:
                self.cfg.set(name, value)

    def load(self) -> Any:
        from meadhall.engine.errors import Refusal
        from meadhall.logs import configure_logging
        from meadhall.runtime import Runtime
        from meadhall.settings import BadSetting, Settings
        from meadhall.web.app import create_app

        _raise_file_limit()
        settings = Settings.load()
        configure_logging(self._services[0] if len(self._services) == 1 else "web", settings.log_level)
        self._runtime = Runtime(settings, consumes=self._consumes)
        self.client_timeout_s = settings.client_timeout_s
        try:
            app = create_app([importlib.import_module(MODULES[name]).SERVICE for name in self._services], self._runtime)
        except (BadSetting, Refusal) as error:
            print(f"Error: {error}", file=sys.stderr, flush=True)
            os._exit(_BOOT_ERROR)
        # What exists now lives for ever, and each full collection would walk it again.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        return app

    def drain(self) -> None:
        self._runtime.drain()


def _read_catalogues() -> None:
    """Before gunicorn starts, which would add lines of its own to the cause. Its worker inherits what was read."""
    from meadhall.engine.errors import Refusal
    from meadhall.hosting import HostedGames
    from meadhall.settings import BadSetting, Settings
    from meadhall.translations.languages import check_catalogues, folders_of
    from meadhall_gateway.folders import CLIENT

    try:
        games = HostedGames(Settings.load()).by_id.values()
        check_catalogues(games, [CLIENT, *(folder / "drawing" for game in games for folder in folders_of(game))])
    except (BadSetting, Refusal) as error:
        sys.exit(f"Error: {error}")


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + 1000
    limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < limit:
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
