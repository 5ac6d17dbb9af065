import click

from meadhall.preflight import check_settings
from meadhall.settings import Settings

SERVICES = ("matchmaking", "rules", "stats", "site")


@click.command()
@click.argument("service", type=click.Choice([*SERVICES, "all"]))
@click.option("--host", default="127.0.0.1", envvar="MEADHALL_HOST", show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), default=8000, envvar="MEADHALL_PORT", show_default=True)
@click.option("--fd", type=int, hidden=True, help="A listening socket to use instead.")
@click.option("--no-consumers", is_flag=True, help="Leave the stream consumers to a `meadhall consume`.")
def command(service: str, host: str, port: int, fd: int | None, no_consumers: bool = False) -> None:
    """Run one replica of a service, set up by MEADHALL_* variables."""
    from meadhall_gateway.web.server import WebServer

    check_settings(Settings.load())
    bind = f"{host}:{port}" if fd is None else f"fd://{fd}"
    WebServer(SERVICES if service == "all" else (service,), bind, consumes=not no_consumers).run()
