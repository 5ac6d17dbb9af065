import click
import msgspec

from meadhall.runtime import Runtime
from meadhall.settings import Settings
from meadhall_gateway.site.documentation import Documentation


@click.command()
def command() -> None:
    """Print the OpenAPI document for the installed games. It needs no server."""
    runtime = Runtime(Settings(redis_url="", secret_keys=("",)))  # never started, so neither is used
    click.echo(msgspec.json.format(Documentation(runtime).openapi))
