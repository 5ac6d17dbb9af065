"""Commands that wait at the same time go to Redis together, and so share one round trip and one fsync."""

from typing import Any

import gevent
import hiredis
from gevent.event import AsyncResult
from redis import ResponseError

from meadhall.streams.store import Store


class CommandBatcher:
    """For one Redis, not a cluster. Replies are as Redis gives them, without redis-py's reshaping."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[bytes, AsyncResult[Any]]] = []
        self._is_sending = False

    def ask(self, *command: str | bytes | int) -> Any:
        """After an error that is not a reply, nobody knows if the command ran."""
        outcome: AsyncResult[Any] = AsyncResult()
        # redis-py would first encode each argument in Python, at several times the cost.
        self._waiting.append((hiredis.pack_command(command), outcome))  # type: ignore[arg-type]
        if not self._is_sending:
            self._is_sending = True
            gevent.spawn_raw(self._send_all)
        return outcome.get()

    def _send_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                replies = self._send([command for command, _ in batch])
            except Exception as error:
                # Those who came meanwhile would only wait out another time-out.
                batch, self._waiting = batch + self._waiting, []
                replies = [error] * len(batch)
            for (_, outcome), reply in zip(batch, replies, strict=True):
                if isinstance(reply, Exception):
                    outcome.set_exception(reply)
                else:
                    outcome.set(reply)
        self._is_sending = False

    def _send(self, commands: list[bytes]) -> list[Any]:
        pool = self._store.redis.connection_pool
        connection = pool.get_connection()
        try:
            connection.send_packed_command([b"".join(commands)])
            return [_next_reply(connection) for _ in commands]
        except BaseException:
            connection.disconnect()  # or its next user would read our replies
            raise
        finally:
            pool.release(connection)


def _next_reply(connection: Any) -> Any:
    try:
        return connection.read_response()
    except ResponseError as refusal:
        return refusal
