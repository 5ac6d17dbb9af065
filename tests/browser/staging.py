"""Shows positions of the engine on the real page of a match, for which the test stands in as the server."""

import json
from datetime import UTC, datetime, timedelta

import msgspec

from meadhall.engine.definition.explanations import warning_of
from meadhall.translations.languages import translator
from tests.support.people import start_match
from tests.support.waiting import eventually

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def as_shown(position, seat, language="en", names=NAMES):
    """The fields of a match that come from its position, as the API gives them to a seat."""
    state, render, timer_ms = position.state, translator(language, position.game).render, position.timer_ms()
    names = names[: state.setup.players]
    offered = position.actions(seat) if seat in position.to_act else []
    actions = [
        plain(action) | {"label": render(action.label(state, seat), names), "info": action.info(state, seat)}
        for action in offered
    ]
    warnings = [warning_of(action, state, seat) for action in offered]
    fields = {
        "view": position.game.view(state, seat),
        "steps": position.steps,
        "options": state.setup.options,
        "seats": [{"name": name} for name in names],
        "names": names,
        "clocks": [None] * len(names),
        "seat": seat,
        "to_act": position.to_act,
        "optional": bool(offered) and position.is_optional(seat),
        "next_tick_at": timer_ms and datetime.now(UTC) + timedelta(milliseconds=timer_ms),
        "actions": actions,
        "warnings": [{"action": index, "text": render(text, names)} for index, text in enumerate(warnings) if text],
    }
    return plain(fields)


class Stage:
    """`moves` gathers the frames of the moves that the page makes, which get no answer but by `show`."""

    def __init__(self, visitor, game):
        self.visitor, self.moves, self._socket = visitor, [], None
        self.url = start_match([visitor.person, *["bot:random"] * (game.min_players - 1)], game.id)
        self.match = visitor.person.match(self.url)
        visitor.page.route(f"**{self.url}", lambda route: route.fulfill(json=self.match))
        visitor.page.route_web_socket(f"**{self.url}/socket*", self._connect)

    def open(self, shown):
        """Opens the page afresh on that position."""
        page, self._socket = self.visitor.page, None
        self._become(shown, 1)
        if page.locator(".board").count():
            page.evaluate("location.hash = '#/nowhere'")
            page.locator(".board").wait_for(state="detached")
        self.visitor.open_match(self.url)
        eventually(lambda: page.title() and self._socket, every=0.01)

    def show(self, shown, answering=None):
        """That position arrives as the next version, which may answer one of `moves`."""
        self._become(shown, self.match["version"] + 1)
        self._socket.send(self._frame(**({"ack": answering["id"], "yours": True} if answering else {})))
        self.visitor.page.locator(f".board[data-version='{self.match['version']}']").wait_for()

    def _become(self, shown, version):
        decision = f"question-{version}" if shown["actions"] else None
        self.match = self.match | shown | {"version": version, "latest_version": version, "decision": decision}

    def _frame(self, **more):
        match = self.match
        return json.dumps({"version": match["version"], "at": match["at"], "events": [], "match": match, **more})

    def _connect(self, socket):
        def hear(text):
            frame = json.loads(text)
            if frame["type"] == "act":
                self.moves.append(frame)
            else:
                socket.send(json.dumps({"ack": frame["id"]}) if self._socket else self._frame(ack=frame["id"]))
                self._socket = socket

        socket.on_message(hear)
