"""Runs the `docker compose` lines of the manual on a deployment of processes."""

import re
import shlex
import shutil

from tests.deploy.rig.compose import ROOT, services_in


def follow(deployment, page, heading, files):
    """The first block under the heading. Its files are in the folder `files`. Gives what the last command printed."""
    section = (ROOT / "docs" / page).read_text().split(f"## {heading}\n")[1]
    for line in re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines():
        docker, compose, verb, *words = shlex.split(line)
        assert (docker, compose) == ("docker", "compose"), line
        while words and words[0] in ("-T", "--rm", "--detach", "--wait"):
            words.pop(0)
        printed = _VERBS[verb](deployment, words, files)
    return printed


def run_once(deployment, name, words):
    """`docker compose run --rm`, of a service of any profile, after starting those that it depends on."""
    variables = deployment.folder / ".env"
    before = variables.read_text()
    variables.write_text(f"{before}COMPOSE_PROFILES=*\n")
    service = services_in(deployment.folder)[name]
    variables.write_text(before)
    for needed in service.get("depends_on", ()):
        (deployment.all(needed) or [deployment.create(needed)])[0].start().wait_until_healthy()
    services, deployment.services = deployment.services, deployment.services | {name: service}
    container = deployment.create(name)
    deployment.services = services
    deployment.containers.remove(container)
    # The folder that holds its mounts, which is no mount itself.
    (volumes := container.folder / "volumes").mkdir()
    for target, source in container.paths.items():
        if target.startswith("/volumes/"):
            (volumes / target.removeprefix("/volumes/")).symlink_to(source)
    container.paths["/volumes"] = volumes
    ended = container.run(*(service["entrypoint"] or ()), *(words or service["command"] or ()))
    shutil.rmtree(container.folder)
    return ended


def _run(deployment, words, files):
    if deployment.all(words[0]):
        return _execute(deployment, words, files)
    ended = run_once(deployment, words[0], words[1:])
    assert ended.returncode == 0, ended.stderr
    return ended.stdout.decode()


def _execute(deployment, words, files):
    redirection, file = words[-2:] if words[-2] in ("<", ">") else (None, None)
    service, *command = words[:-2] if redirection else words
    ended = deployment.one(service).run(*command, input=(files / file).read_bytes() if redirection == "<" else b"")
    assert ended.returncode == 0, ended.stderr
    if redirection == ">":
        (files / file).write_bytes(ended.stdout)
    return ended.stdout.decode(errors="replace")


def _stop(deployment, names, _files):
    for container in _named(deployment, names):
        assert container.stop() == 0, container.label


def _up(deployment, names, _files):
    if not deployment.all("nginx"):  # the first start on this machine
        deployment.up(**{container.name.replace("-", "_"): 0 for container in deployment.containers})
    for container in [container.start() for container in _named(deployment, names)]:
        container.wait_until_healthy()


def _named(deployment, names):
    return [container for container in deployment.containers if container.name in names or not names]


_VERBS = {"exec": _execute, "run": _run, "stop": _stop, "up": _up}
