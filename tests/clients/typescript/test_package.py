"""The package in Node. `tests/browser/test_package.py` has it in Chromium."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from uv import find_uv_bin

from tests.clients.typescript import project as projects
from tests.clients.typescript.project import EXAMPLE, EXAMPLE_URL, LINES_BEFORE_THE_RESTART, ROOT, environment, run
from tests.support.stack import Stack

# Holds the program still at one line, until the test has stopped the server.
HOLD = f"""import {{ readSync }} from "node:fs";
const log = console.log;
let lines = 0;
console.log = (line) => {{
  log(line);
  if (++lines === {LINES_BEFORE_THE_RESTART}) readSync(0, Buffer.alloc(1));
}};"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return projects.installed(tmp_path_factory)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With a stranger's game installed."""
    folder = tmp_path_factory.mktemp("stack")
    source = shutil.copytree(ROOT / "examples" / "sealed-bids", folder / "source")
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--no-deps", "--target", folder / "site"]
    run(*install, source, cwd=folder)
    stack = Stack(folder, games="walhalla,sealed-bids")
    stack.environment["PYTHONPATH"] = str(folder / "site")
    try:
        yield stack.start()
    finally:
        stack.close()


def test_nothing_generated_is_stale(project):
    run("make", "generate", "ARGS=--check", cwd=ROOT)


def test_the_manuals_example_is_short_and_has_no_way_round_the_types():
    code = re.sub(r'"[^"]*"|//(?! *@ts).*', "", EXAMPLE)
    assert len(EXAMPLE.splitlines()) < 30
    assert re.findall(r"\b(?:as|any|unknown)\b|[\w)\]]!(?!=)|@ts-|<\w+>", code) == []


def test_the_types_hold_under_the_manuals_flags_too(project):
    flags = re.search(r"npx tsc (.*) play.ts", projects.MANUAL)[1].split()
    run("npx", "--no-install", "tsc", *flags, "--noEmit", "--skipLibCheck", "node/types.ts", cwd=project)


def test_the_manuals_example_plays_through_a_restart(project, server):
    (project / "hold.js").write_text(HOLD)
    (project / "play.js").write_text((project / "example.js").read_text().replace(EXAMPLE_URL, server.url))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", "--import=./hold.js", "play.js"], cwd=project, env=environment(), **pipes) as node:
        try:
            lines = [node.stdout.readline().strip() for _ in range(LINES_BEFORE_THE_RESTART)]
            assert server.stop() == 0
            print(file=node.stdin, flush=True)
            server.start()
            lines += node.stdout.read().splitlines()
            assert node.wait(30) == 0
        finally:
            node.kill()
    projects.assert_told_the_whole_match(lines, server)


@pytest.mark.parametrize("subject", ["following", "requests"])
def test_the_runtime(project, stack, subject):
    printed = run("node", "--test-reporter=tap", f"node/{subject}.test.js", cwd=project, SERVER=stack.url)
    assert re.search(r"^# pass [1-9]", printed, re.MULTILINE)


def test_one_command_types_the_client_for_a_strangers_game(project, server):
    folder = project / "own-game"
    assert "sealed-bids" in run("npx", "--no-install", "meadhall-types", server.url, cwd=folder)
    projects.compile_strictly(folder, ".")

    played = json.loads(run("node", "play.js", cwd=folder, SERVER=server.url))

    prizes = tomllib.loads((ROOT / "examples/sealed-bids/sealed_bids/components.toml").read_text())["prizes"]
    assert played == {"bids": list(range(len(prizes), 0, -1)), "status": "finished", "prizes": prizes}


def test_types_come_from_a_file_too_and_a_wrong_source_is_named(project, person, tmp_path):
    command = [project / "node_modules/.bin/meadhall-types"]
    (tmp_path / "openapi.json").write_bytes(person().get("/openapi.json").content)
    run(*command, "openapi.json", "--out", "src/api.d.ts", cwd=tmp_path)
    assert '"walhalla.Match"' in (tmp_path / "src/api.d.ts").read_text()

    (tmp_path / "other.json").write_text("{}")
    for source, words in {"other.json": "not the OpenAPI document", f"{person().url}/v1": "status 404"}.items():
        done = subprocess.run([*command, source], cwd=tmp_path, env=environment(), capture_output=True, text=True)
        assert (done.returncode, words in done.stderr) == (1, True), done.stderr
    assert not (tmp_path / "meadhall.d.ts").exists()
