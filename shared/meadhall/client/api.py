import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from meadhall.client.sockets import Sockets
from meadhall.client.transport import ApiError, Json, Transport

POLL_S = 25
TOURNAMENT_POLL_S = 5
HINT_EVERY_S = 0.25


class Client:
    """One player's, or a spectator's, way to a server. Use one for each thread.

    A refusal raises `ApiError`. Outages and rate limits are waited out for `retry_for_s` seconds.
    With `sockets`, WebSockets carry `act`, `next_match`, `play`, `versions` and `events`, to the same results.
    `language`, such as `fr`, is that of labels, texts and refusals.
    """

    def __init__(
        self,
        base_url: str,
        token: str | None = None,
        *,
        retry_for_s: float = 60.0,
        sockets: bool = False,
        language: str | None = None,
    ) -> None:
        self.transport = Transport(base_url, token, retry_for_s, language)
        self._sockets = Sockets(self.transport) if sockets else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._sockets:
            self._sockets.close()
        self.transport.close()

    @property
    def token(self) -> str | None:
        return self.transport.token

    def get(self, path: str, **query: Any) -> Json:
        reply: Json = self.transport.send("GET", path, query=query).json()
        return reply

    def post(self, path: str, **body: Any) -> Json:
        """Fields that are None are left out."""
        reply = self.transport.send("POST", path, body={key: value for key, value in body.items() if value is not None})
        return reply.json() if reply.content else {}

    def delete(self, path: str) -> Json:
        reply = self.transport.send("DELETE", path)
        return reply.json() if reply.content else {}

    def items(self, path: str, **query: Any) -> Iterator[Json]:
        """Every item of a list, page after page."""
        page = self.get(path, **query)
        yield from page["items"]
        while page["next"]:
            page = self.get(page["next"])
            yield from page["items"]

    def games(self) -> list[Json]:
        return list(self.items("/v1/games"))

    def register(self, name: str, **fields: Any) -> Json:
        """Makes a player, whom this client is from now on."""
        player = self.post("/v1/players", name=name, **fields)
        self.transport.token = player["token"]
        return player

    def create_table(self, game: str, seats: Sequence[str], **terms: Any) -> Json:
        return self.post("/v1/tables", game=game, seats=list(seats), **terms)

    def join_table(self, table_id: str, **fields: Any) -> Json:
        return self.post(f"/v1/tables/{table_id}/join", **fields)

    def await_table(self, table: Json) -> str:
        """The table's `match_url`, once it has one."""
        return self._await_match_url(f"/v1/tables/{table['id']}", table)

    def find_match(self, game: str, players: int, **terms: Any) -> str:
        """Joins the queue, and returns the `match_url` once there is one."""
        ticket = self.post("/v1/queue", game=game, players=players, **terms)
        return self._await_match_url(f"/v1/queue/{ticket['id']}", ticket)

    def go_away(self, until: datetime) -> Json:
        """Stops the player's clocks in slow matches until then. A time without a zone is this machine's."""
        away: Json = self.transport.send("PUT", "/v1/me/away", body={"until": until.astimezone().isoformat()}).json()
        return away

    def come_back(self) -> Json:
        return self.delete("/v1/me/away")

    def set_auto_play(self, on: bool) -> None:
        """Has the server play the only possible action in slow matches, which tells rivals that there was no other."""
        self.transport.send("PUT" if on else "DELETE", "/v1/me/auto-play")

    def match(self, match_url: str, **query: Any) -> Json:
        return self.get(match_url, **query)

    def act(self, match: Mapping[str, Any], action: Mapping[str, Any]) -> Json:
        """Answers the match's `decision`, and returns the match as it then is."""
        match_url, decision = url_of(match), match["decision"]
        if self._sockets and (played := self._sockets.act(match_url, match.get("version", 0), decision, action)):
            return played
        return self.post(f"{match_url}/actions", decision=decision, action=action)

    def next_match(self, match: Json, wait_s: float = POLL_S) -> Json:
        """The match as soon as it has a later version, or as it is after `wait_s` seconds (60 at most)."""
        match_url, after = url_of(match), match["version"]
        if self._sockets and match["status"] == "running":
            return self._sockets.next_match(match_url, after, min(wait_s, 60)) or self.match(match_url, after=after)
        return self.match(match_url, after=after, wait=wait_s)

    def unavailable(self, match_url: str) -> list[Json]:
        """Actions that the open decision does not offer, each with its `reason`."""
        return list(self.items(f"{match_url}/unavailable"))

    def hint(self, match: Mapping[str, Any], wait_s: float = 60.0) -> Json | None:
        """What the hard bot would answer to the match's `decision`; None if it would wait. Raises `TimeoutError`."""
        until = time.monotonic() + wait_s
        while (reply := self.post(f"{url_of(match)}/hint", decision=match["decision"]))["status"] == "pending":
            if time.monotonic() >= until:
                raise TimeoutError(f"No hint came within {wait_s} s.")
            time.sleep(HINT_EVERY_S)
        action: Json | None = reply["action"]
        return action

    def resign(self, match_url: str) -> Json:
        return self.post(f"{match_url}/resign")

    def record(self, match_url: str) -> Json:
        return self.get(f"{match_url}/record")

    def versions(self, match_url: str, after: int = 0) -> Iterator[Json]:
        """Each version's `{version, at, events}` once and in order, as it happens, until the match has ended."""
        if self._sockets:
            return self._sockets.versions(match_url, after)
        return self.transport.listen(f"{match_url}/events", str(after))

    def events(self, after: str = "0") -> Iterator[Json]:
        """The player's own events once and in order, without end. `after` is an event's id, or "latest"."""
        if after == "latest":  # which a connection that is lost before its first event could not resume from
            after = ["0", *(event["id"] for event in self.items("/v1/me/events"))][-1]
        return self._sockets.events(after) if self._sockets else self.transport.listen("/v1/me/events", after)

    def play(self, match_url: str, choose: Callable[[Json], Mapping[str, Any] | None]) -> Json:
        """Plays the match to its end. `choose` gets it whenever it has `actions`, and may return None to wait."""
        match = self.match(match_url)
        while match["status"] == "running":
            action = choose(match) if match["actions"] else None
            if action is None:
                match = self.next_match(match, POLL_S)
                continue
            try:
                match = self.act(match, action)
            except ApiError as error:
                seen, match = match["version"], self.match(match_url)
                if error.status not in (409, 422) or match["version"] == seen:
                    raise  # otherwise the match moved on while we chose
        return match

    def play_tournament(self, link: str, choose: Callable[[Json], Mapping[str, Any] | None]) -> Json:
        """Joins by its link or id, and plays its matches as `play` does. Returns it once it is over."""
        address = urlsplit(link.rpartition("#")[2].strip())
        path = f"/v1/tournaments/{address.path.rpartition('/')[2]}"
        tournament = self.post(f"{path}/join", invitation_code=dict(parse_qsl(address.query)).get("code"))
        while tournament["status"] in ("open", "running"):
            if match_url := tournament["me"] and tournament["me"]["match_url"]:
                self.play(match_url, choose)
            tournament = self.get(path, after=tournament["version"], wait=TOURNAMENT_POLL_S)
        return tournament

    def _await_match_url(self, path: str, place: Json) -> str:
        while place["match_url"] is None:
            if place["status"] == "cancelled":
                raise ApiError(409, "cancelled", "It was cancelled before a match began.")
            place = self.get(path, wait=POLL_S)
        return str(place["match_url"])


def url_of(match: Mapping[str, Any]) -> str:
    return f"/v1/games/{match['game']}/matches/{match['id']}"
