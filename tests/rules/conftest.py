import pytest

from meadhall.runtime import Runtime
from meadhall_rules.matches import Matches
from meadhall_rules.service import start
from meadhall_rules.settings import RulesSettings


@pytest.fixture
def matches(store):
    runtime = Runtime(store.settings)
    runtime.drain()  # so that no background work starts
    return Matches(start(runtime), RulesSettings.load())
