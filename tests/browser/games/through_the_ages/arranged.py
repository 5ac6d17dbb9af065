"""An arranged position on the real match page. The test stands in for the server, and plays the rivals."""

import json

from meadhall.engine.definition.explanations import unavailable_to
from meadhall.engine.definition.position import seen_by
from meadhall.games.through_the_ages import GAME
from meadhall.translations.languages import translator
from tests.browser.staging import as_shown, plain
from tests.support.people import start_match

NAMES = ["Ada", "W" * 32, "Cleo"]  # the widest of names must not widen the page


def shown(table, language="en", seat=None, names=NAMES):
    """The match as the API would show it to a seat, which by default is the one asked."""
    fields = as_shown(table.position, table.asked if seat is None else seat, language, names)
    return fields | {"decision": "1" if fields["actions"] else None}


class Arranged:
    """`played` gathers the actions that the page sends."""

    def __init__(self, visitor, table, seat=None, language="en", names=("Ada", "Bo", "Cleo", "Dag")):
        self.table, self.seat = table, table.asked if seat is None else seat
        self.played, self._versions, self._told, self._socket = [], [], 0, None
        self._language, self._names = language, names[: len(table.state.civs)]
        url = start_match([visitor.person, *["bot:random"] * (len(self._names) - 1)], GAME.id)
        self._real = visitor.person.match(url)
        self._note_version(is_own=False)
        visitor.page.route(f"**{url}", lambda route: route.fulfill(json=self._match()))
        visitor.page.route(f"**{url}/events", lambda route: route.fulfill(json={"items": self._versions}))
        visitor.page.route(f"**{url}/unavailable", lambda route: route.fulfill(json=self._unavailable()))
        visitor.page.route(f"**{url}/figures", lambda route: route.fulfill(json={"figures": [], "seats": []}))
        visitor.page.route_web_socket(lambda address: url in address, self._connect)
        self.page = visitor.open_match(url)
        self.page.locator(".log").wait_for(state="attached")

    def go_on(self, table):
        """Sends what has happened on the table since, or another table, as a rival's move."""
        self._told *= table is self.table
        self.table = table
        self._send(self._note_version(is_own=False))

    def _render(self, phrase):
        return translator(self._language, GAME).render(phrase, self._names)

    def _match(self):
        position, version = self.table.position, len(self._versions)
        match = self._real | shown(self.table, self._language, self.seat, self._names)
        match["seats"] = [seat | {"bot": None} for seat in match["seats"]]
        return match | {
            "version": version,
            "latest_version": version,
            "decision": match["decision"] and str(version),
            "result": plain(position.result),
            "status": "finished" if position.result else "running",
        }

    def _unavailable(self):
        items = unavailable_to(self.table.position, self.seat)
        listed = [plain(item.action) | {"reason": self._render(item.reason)} for item in items]
        return {"decision": self._match()["decision"], "items": listed}

    def _note_version(self, is_own):
        notices, self._told = seen_by(self.table.events[self._told :], self.seat), len(self.table.events)
        events = [plain(one) | {"text": self._render(one.text(GAME.components.data))} for one in notices]
        self._versions.append({"version": len(self._versions) + 1, "events": events, "yours": is_own})
        return self._versions[-1]

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._hear)

    def _send(self, version, **more):
        while self._socket is None:
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self._socket.send(json.dumps(version | {"match": self._match()} | more))

    def _hear(self, text):
        frame = json.loads(text)
        if frame["type"] != "act":
            self._socket.send(json.dumps({"ack": frame.get("id")}))
            return
        (action,) = [one for one in self.table.offered() if plain(one).items() <= frame["action"].items()]
        self.played.append(action)
        self.table.do(action)
        self._send(self._note_version(is_own=True), ack=frame["id"])
