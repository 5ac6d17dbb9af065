"""JSON Schemas of replies, made from the types that the routes send, so that the two cannot drift apart."""

from collections.abc import Iterable, Sequence
from http import HTTPStatus
from typing import Any

from meadhall.web.openapi.headers import header_references
from meadhall.web.openapi.json_schema import Schema, reference
from meadhall.web.openapi.python_types import schemas_of

_EVENT_STREAM = "text/event-stream"
_RENAMED = {"Result": "MatchResult", "ClockReply": "ClockSetting", "ForkReply": "ForkPoint"}
"""Where the usual name, which is the type's without `Reply`, is too vague or is that of an input."""


class ReplySchemas:
    """Those of one blueprint."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._shapes: list[type] = []
        self._pages: set[str] = set()
        self._inputs: set[str] = set()

    def response(
        self,
        status: int,
        description: str,
        shape: type | None,
        listed: bool,
        files: Iterable[str],
        headers: Iterable[str] = (),
    ) -> dict[str, Any]:
        content = {media_type.partition(";")[0]: {"type": "string"} for media_type in files}
        if shape is not None:
            self._shapes.append(shape)
            name = self._name(shape.__name__)
            if listed:
                self._pages.add(name)
            if _EVENT_STREAM in content:
                content[_EVENT_STREAM] = reference(name) | {"description": "The `data` of each message."}
            content = {"application/json": reference(name + "Page" * listed)} | content
        response = {"description": description or HTTPStatus(status).phrase, "headers": header_references(headers)}
        return response | ({"content": {kind: {"schema": one} for kind, one in content.items()}} if content else {})

    def socket(self, sends: Sequence[type], takes: Sequence[type]) -> dict[str, Any]:
        """OpenAPI has no words for frames, so an extension lists them."""
        self._shapes += [*sends, *takes]
        names = {
            side: [self._name(frame.__name__) for frame in frames]
            for side, frames in (("server", sends), ("client", takes))
        }
        self._inputs.update(names["client"])
        listed = [f"The {side} sends {' or '.join(f'`{name}`' for name in own)}." for side, own in names.items()]
        return {
            "description": " ".join(["The socket is open, and each frame is a JSON object.", *listed]),
            "x-frames": {side: {"anyOf": list(map(reference, own))} for side, own in names.items()},
        }

    def components(self) -> dict[str, Schema]:
        _, components = schemas_of(self._shapes, self._name)
        for name in self._inputs:
            components[name]["additionalProperties"] = False
        return components | {f"{name}Page": _page_of(name) for name in sorted(self._pages)}

    def _name(self, type_name: str) -> str:
        return self._prefix + _RENAMED.get(type_name, type_name.removesuffix("Reply"))


def _page_of(item: str) -> Schema:
    properties = {
        "items": {"type": "array", "items": reference(item)},
        "next": {"type": ["string", "null"], "description": "The path of the next page."},
    }
    return {"type": "object", "properties": properties, "required": list(properties)}
