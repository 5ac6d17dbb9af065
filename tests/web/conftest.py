import pytest
from msgspec.structs import replace

from meadhall.runtime import Runtime
from meadhall.web.app import create_app
from meadhall.web.services import Service


@pytest.fixture
def new_app(store):
    """An app in the test's own process, with those routes and settings, and no background work."""

    def create(*blueprints, **settings):
        runtime = Runtime(replace(store.settings, **settings))
        runtime.drain()
        return create_app([Service("test", blueprints, lambda _: None)], runtime)

    return create
