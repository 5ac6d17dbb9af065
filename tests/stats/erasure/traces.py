import threading
from contextlib import contextmanager, suppress

from redis import RedisError

from meadhall.streams import keys

PLAIN_FILES = ("--appendonly", "yes", "--rdbcompression", "no", "--repl-diskless-sync-delay", "0")
"""Options with which a Redis writes files that a search can see into."""


def files_with(folder, *texts):
    """The names of the files below the folder whose bytes hold any of the texts."""
    while True:
        with suppress(FileNotFoundError):  # a rewrite moved one meanwhile
            found = {file: file.read_bytes() for file in folder.rglob("*") if not file.is_dir()}
            return {file.name for file, held in found.items() if any(text.encode() in held for text in texts)}


@contextmanager
def hasty_trimming(store):
    """Trims the lobby's events as their consumer would half a minute later, but for the last, as on a busy server."""
    stopping = threading.Event()

    def trim():
        while not stopping.wait(0.1):
            with suppress(RedisError):
                if not (groups := store.redis.xinfo_groups(keys.LOBBY_EVENTS)):
                    store.redis.xtrim(keys.LOBBY_EVENTS, maxlen=1, approximate=False)
                elif not groups[0]["pending"]:
                    store.redis.xtrim(keys.LOBBY_EVENTS, minid=groups[0]["last-delivered-id"], approximate=False)

    thread = threading.Thread(target=trim)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
