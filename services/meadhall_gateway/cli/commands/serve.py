import signal
from pathlib import Path

import click

from meadhall_gateway.serve.address import LOOPBACK, Address
from meadhall_gateway.serve.data_folder import DataFolder
from meadhall_gateway.serve.installation import MEADHALL, WORKERS, Installation
from meadhall_gateway.serve.output import STDOUT, say

__all__ = ["HOST", "MEADHALL", "WORKERS", "command"]

HOST = LOOPBACK


@click.command()
# Not from MEADHALL_HOST: one that was set for `meadhall run` must not open this to the network.
@click.option("--host", default=HOST, show_default=True, help="0.0.0.0 lets friends on your network join.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, envvar="MEADHALL_PORT", show_default=True)
@click.option("--data", type=Path, default="meadhall-data", envvar="MEADHALL_DATA", show_default=True, metavar="DIR")
@click.option("--reload", is_flag=True, help="For writing a game: load it again whenever its files change.")
def command(port: int, data: Path, host: str = HOST, reload: bool = False) -> None:
    """Run everything on one port, with all data in one folder."""
    folder, address = DataFolder(data), Address.of(host, port)
    stop_signals: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda received, _: stop_signals.append(received))
    installation = Installation(folder, address, should_stop=lambda: bool(stop_signals), reload=reload)
    installation.run(when_ready=lambda: say(_welcome(address, folder), STDOUT))


def _welcome(address: Address, folder: DataFolder) -> str:
    shared = address.shared_urls()
    # An invitation link has the address at which its sender plays.
    url = shared[0] if shared else address.own_url
    lines = [
        "meadhall is ready.",
        f"  Play in the browser   {url}/",
        *(f"  Share with friends    {one}/" for one in shared),
        f"  Read the API          {url}/docs",
        f"  Play in a terminal    meadhall play --server {url}",
    ]
    if shared:
        lines.append("Anyone on your network can join, and nothing is encrypted.")
    elif address.ip.is_unspecified:
        lines.append("This machine is on no network just now, so there is no address to share.")
    return "\n".join([*lines, f"Its data is in {folder.path}. Ctrl-C stops it."])
