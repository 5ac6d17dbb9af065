import pytest

from meadhall.streams.background import Background
from meadhall_workers.sweeper import Sweeper


@pytest.fixture
def background():
    running = Background()
    yield running
    running.stopping.set()


@pytest.fixture
def sweep(background):
    """Starts a sweeper, and gives the jobs that it has handed out, in order and without repeats."""

    def start(store):
        handed = []

        def hand_out(job):
            if job.claim not in [one.claim for one in handed if one == job]:
                handed.append(job)

        Sweeper(store, hand_out).start(background)
        return handed

    return start
