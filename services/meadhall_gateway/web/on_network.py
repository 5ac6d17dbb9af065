"""The web process of a `meadhall serve` that other machines can reach. No proxy stands before it to hide /metrics."""

import sys
from typing import Any

from meadhall_gateway.web.server import MODULES, WebServer


class NetworkServer(WebServer):
    def load(self) -> Any:
        app = super().load()
        from flask import abort, request  # only now that gevent has patched this process

        metrics = app.view_functions["metrics"]

        def metrics_for_this_machine() -> Any:
            # By the socket, since a header can claim any address.
            caller = request.environ["gunicorn.socket"]
            return metrics() if caller.getpeername()[0] == caller.getsockname()[0] else abort(404)

        app.view_functions["metrics"] = metrics_for_this_machine
        return app


if __name__ == "__main__":
    NetworkServer(tuple(MODULES), f"fd://{sys.argv[1]}", consumes=False).run()
