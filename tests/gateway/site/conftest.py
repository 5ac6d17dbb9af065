import json

import pytest

from tests.support.contract import Contract
from tests.support.stack import meadhall


@pytest.fixture(scope="session")
def document():
    printed = meadhall("openapi")
    assert printed.returncode == 0, printed.stderr
    return json.loads(printed.stdout)


@pytest.fixture
def contract(document):
    return Contract(document)
