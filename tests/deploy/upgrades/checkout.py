"""What an operator does to a checkout, and expects of `make`."""

import json
import shutil
import subprocess

from meadhall.engine.registry import game_ids
from tests.deploy.rig.compose import ROOT
from tests.support.people import KA

LAST_RELEASE = "4c56cf3"
WORKERS = [f"worker-{queue}" for queue in ("timers", "bots", "tallies", "webhooks", "reviews")]
OURS = ["site", "matchmaking", "stats", "admin", *WORKERS, *(f"rules-{game}" for game in [*game_ids(), "others"])]
RULES = f"rules-{KA}"
# That release imports a parser which needs a compiler. When this one declines, it uses gunicorn's own.
_NO_C_PARSER = """
class ParseError(Exception): pass
IncompleteError = ParseError
def parse_to_wsgi_environ(*_): raise ParseError
"""


def last_release(folder):
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True)
    assert archive.returncode == 0, f"This test needs commit {LAST_RELEASE}. Run `git fetch --unshallow`."
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    (folder / "shared/gunicorn_h1c.py").write_text(_NO_C_PARSER)
    return folder


def check_out(engine, source=ROOT):
    """As git does it: a file that differs is replaced, and the others are not touched."""
    deployed = [file for file in (source / "deploy").rglob("*") if file.is_file() and file.suffix != ".pyc"]
    for file in [source / "Makefile", source / "README.md", *source.glob("docker-compose*.yml"), *deployed]:
        copy = engine.folder / file.relative_to(source)
        if file.name != "docker-compose.override.yml" and (not copy.exists() or copy.read_bytes() != file.read_bytes()):
            copy.unlink(missing_ok=True)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
    build_from(engine, source)


def build_from(engine, source):
    for name in ("shared", "services"):
        (engine.folder / name).unlink(missing_ok=True)
        (engine.folder / name).symlink_to(source / name)


def run_only(engine, *names, **changes):
    """Writes an override in which the other services of meadhall's, and PostgreSQL, have no container."""
    defined = (engine.folder / "docker-compose.yml").read_text()  # an earlier release has fewer
    idle = [name for name in [*OURS, "postgres"] if name not in names and f"\n  {name}:" in defined]
    services = {name: {"scale": 0} for name in idle} | changes
    (engine.folder / "docker-compose.override.yml").write_text(json.dumps({"services": services}))
    files = variable(engine, "COMPOSE_FILE").removesuffix(":docker-compose.override.yml")
    set_variable(engine, "COMPOSE_FILE", f"{files}:docker-compose.override.yml")


def variable(engine, name):
    return dict(line.split("=", 1) for line in (engine.folder / ".env").read_text().splitlines())[name]


def set_variable(engine, name, value):
    file = engine.folder / ".env"
    others = [line for line in file.read_text().splitlines() if not line.startswith(f"{name}=")]
    file.write_text("\n".join([*others, f"{name}={value}", ""]))


def replace_in(file, old, new):
    text = file.read_text()
    assert old in text
    file.unlink()
    file.write_text(text.replace(old, new, 1))


def succeeds(made):
    assert (made.returncode, made.stderr) == (0, ""), made.stdout + made.stderr
    return made.stdout


def refusal(made):
    """The one line, before make's own."""
    assert made.returncode != 0, made.stdout
    line, by_make = made.stderr.splitlines()
    assert by_make.startswith("make: ***")
    return line
