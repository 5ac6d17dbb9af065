"""Each check of the chaos run can fail."""

import pytest

from tests.deploy.chaos import checks
from tests.deploy.chaos.players import Move, Notes

CLOCK_MS = 1000
PASS = {"type": "pass"}
ACT = {"type": "act", "seat": 0, "decision": "d1s0", "action": PASS}
EXPIRE, RETURN = {"type": "expire"}, {"type": "return_time", "ms": 5000}


def record_of(*timed_commands):
    """Seat 0 is asked at the start, and stays so."""
    waiting = {"questions": [{"seat": 0, "since": 1, "due": CLOCK_MS}]}
    entries = [
        {"version": version, "at": at, "command": command, "waiting": waiting}
        for version, (at, command) in enumerate([(0, {"type": "start"}), *timed_commands], start=1)
    ]
    return {"seats": [{"player": "p-ada"}, {"bot": "easy"}], "entries": entries}


def broken_by(check, notes, *arguments):
    findings = checks.Findings()
    check(findings, Notes("game", "url", [], **notes), *arguments)
    return list(findings.failures)


@pytest.mark.parametrize(
    ("acknowledged_at", "stored", "broken"),
    [
        (2, [ACT], []),
        (2, [], [checks.LOST]),
        (2, [ACT, ACT], [checks.DOUBLED]),
        (None, [ACT], [checks.DOUBLED]),
        (2, [ACT | {"action": {"type": "bid"}}], [checks.LOST, checks.DOUBLED]),
        (2, [RETURN, ACT], [checks.LOST, checks.DOUBLED]),
    ],
)
def test_moves(acknowledged_at, stored, broken):
    notes = {"moves": [Move(0, "d1s0", PASS, acknowledged_at)]}
    assert broken_by(checks.check_moves, notes, record_of(*((1, command) for command in stored))) == broken


@pytest.mark.parametrize(
    ("absent_seat", "commands", "broken"),
    [
        (0, [(1000, EXPIRE)], []),
        (None, [(1000, EXPIRE)], [checks.UNFAIR]),
        (0, [(999, EXPIRE)], [checks.UNFAIR]),
        (0, [(5500, RETURN), (6000, EXPIRE)], []),
        (0, [(5500, RETURN), (5600, EXPIRE)], [checks.UNFAIR]),
    ],
)
def test_clocks(absent_seat, commands, broken):
    assert broken_by(checks.check_clocks, {"absent_seat": absent_seat}, record_of(*commands), CLOCK_MS) == broken


@pytest.mark.parametrize("heard", ["a1 a2 a3", "a1 a3", "a1 a2", "a1 a2 a2 a3", "a1 b2 a3"])
def test_listeners(heard):
    def messages(text):
        return [{"events": word[0], "version": int(word[1])} for word in text.split()]

    broken = broken_by(checks.check_listener, {}, messages(heard), messages("a1 a2 a3"), record_of((1, ACT), (2, ACT)))
    assert broken == ([] if heard == "a1 a2 a3" else [checks.MISHEARD])
