"""How much readers of a long match's past slow down the moves of that match and of another.

python -m benchmarks.matches.long_reads

A match of Through the Ages is made long by undoing. Readers then ask, without pause, for its last version but one.
"""

import contextlib
import statistics
import threading
import time

from benchmarks.rig import serving
from tests.support.people import Person, offered, ok, playable, start_match

GAME = "through-the-ages"
VERSIONS = 1500
READERS = (0, 1, 8)
MOVES = 40


class Table:
    def __init__(self, url):
        self.people = [Person(url, f"Seat {seat}") for seat in range(4)]
        self.url = start_match(self.people, GAME, seed="long")

    def move(self, undoing=False):
        """The new version, and the milliseconds that the move took."""
        mover = self.people[self.people[0].match(self.url)["to_act"][0]]
        match = mover.match(self.url)
        may_undo = undoing and any(action["type"] == "undo" for action in match["actions"])
        action, began = offered(match, "undo") if may_undo else playable(match)[0], time.perf_counter()
        return ok(mover.answer(match, action))["version"], 1000 * (time.perf_counter() - began)


@contextlib.contextmanager
def reading(url, path, readers):
    stop, read_ms = threading.Event(), []

    def read():
        reader = Person(url)
        while not stop.is_set():
            began = time.perf_counter()
            reader.match(path)
            read_ms.append(1000 * (time.perf_counter() - began))

    threads = [threading.Thread(target=read) for _ in range(readers)]
    for thread in threads:
        thread.start()
    yield read_ms
    stop.set()
    for thread in threads:
        thread.join()


def main():
    with serving() as stack:
        long, other = Table(stack.url), Table(stack.url)
        while long.move(undoing=True)[0] < VERSIONS:
            pass
        print("| Readers | A read | A move in that match | The slowest | A move in another |\n" + "| --- " * 5 + "|")
        for readers in READERS:
            with reading(stack.url, f"{long.url}?version={VERSIONS - 1}", readers) as read_ms:
                same, others = ([table.move()[1] for _ in range(MOVES)] for table in (long, other))
            figures = (
                read_ms and statistics.median(read_ms),
                statistics.median(same),
                max(same),
                statistics.median(others),
            )
            print(f"| {readers} | " + " | ".join(f"{ms:.0f} ms" if ms else "" for ms in figures) + " |")


if __name__ == "__main__":
    main()
