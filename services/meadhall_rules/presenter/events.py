"""What one viewer is told of one version."""

from collections.abc import Sequence
from typing import Any

import msgspec

from meadhall.engine import Notice, Viewer
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.log.entries import Act, Entry
from meadhall.engine.log.notices import told
from meadhall.moments import rfc3339
from meadhall.text.translator import ENGLISH, Translator
from meadhall_rules.presenter.replies import MatchVersionReply


class EntryTeller:
    """Tells one entry to any viewer. A notice that several of them get is put into words once."""

    __slots__ = ("_components", "_entry", "_names", "_render", "_shown")

    def __init__(
        self, entry: Entry, components: ComponentSet, names: Sequence[str], translator: Translator = ENGLISH
    ) -> None:
        self._entry, self._components, self._names = entry, components.data, names
        self._render = translator.render
        self._shown: dict[int, tuple[Notice, dict[str, Any]]] = {}
        """By the notice's `id`, which stays its own while it is held here."""

    def version_for(self, viewer: Viewer) -> MatchVersionReply:
        entry, events = self._entry, []
        for notice in told(entry, viewer):
            if (shown := self._shown.get(id(notice))) is None:
                fields = msgspec.to_builtins(notice)
                fields["text"] = self._render(notice.text(self._components), self._names)
                shown = self._shown[id(notice)] = notice, fields
            events.append(shown[1])
        version: MatchVersionReply = {"version": entry.version, "at": rfc3339(entry.at), "events": events}
        if isinstance(entry.command, Act) and entry.command.seat == viewer and not entry.command.auto:
            version["yours"] = True
        return version


def show_version(
    entry: Entry, components: ComponentSet, viewer: Viewer, names: Sequence[str], translator: Translator = ENGLISH
) -> MatchVersionReply:
    return EntryTeller(entry, components, names, translator).version_for(viewer)
