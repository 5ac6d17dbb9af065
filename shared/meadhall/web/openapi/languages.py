"""How any request chooses its language. The languages are not listed, so that a new catalogue changes no client."""

from collections.abc import Iterable
from typing import Any

from meadhall.web.language import PARAMETER
from meadhall.web.openapi.headers import header_references

LANGUAGE_PARAMETERS = {
    "Lang": {
        "in": "query",
        "name": PARAMETER,
        "schema": {"type": "string", "examples": ["fr"]},
        "description": "Wins over `Accept-Language`.",
    },
    "AcceptLanguage": {
        "in": "header",
        "name": "Accept-Language",
        "schema": {"type": "string"},
        "description": "The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. "
        "One that the server lacks, or a malformed one, gets English.",
    },
}


def add_languages(path: dict[str, Any], operations: Iterable[dict[str, Any]]) -> None:
    references = [{"$ref": f"#/components/parameters/{name}"} for name in LANGUAGE_PARAMETERS]
    path["parameters"] = [*path.get("parameters", ()), *references]
    for operation in operations:
        for response in operation["responses"].values():
            if "headers" in response:
                response["headers"] |= header_references(["Content-Language"])
