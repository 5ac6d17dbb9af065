"""The secrets in `.env`."""

from __future__ import annotations

import os
import secrets
import tempfile
from pathlib import Path

from rollout import env_files

NAMES = ("SECRET_KEYS", "REDIS_PASSWORD", "POSTGRES_PASSWORD", "ANALYST_PASSWORD", "GRAFANA_PASSWORD", "PUSH_SECRET")


def fill_in(file: Path) -> None:
    before = env_files.text_of(file)
    entries = env_files.entries_in(before, file)
    empty = [entry for entry in entries if entry.name in NAMES and not entry.text]
    filled = [entry for entry in entries if entry not in empty]
    env_files.refuse_repeats(filled)
    env_files.refuse_lost_dollars(filled, set(os.environ))
    missing = [name for name in NAMES if all(entry.name != name for entry in filled)]

    # An empty line goes, since it would also override a value above it. A comment on it stays.
    text, line_end = before, "\r\n" if "\r\n" in before else "\n"
    for start, end in reversed([entry.span for entry in empty]):
        text = text[:start] + "".join(text[start:end].partition("#")[1:]) + text[end:]
    if missing and text and not text.endswith("\n"):
        text += line_end
    text += "".join(f"{name}={secrets.token_hex(32)}{line_end}" for name in missing)

    if text != before or env_files.is_utf16(file):  # which Compose cannot read
        _replace(file.resolve(), text.encode("utf-8", "surrogateescape"))
    if missing:
        print(f"Wrote {', '.join(missing)} to {file}. Keep a copy with your backups.", flush=True)


def _replace(file: Path, data: bytes) -> None:
    """Whole or not at all, and readable by its owner alone: it may be the only copy of the passwords."""
    handle, draft = tempfile.mkstemp(dir=file.parent, prefix=f"{file.name}.")
    try:
        with open(handle, "wb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(handle)
        if file.exists() and os.geteuid() == 0:  # under sudo
            os.chown(draft, file.stat().st_uid, file.stat().st_gid)
        os.replace(draft, file)
    finally:
        Path(draft).unlink(missing_ok=True)
