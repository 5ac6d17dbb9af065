"""What `meadhall admin` refuses, and what it puts in the audit log."""

import pytest
from click.testing import CliRunner

from meadhall_gateway.cli.commands.admin import command
from tests.matchmaking.bare_lobby import BareLobby
from tests.support.stack import as_environment


@pytest.fixture
def admin(store):
    environment = as_environment({"secret_keys": "k" * 32, "redis_url": store.settings.redis_url})
    return lambda *arguments: CliRunner().invoke(command, arguments, env=environment, catch_exceptions=False)


def test_each_act_is_logged_once_and_without_names(admin, store):
    ada = BareLobby(store).register("Ada")
    for _ in range(2):
        assert admin("ban", ada, "--reason", "Spam").stdout == f"Ada ({ada}) is banned.\n"
    assert admin("unban", ada).stdout == f"Ada ({ada}) is not banned.\n"
    for act in ("freeze", "resume"):
        assert admin(act).exit_code == 0
    _, *rows = [line.split() for line in admin("audit").stdout.splitlines()]
    assert sorted(row[1:] for row in rows) == [
        ["command-line", "ban", ada, "-", "Spam"],
        ["command-line", "freeze", "-", "-", "-"],
        ["command-line", "resume", "-", "-", "-"],
        ["command-line", "unban", ada, "-", "-"],
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("keys", "create", "Maria", "--scope", "read,bann"), "'bann' is none of read, reports"),
        (("keys", "create", " ", "--scope", "all"), "one line of 1 to 80"),
        (("keys", "revoke", "a-none"), "no such key"),
        (("ban", "p-nobody"), "no player 'p-nobody'"),
        (("ban", "p-nobody", "--for", "3651d"), "at most 3650d"),
        (("ban", "p-nobody", "--for", "7"), "such as 30m"),
    ],
)
def test_a_wrong_command_names_its_fault_and_does_nothing(admin, arguments, cause):
    refused = admin(*arguments)
    assert (refused.exit_code > 0, cause in refused.stderr) == (True, True), refused.stderr
    assert (admin("audit").stdout, admin("keys", "list").stdout) == ("It is empty.\n", "There are no keys.\n")
