"""Refuses a setting that would be lost without a word, before anything is changed."""

from __future__ import annotations

import json
import os
import re
import sys
from pathlib import Path

from rollout import docker, env_files, project
from rollout.env_files import Entry
from rollout.errors import Refusal
from rollout.project import Project, Service

PREFIX = "MEADHALL_"
_VARIABLES, _SETTINGS, _OVERRIDE = Path(".env"), Path("settings.env"), Path("docker-compose.override.yml")
_REDIS_LAYOUTS = ("docker-compose.cluster.yml", "docker-compose.replica.yml", "docker-compose.sentinel.yml")
_FOR_LIBRARIES = re.compile(r"(?i:\w+_proxy)|TZ|LANG|\w+_CA_BUNDLE|(LC_|SSL_CERT_|PG|PYTHON|AWS_|GEVENT_|MALLOC_)\w+")
_FOR_DOCKER = ("COMPOSE_", "DOCKER_", "BUILDKIT_", "BUILDX_")


def checked_project() -> Project:
    if env_files.is_utf16(_SETTINGS):
        raise Refusal(f"{_SETTINGS} is in UTF-16, which Compose cannot read. Save it as UTF-8.")
    variables, settings = (env_files.entries_in(env_files.text_of(file), file) for file in (_VARIABLES, _SETTINGS))
    files = _compose_files(variables)
    defaults = sorted(Path("deploy/defaults").glob("*.env"))
    given = [*variables, *(entry for file in defaults for entry in env_files.entries_in(file.read_text(), file))]
    env_files.refuse_repeats(settings)
    env_files.refuse_lost_dollars(settings, {*os.environ, *(entry.name for entry in given)})

    wanted = project.load()
    ours = [service for service in wanted.services if service.program == "meadhall" and service.scale]
    read_by_compose = _names_used_in([*files, *Path().glob("docker-compose*.yml"), *defaults])
    _check_prefixes(settings, read_by_compose)
    _check_settings_arrive(settings, ours)
    _check_variables_are_read(variables, read_by_compose | _names_used_in([_VARIABLES, _SETTINGS]), wanted)
    _check_components(ours)
    return wanted


def _compose_files(variables: list[Entry]) -> list[Path]:
    values = {entry.name: entry.text for entry in variables} | dict(os.environ)
    listed = values.get("COMPOSE_FILE", "").split(values.get("COMPOSE_PATH_SEPARATOR") or ":")
    files = [Path(name) for name in listed if name]
    names = [file.name for file in files]
    if len(layouts := [name for name in _REDIS_LAYOUTS if name in names]) > 1:
        raise Refusal(f"COMPOSE_FILE names {' and '.join(layouts)}, which each replace Redis. Keep one of them.")
    if files and _OVERRIDE.exists() and _OVERRIDE.name not in names:
        print(f"Warning: {_OVERRIDE} is not read, because COMPOSE_FILE does not name it.", file=sys.stderr)
    return files


def _names_used_in(files: list[Path]) -> set[str]:
    return {name for file in files for name in re.findall(r"\$\{?(\w+)", env_files.text_of(file))}


def _check_prefixes(settings: list[Entry], read_by_compose: set[str]) -> None:
    used_here = _names_used_in([_SETTINGS])
    for entry in settings:
        if entry.name.startswith(PREFIX) or entry.name in used_here or _FOR_LIBRARIES.fullmatch(entry.name):
            continue
        if entry.name in read_by_compose or entry.name.startswith(_FOR_DOCKER):
            raise entry.refusal(f"is not read here. Move it to {_VARIABLES}.")
        raise entry.refusal(f"is not read under that name. Write {PREFIX}{entry.name.upper().removeprefix(PREFIX)}.")


def _check_settings_arrive(settings: list[Entry], services: list[Service]) -> None:
    if not settings:
        return
    alone = json.dumps({"name": "settings", "services": {"alone": {"image": "none", "env_file": [str(_SETTINGS)]}}})
    reply = docker.run("compose", "--file", "-", "config", "--format", "json", given=alone)
    written = project.parsed(reply)["services"]["alone"].get("environment", {})
    overridden = re.findall(r"\w+", env_files.text_of(_OVERRIDE))
    for entry in settings:
        value = written.get(entry.name) or ""
        deaf = [service.name for service in services if service.environment.get(entry.name, "") != value]
        # Each rules service has its one game, and the operator may give some services a value of their own.
        may_differ = entry.name == "MEADHALL_GAMES" or entry.name in overridden
        if deaf and not (may_differ and len(deaf) < len(services)):
            raise entry.refusal(f"would not reach {_some(deaf)}, where a compose file sets it. Remove it here.")


def _check_variables_are_read(variables: list[Entry], used: set[str], wanted: Project) -> None:
    for entry in variables:
        is_passed_on = any(service.environment.get(entry.name) == entry.text for service in wanted.services)
        if entry.name in used or is_passed_on or entry.name.startswith(_FOR_DOCKER) or not entry.text:
            continue
        if entry.name.startswith(PREFIX):
            raise entry.refusal(f"is not read here. Move it to {_SETTINGS}.")
        # It may be there for a program of the operator's.
        advice = f"If it is a setting, put {PREFIX}{entry.name} in {_SETTINGS}."
        print(f"Warning: {entry.place}: no compose file reads {entry.name}. {advice}", file=sys.stderr)


def _check_components(services: list[Service]) -> None:
    name = "MEADHALL_COMPONENTS_DIR"
    folders = [(service, folder) for service in services if (folder := service.environment.get(name, "").strip())]
    for service, folder in folders:
        if service.mount_of(folder) is None:
            bare = [one.name for one, path in folders if one.mount_of(path) is None]
            raise Refusal(f"{name} is {folder}, which is not mounted in {_some(bare)}. Mount it in {_OVERRIDE}.")
        if (source := service.on_host(folder)) and not source.is_dir():
            raise Refusal(f"{name} is {folder}, which is mounted from {source}, and there is no such folder.")


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 3 else f"{', '.join(names[:2])} and {len(names) - 2} more services"
