import pytest

from tests.support.seaweed import OFFLINE, Seaweed


@pytest.fixture(scope="session")
def s3(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in OFFLINE.items():
            patch.setenv(name, value)
        server = Seaweed(tmp_path_factory.mktemp("s3"))
        try:
            yield server.start()
        finally:
            server.kill()
