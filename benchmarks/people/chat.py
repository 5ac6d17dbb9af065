"""From when a message is due to be sent until its reader's socket has it."""

import asyncio
import json
import re
import statistics
import time
import uuid

from benchmarks.people.sockets import open_sockets, register
from benchmarks.rig import cpu_seconds, percentile
from tests.support.people import start_match

MATCHES = 100
WARM_UP_S = 2


async def _write(stack, person, chat, moments):
    """On a schedule, so that a slow reply counts against the messages behind it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.port)
    for due in moments:
        await asyncio.sleep(due - time.perf_counter())
        body = json.dumps({"text": f"{due} That was a close one, and well played."})
        head = f"Host: x\r\nAuthorization: Bearer {person.token}\r\nIdempotency-Key: {uuid.uuid4()}"
        writer.write(
            f"POST /v1/chats/{chat}/messages HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        reply = await reader.readuntil(b"\r\n\r\n")
        assert reply.startswith(b"HTTP/1.1 201"), reply
        await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", reply)[1]))
    writer.close()


async def _read(socket, count):
    arrivals = []
    while len(arrivals) < count:
        if (event := json.loads(await socket.recv()))["type"] == "chat_message":
            arrivals.append((float(event["message"]["text"].split()[0]), time.perf_counter()))
    return arrivals


async def _run(stack, people, chats, rate, seconds):
    sockets, each = await open_sockets(people), rate * (seconds + WARM_UP_S) // len(people)
    start, before = time.perf_counter() + 1, sum(cpu_seconds(stack.family()).values())
    writing = [
        _write(stack, person, chats[place // 2], [start + (place + turn * len(people)) / rate for turn in range(each)])
        for place, person in enumerate(people)
    ]
    heard = (await asyncio.gather(*(_read(socket, each) for socket in sockets), *writing))[: len(sockets)]
    cpu_ms = 1000 * (sum(cpu_seconds(stack.family()).values()) - before) / (each * len(people))
    await asyncio.gather(*(socket.close() for socket in sockets))
    return [1000 * (came - due) for arrivals in heard for due, came in arrivals if due >= start + WARM_UP_S], cpu_ms


def measure(stack, rate, seconds):
    people = register(stack, 2 * MATCHES)
    chats = [start_match(people[first : first + 2]).rpartition("/")[2] for first in range(0, len(people), 2)]
    times, cpu_ms = asyncio.run(_run(stack, people, chats, rate, seconds))
    yield (
        f"A message reaches its reader, at {rate} a second in {MATCHES} matches ({len(times):,} messages)",
        f"median {statistics.median(times):.0f} ms, p95 {percentile(times, 0.95):.0f} ms; {cpu_ms:.1f} ms of CPU each",
    )
