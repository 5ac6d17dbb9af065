"""The `meadhall` command. A subcommand is imported only when called, so that each process loads only what it runs."""

import importlib
import pkgutil
from typing import Any

import click

from meadhall_gateway.cli import commands


def _modules() -> dict[str, str]:
    """By the name of their command."""
    found = pkgutil.walk_packages(commands.__path__, f"{commands.__name__}.")
    names = {module.name.rpartition(".")[2]: module.name for module in found if not module.ispkg}
    return {name.replace("_", "-"): module for name, module in names.items() if not name.startswith("_")}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (module := _modules().get(cmd_name)) is None:
            return None
        command: click.Command = importlib.import_module(module).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            from meadhall.engine.errors import BadGame, Refusal
            from meadhall.settings import BadSetting

            if isinstance(error, Refusal | BadGame | BadSetting):
                raise click.ClickException(str(error)) from None
            raise


@click.group(cls=_Commands)
@click.version_option(package_name="meadhall")
def main() -> None:
    """Board games with hidden information, over HTTP."""
