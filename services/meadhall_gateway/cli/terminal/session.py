"""One match at the terminal: the log, the board and a numbered list of actions."""

import json
import os
import select
import sys
from collections.abc import Callable

import click
import msgspec

from meadhall.client import ApiError, Client, Json
from meadhall.engine.errors import UnknownGame
from meadhall.engine.registry import load_game

MOST_LISTED = 60
LOOK_AGAIN_S = 0.15
HELP = "Type a number, words to narrow the list, `all`, `resign` or `quit`."


class TerminalMatch:
    def __init__(self, client: Client, match_url: str) -> None:
        self._client, self._url = client, match_url
        self._told = 0
        self._typed = b""

    def play(self) -> None:
        match = self._client.match(self._url)
        try:
            while match["status"] == "running":
                self._tell(match)
                match = self._turn(match) if match["actions"] else self._wait(match, 25)
        except (EOFError, KeyboardInterrupt):
            _say(f"\nTo go on: meadhall play --server {self._client.transport.base_url} --match {self._url}")
            return
        self._tell(match)
        _say(_picture(match))
        result = match["result"]
        for rank, name, score in sorted(zip(result["ranks"] or (), match["names"], result["scores"], strict=False)):
            _say(f"  {rank}. {name} ({score})")
        _say(f"Ended by {result['reason'].replace('_', ' ')}. The record is at {self._url}/record")

    def _wait(self, match: Json, seconds: float) -> Json:
        return self._client.match(self._url, after=match["version"], wait=seconds)

    def _tell(self, match: Json) -> None:
        if match["version"] > self._told:
            for version in self._client.items(f"{self._url}/events", after=self._told):
                self._told = version["version"]
                for event in version["events"]:
                    until = event["type"] == "seat_away" and event["until"]
                    _say(f"* {event['text']}" + (f" Back at {until[:19]}Z." if until else ""))

    def _turn(self, match: Json) -> Json:
        _say(_picture(match))
        _list(match["actions"], [], MOST_LISTED)
        newest = match

        def has_moved_on() -> bool:
            nonlocal newest
            newest = self._wait(match, 0)
            # A live deal redraws with every card; otherwise only when the question is gone.
            return bool(
                newest["version"] > match["version"] if match["optional"] else newest["decision"] != match["decision"]
            )

        while (line := self._read_line(has_moved_on, LOOK_AGAIN_S if match["optional"] else 2.0)) is not None:
            words = line.lower().split()
            if words in (["quit"], ["q"]):
                raise EOFError
            if words == ["resign"]:
                return self._client.resign(self._url)
            if len(words) == 1 and words[0].isdecimal() and 1 <= int(words[0]) <= len(match["actions"]):
                return self._act(match, match["actions"][int(words[0]) - 1])
            _list(match["actions"], [] if words == ["all"] else words, None if words else MOST_LISTED)
        _say("")
        return newest

    def _act(self, match: Json, action: Json) -> Json:
        try:
            return self._client.act(match, action)
        except ApiError as error:
            if error.status not in (409, 422):
                raise
            _say(f"! {error.detail}")
            return self._client.match(self._url)

    def _read_line(self, give_up: Callable[[], bool], every_s: float) -> str | None:
        click.echo("> ", nl=False)
        # Unbuffered, or `select` would miss lines that were piped in together.
        while b"\n" not in self._typed:
            if select.select([sys.stdin], [], [], every_s)[0]:
                if not (more := os.read(sys.stdin.fileno(), 4096)):
                    raise EOFError
                self._typed += more
            elif give_up():
                return None
        line, _, self._typed = self._typed.partition(b"\n")
        return line.decode(errors="replace")


def _list(actions: list[Json], words: list[str], most: int | None) -> None:
    found = [
        (number, action["label"])
        for number, action in enumerate(actions, start=1)
        if all(word in action["label"].lower() for word in words)
    ]
    # The last ones, such as ending the turn, are always worth showing.
    listed = found if most is None or len(found) <= most else found[: most - 3] + found[-3:]
    for number, label in listed:
        _say(f"{number:>4}  {label}")
    _say(("Nothing fits. " if not found else f"And {len(found) - len(listed)} more. " * (listed != found)) + HELP)


def _picture(match: Json) -> str:
    try:
        game = load_game(match["game"])
        view = msgspec.convert(match["view"], game.view_type, str_keys=True)
        picture = game.picture(view, game.components.data, match["names"])
    except (UnknownGame, msgspec.ValidationError, LookupError):
        # The game is not installed here, or not as the server has it.
        picture = json.dumps(match["view"], indent=1, ensure_ascii=False)
    you = "" if match["seat"] is None else f"\nYou are {match['names'][match['seat']]}."
    verb = "End your turn" if "per_turn_s" in match["clock"] else "Decide"
    return f"\n{picture}{you}" + (
        f" {verb} by {match['deadline'][:19]}Z." if match["decision"] and match["deadline"] else ""
    )


def _say(text: str) -> None:
    """A server's text must not drive the terminal."""
    click.echo("".join(letter for letter in text if letter == "\n" or not (letter < " " or "\x7f" <= letter <= "\x9f")))
