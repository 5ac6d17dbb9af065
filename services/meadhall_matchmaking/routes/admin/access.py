"""Lets nobody into an admin route without a key that has its scope."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Response, g, request

from meadhall.errors import Forbidden
from meadhall.text.phrases import say
from meadhall.web.authentication import bearer_secret
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import key_required
from meadhall.web.services import current
from meadhall_matchmaking.moderation import admin_keys
from meadhall_matchmaking.moderation.admin_keys import AdminKey, Scope
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.storage.lobby import Lobby

View = TypeVar("View", bound=Callable[..., Any])


class AdminBlueprint(Blueprint):
    """Add its routes with `operation`. One that is added in another way answers nobody."""

    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(
            f"admin {name}", import_name, url_prefix="/v1/admin", schema_prefix="Admin", description=description
        )
        self._scopes: dict[str | None, Scope | None] = {}
        self.before_request(self._admit)
        self.after_request(_keep_out_of_caches)

    def operation(self, method: str, rule: str, operation_id: str, scope: Scope | None) -> Callable[[View], View]:
        """With no scope, any key will do."""

        def add(view: View) -> View:
            self._scopes[f"{self.name}.{view.__name__}"] = scope
            documented = self.doc(operationId=operation_id, security=key_required(scope))(view)
            return self.route(rule, methods=[method])(documented)

        return add

    def _admit(self) -> None:
        if request.method == "OPTIONS":  # a browser's preflight has no key, and runs no route
            return
        key = g.admin_key = admin_keys.key_with(current(Lobby), bearer_secret())
        if (scope := self._scopes[request.endpoint]) is not None and scope not in key.scopes:
            raise Forbidden("scope_required", say("This key lacks the scope {scope}.", scope=str(scope)))


def current_key() -> AdminKey:
    key: AdminKey = g.admin_key
    return key


def warrant(reason: str | None) -> Warrant:
    return Warrant(current_key().id, reason)


def _keep_out_of_caches(reply: Response) -> Response:
    reply.headers["Cache-Control"] = "no-store"
    return reply
