"""A developer's own project, with the client installed from the tarball that `make client` builds."""

import fcntl
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.people import Person, ok
from tests.support.tools import path_with_node

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
MANUAL = (ROOT / "docs/clients/typescript.md").read_text()
[EXAMPLE, *_] = re.findall(r"```ts\n(.*?)```", MANUAL, re.DOTALL)
[COMPONENT] = re.findall(r"```tsx\n(.*?)```", MANUAL, re.DOTALL)
EXAMPLE_URL = "http://127.0.0.1:8000"
LINES_BEFORE_THE_RESTART = 20
BESIDE_IT = [
    *("typescript", "esbuild", "@types/node", "react", "react-dom", "@types/react", "@types/react-dom"),
    *("abort-controller", "whatwg-fetch"),
]
STRICT = {
    "strict": True,
    "noUncheckedIndexedAccess": True,
    "exactOptionalPropertyTypes": True,
    "skipDefaultLibCheck": True,
    "target": "es2022",
    "module": "nodenext",
    "jsx": "react-jsx",
    "types": ["node"],
}


def environment(**more):
    return os.environ | {"PATH": path_with_node(), **more}


def run(*command, cwd, **variables):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment(**variables), capture_output=True, text=True, timeout=220
    )
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-4000:]
    return done.stdout


def compile_strictly(folder, *include):
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": STRICT, "include": include}))
    run("npx", "--no-install", "tsc", "--project", folder, cwd=folder)


def installed(tmp_path_factory):
    """The project's folder, with all its programs compiled. Parallel workers share it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / "typescript-project"
    with (shared / "typescript-project.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".complete").exists():
            _install(folder)
            (folder / ".complete").touch()
    return folder


def _install(folder):
    shutil.copytree(HERE, folder, ignore=shutil.ignore_patterns("*.py", "__pycache__"), dirs_exist_ok=True)
    run("make", "client", f"OUT={folder}", cwd=ROOT)
    [tarball] = folder.glob("*.tgz")
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    own = json.loads((ROOT / "clients/typescript/package.json").read_text())["dependencies"]
    pins = {name: locked[f"node_modules/{name}"]["version"] for name in [*BESIDE_IT, *own]}
    manifest = {"type": "module", "devDependencies": {name: pins[name] for name in BESIDE_IT}, "overrides": pins}
    (folder / "package.json").write_text(json.dumps(manifest))
    run("npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", tarball, cwd=folder)
    (folder / "example.ts").write_text(EXAMPLE)
    (folder / "page" / "Board.tsx").write_text(COMPONENT)
    compile_strictly(folder, "example.ts", "node", "page")


def bundle(project, entry):
    """As a web developer's bundler would."""
    return run(project / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm", cwd=project)


def assert_told_the_whole_match(lines, server):
    """The example prints the match's address, the text of each event, and the result."""
    match_url, *texts, result = lines
    spectator = Person(server.url)
    versions = ok(spectator.get(f"{match_url}/events", seat=0))["items"]
    assert texts == [event["text"] for version in versions for event in version["events"]]
    assert len(texts) > 2 * LINES_BEFORE_THE_RESTART
    assert json.loads(result) == spectator.match(match_url)["result"]
    assert json.loads(result)["reason"] not in ("timeout", "resignation", "aborted")
