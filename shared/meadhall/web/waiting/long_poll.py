"""Long polling."""

import time
from collections.abc import Callable
from typing import TypeVar

from flask import request

from meadhall.runtime import Runtime
from meadhall.web.authentication import accepted_caller
from meadhall.web.services import current
from meadhall.web.waiting import disconnects
from meadhall.web.waiting.presence import connection_of

T = TypeVar("T")
LONGEST_WAIT_S = 60


def long_poll(
    subject: str, look: Callable[[], T], is_news: Callable[[T], bool], wait_s: float, *, is_presence: bool = False
) -> T:
    """Looks again whenever the subject is notified, until there is news or the time is up.

    The wait also ends when the caller hangs up, their token is revoked, or the process drains. With `is_presence`
    the caller is online while it lasts.
    """
    runtime, caller, deadline = current(Runtime), accepted_caller(), time.monotonic() + min(wait_s, LONGEST_WAIT_S)
    subjects, connection = {subject, caller.player} if caller else {subject}, request.environ.get("gunicorn.socket")
    with (
        runtime.notifier.listening(*subjects) as wake_up,
        disconnects.watching(connection, wake_up) as has_hung_up,
        connection_of(runtime, caller if is_presence and wait_s else None, subject),
    ):
        while True:
            wake_up.clear()
            if caller is not None and (refusal := caller.refusal(runtime.directory)):
                raise refusal
            found, left_s = look(), deadline - time.monotonic()
            if is_news(found) or left_s <= 0 or runtime.background.stopping.is_set() or has_hung_up():
                return found
            wake_up.wait(left_s)
