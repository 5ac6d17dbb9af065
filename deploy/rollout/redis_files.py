"""What a store's command and mounted files tell it."""

from __future__ import annotations

import re
import shlex
from pathlib import Path

from rollout.errors import Refusal
from rollout.project import Service


def files_of(service: Service) -> list[Path]:
    """Those that its command names, and those that they name. The folder also holds the files of other stores."""
    files = _named_by(service)
    for file in files:  # which grows
        words = set(re.findall(r"[\w.-]+", " ".join(_lines_of(file))))
        files += [
            other for other in file.parent.iterdir() if other.name in words and other.is_file() and other not in files
        ]
    return files


def directives_of(service: Service) -> dict[str, str]:
    """From its configuration file, and then its flags."""
    lines = [words for file in _named_by(service) if file.suffix == ".conf" for words in _directives_in(file, service)]
    flags: list[list[str]] = []
    for word in service.command:
        # A flag's first value is never a flag, even if it is a password that looks like one.
        if word.startswith("--") and (not flags or len(flags[-1]) > 1):
            flags.append([word[2:]])
        elif flags:
            flags[-1].append(word)
    return {words[0].lower(): " ".join(words[1:]) for words in lines + flags if len(words) > 1}


def _named_by(service: Service) -> list[Path]:
    named = re.findall(r"/[\w./-]+", " ".join(service.command))
    return [file for file in map(service.on_host, named) if file is not None and file.is_file()]


def _lines_of(file: Path) -> list[str]:
    try:
        lines = map(str.strip, file.read_text("utf-8", "replace").splitlines())
    except PermissionError:  # a key, for the store's user alone
        return []
    return [line for line in lines if line and not line.startswith("#")]


def _directives_in(file: Path, service: Service) -> list[list[str]]:
    found = []
    for line in _lines_of(file):
        try:
            words = shlex.split(line)
        except ValueError as error:
            raise Refusal(f"{file}: {line.split()[0]} is wrong: {error}.") from None
        included = service.on_host(words[-1]) if words[0] == "include" else None
        found += _directives_in(included, service) if included else [words]
    return found
