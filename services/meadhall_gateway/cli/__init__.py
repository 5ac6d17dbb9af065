"""The `meadhall` command. A subcommand is imported only when called, so that each process loads only what it runs."""

import importlib
import pkgutil
from typing import Any

import click

from meadhall_gateway.cli import commands


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return [module.name.replace("_", "-") for module in modules if not module.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}").command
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
