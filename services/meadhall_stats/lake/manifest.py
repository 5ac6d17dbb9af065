"""What a destination holds, and of which archive. Readers need none of it."""

import re
from collections.abc import Collection

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from meadhall.destinations.destination import Destination
from meadhall.destinations.faults import Fault
from meadhall_stats.lake.parts import NAME as PART_NAME
from meadhall_stats.lake.parts import digest
from meadhall_stats.storage.schema import archive, games

NAME = "_meadhall.json"
FORMAT = 1
_IS_NOTHING = re.compile(r"(.*/)?|\.[^/]*")
"""What an S3 console makes for a new folder, and the likes of `.keep`."""


class NotOurs(Fault):
    """The destination is not this archive's to write to. Unlike an outage, this will not pass."""


class Mark(Struct, frozen=True):
    """A game's newest match, by which its archive is recognised. It may be private, so its id is hashed."""

    number: int
    match: str


class Written(Struct, frozen=True):
    fingerprint: str
    size: int


class _Versioned(Struct):
    format: int


class Manifest(_Versioned):
    marks: dict[str, Mark] = {}
    files: dict[str, Written] = {}
    """Noted only after the file is in place, so one that is in doubt is written again."""
    complete_at: str | None = None
    """The files hold all that was archived, changed or deleted before this time."""

    def save(self, destination: Destination) -> None:
        destination.write(NAME, [msgspec.json.encode(self, order="sorted")])


def read_manifest(destination: Destination, names: Collection[str], *, replace: bool) -> Manifest:
    """`names` are the destination's files. With `replace`, nothing that it says of them or of its archive is kept."""
    if NAME not in names:
        names = [name for name in names if not _IS_NOTHING.fullmatch(name)]
        if foreign := [name for name in names if not PART_NAME.fullmatch(name)]:
            raise NotOurs(f"{destination.url} holds other files, such as {min(foreign)!r}. Give an empty place.")
        if names and not replace:
            raise NotOurs(f"{destination.url} has lost its {NAME}. To write all its files anew, add --replace.")
        return Manifest(FORMAT)
    stored = b"".join(destination.read(NAME))
    try:
        if msgspec.json.decode(stored, type=_Versioned).format > FORMAT:
            raise NotOurs(f"{destination.url} was written by a later release. Use that one, or another place.")
        manifest = msgspec.json.decode(stored, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError):
        if not replace:
            raise NotOurs(f"{destination.url}/{NAME} is damaged. To write all the files anew, add --replace.") from None
        return Manifest(FORMAT)
    if replace:
        return Manifest(FORMAT, files=dict.fromkeys(manifest.files, Written("", 0)))
    return manifest


def newest_marks(connection: Connection) -> dict[str, Mark]:
    marks = {}
    for game in connection.scalars(select(games.c.game)).all():
        newest = select(archive.c.number, archive.c.match_id).where(archive.c.game == game)
        if row := connection.execute(newest.order_by(archive.c.number.desc()).limit(1)).first():
            marks[game] = Mark(row.number, digest(row.match_id))
    return marks


def has_marks(connection: Connection, marks: dict[str, Mark]) -> bool:
    return all(
        digest(connection.scalar(select(archive.c.match_id).filter_by(game=game, number=mark.number))) == mark.match
        for game, mark in marks.items()
    )
