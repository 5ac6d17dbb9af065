"""Readings as text for a terminal."""

from collections.abc import Sequence

from meadhall.moments import rfc3339
from meadhall.operations.readings import Lag, Status
from meadhall.streams.dead_letters import DeadLetter

_ERROR_SHOWN = 70


def status_text(status: Status) -> str:
    parts = [table(["Store", "State"], [[name, "up" if is_up else "AWAY"] for name, is_up in status.stores.items()])]
    if status.faults:
        parts.append("\n".join(f"Fault of {name}: {printable(fault)}" for name, fault in status.faults.items()))
    if status.lag is not None:
        roles = [[role, "running" if is_present else "MISSING"] for role, is_present in status.roles.items()]
        nodes = [
            [
                node.address or node.node,
                _mebibytes(node.used_bytes),
                _mebibytes(node.max_bytes) if node.max_bytes else "none",
                _mebibytes(node.log_bytes),
                "yes" if node.is_durable else "NO",
                node.replicas,
            ]
            for node in status.redis_nodes
        ]
        parts += [
            table(["Role", "State"], roles),
            table(["Redis", "Memory", "Limit", "Log", "Durable", "Replicas"], nodes),
            lag_text(status.lag),
            "Clocks are FROZEN." if status.clocks_frozen else "Clocks are running.",
        ]
    if status.sentinels is not None:
        parts.append(f"Sentinels that name a master: {status.sentinels.up} of {status.sentinels.configured}.")
    return "\n\n".join(parts)


def lag_text(lag: Lag) -> str:
    groups = [[one.group, one.stream, one.entries, _age(one.oldest_s)] for one in lag.groups]
    jobs = [[one.kind, one.scheduled, one.overdue, _age(one.oldest_s), one.handed_out] for one in lag.jobs]
    return "\n\n".join(
        [
            table(["Group", "Stream", "Waiting", "Oldest"], groups),
            table(["Job", "Scheduled", "Overdue", "Oldest", "Handed out"], jobs),
            f"Parked entries: {lag.parked}.",
        ]
    )


def parked_text(entries: Sequence[DeadLetter]) -> str:
    rows = [[one.id, _parked_at(one), one.group, one.stream, printable(one.error)[:_ERROR_SHOWN]] for one in entries]
    return table(["Id", "Parked at", "Group", "Stream", "Error"], rows) if rows else "Nothing is parked."


def entry_text(entry: DeadLetter) -> str:
    facts = {
        "Parked at": _parked_at(entry),
        "Group": entry.group,
        "Stream": entry.stream,
        "Error": entry.error,
        "Message": entry.message.decode(errors="backslashreplace"),
    }
    return table(["Id", entry.id], [[name, printable(value)] for name, value in facts.items()])


def printable(text: str) -> str:
    """Messages hold users' text, which must not steer the operator's terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [headings, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _parked_at(entry: DeadLetter) -> str:
    return rfc3339(int(entry.id.partition("-")[0]))


def _age(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds else "-"


def _mebibytes(size: int) -> str:
    return f"{size / 2**20:.1f} MiB"
