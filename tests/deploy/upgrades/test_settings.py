"""A setting works, or `make up` refuses it in one line before it changes anything."""

import subprocess
import sys
from urllib.parse import unquote, urlsplit

import pytest

from meadhall.settings import Settings
from tests.deploy.rig import compose
from tests.deploy.rig.engine import Engine, Failed
from tests.deploy.upgrades.checkout import OURS, check_out, refusal, run_only, set_variable

PASSED = "The checks have passed."


@pytest.fixture
def engine(tmp_path):
    """It goes no further than the checks."""

    def stop_after_the_checks(arguments):
        if "config" not in arguments:
            raise Failed(PASSED)

    with Engine(tmp_path / "checkout") as engine:
        check_out(engine)
        engine.before = stop_after_the_checks
        yield engine


def add(engine, file, text):
    with (engine.folder / file).open("ab") as opened:
        opened.write(text if isinstance(text, bytes) else f"{text}\n".encode())


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("settings.env", "REDIS_URL=redis://mine", "Write MEADHALL_REDIS_URL."),
        ("settings.env", "meadhall_log_level=debug", "Write MEADHALL_LOG_LEVEL."),
        ("settings.env", "REDIS_MEMORY=4gb", "REDIS_MEMORY is not read here. Move it to .env."),
        ("settings.env", "#\nMEADHALL_PORT=9000", "settings.env, line 2: MEADHALL_PORT would not reach"),
        ("settings.env", "MEADHALL_SECRET_KEYS=${REDIS_PASSWORD}", "MEADHALL_SECRET_KEYS would not reach"),
        ("settings.env", "MEADHALL_REDIS_PASSWORD=pa$sword", "MEADHALL_REDIS_PASSWORD has a $"),
        ("settings.env", "MEADHALL_PARTITIONS=8\nMEADHALL_PARTITIONS=4", "overrides another value on line 1"),
        ("settings.env", "MEADHALL_PARTITIONS 8", "line 1: this is neither"),
        ("settings.env", "MEADHALL_PARTITIONS=8".encode("utf-16"), "settings.env is in UTF-16"),
        ("settings.env", "MEADHALL_COMPONENTS_DIR=/components", "COMPONENTS_DIR is /components, which is not mounted"),
        (".env", "MEADHALL_LOG_LEVEL=debug", "MEADHALL_LOG_LEVEL is not read here. Move it to settings.env."),
    ],
)
def test_a_setting_that_would_be_lost_is_refused(engine, file, text, said):
    add(engine, file, text)
    assert said in refusal(engine.make("up"))


def test_settings_that_work_pass_and_arrive(engine):
    wanted = {"REDIS_URL": "redis://mine", "DATABASE_URL": "postgresql://mine/db", "TRUSTED_PROXIES": "2"}
    add(engine, "settings.env", "\ufeff" + "".join(f"MEADHALL_{name}={value}\r\n" for name, value in wanted.items()))
    add(engine, "settings.env", "TZ=UTC # here\nexport MEADHALL_GAMES=walhalla\nMEADHALL_LOG_LEVEL=${MEADHALL_LEVEL}")
    add(engine, "settings.env", "MEADHALL_REDIS_PASSWORD='pa$sword'")
    add(engine, ".env", "MEADHALL_LEVEL=debug")
    run_only(engine, *OURS, site={"environment": {"MEADHALL_LOG_LEVEL": "error"}})
    assert PASSED in refusal(engine.make("up"))
    given = compose.services_in(engine.folder)["stats"]["environment"]
    assert {name: given[f"MEADHALL_{name}"] for name in wanted} == wanted


def test_a_name_in_env_that_nothing_reads_gets_a_warning(engine):
    add(engine, ".env", "REDIS_URL=redis://mine")
    warning, passed, _ = engine.make("up").stderr.splitlines()
    assert "put MEADHALL_REDIS_URL in settings.env" in warning
    assert PASSED in passed


def test_a_setting_that_an_override_takes_is_refused(engine):
    set_variable(engine, "COMPOSE_FILE", "docker-compose.yml:docker-compose.replica.yml")
    add(engine, "settings.env", "MEADHALL_WAIT_FOR_REPLICAS=2")
    assert "MEADHALL_WAIT_FOR_REPLICAS would not reach" in refusal(engine.make("up"))


@pytest.mark.parametrize("pair", [("cluster", "replica"), ("cluster", "sentinel"), ("replica", "sentinel")], ids=str)
def test_two_layouts_of_redis_are_refused(engine, pair):
    first, second = (f"docker-compose.{name}.yml" for name in pair)
    set_variable(engine, "COMPOSE_FILE", f"docker-compose.yml:./{second}:{first}")
    assert f"COMPOSE_FILE names {first} and {second}" in refusal(engine.make("up"))


def test_the_folder_of_components_must_exist(engine):
    add(engine, "settings.env", "MEADHALL_COMPONENTS_DIR=/mine/components")
    run_only(engine, "site", site={"volumes": ["./mine:/mine:ro"]})
    (engine.folder / "mine").mkdir()
    assert f"{engine.folder}/mine/components, and there is no such folder" in refusal(engine.make("up"))
    (engine.folder / "mine/components").mkdir()
    assert PASSED in refusal(engine.make("up"))


def test_an_unknown_restart_is_refused(engine):
    assert "RESTART is 'redis'" in refusal(engine.make("up", "RESTART=redis"))


def make_secrets(folder, data):
    (compose.lay_out(folder) / ".env").write_bytes(data)
    return subprocess.run(
        [sys.executable, "deploy/make_secrets.py", ".env"], cwd=folder, capture_output=True, text=True
    )


def redis_password(folder):
    """As Redis gets it, and as the services read it from their URL."""
    services = compose.services_in(folder)
    given = {name: value.replace("$$", "$") for name, value in services["site"]["environment"].items()}
    password = services["redis"]["environment"]["REDISCLI_AUTH"].replace("$$", "$")
    assert unquote(urlsplit(Settings.load(given).redis_url).password) == password
    return password


@pytest.mark.parametrize("empty", ["=", '=""', "=''", '="" # later', " = ", "=\r", ""])
def test_an_empty_secret_is_filled(tmp_path, empty):
    assert make_secrets(tmp_path, f"export REDIS_PASSWORD{empty}\nPORT=81\n".encode()).returncode == 0
    assert len(redis_password(tmp_path)) == 64
    assert compose.services_in(tmp_path)["nginx"]["ports"][0]["published"] == "81"


@pytest.mark.parametrize(
    ("data", "password"),
    [
        (b"\xef\xbb\xbfREDIS_PASSWORD=mine\r\n", "mine"),
        ("REDIS_PASSWORD=mïne\r\n".encode("utf-16"), "mïne"),
        (b"# caf\xe9\nexport REDIS_PASSWORD: mine", "mine"),
        (b"REDIS_PASSWORD=mine\nREDIS_PASSWORD=\n", "mine"),
        (b"REDIS_PASSWORD=\nREDIS_PASSWORD=mine\nREDIS_PASSWORD='mine'\n", "mine"),
        (b"NOTE='\nSECRET_KEYS=none\n'\nREDIS_PASSWORD=mine", "mine"),
        (b"REDIS_PASSWORD=a/b#c%41@d:e f'g\"", "a/b#c%41@d:e f'g\""),
        (b"REDIS_PASSWORD=' a #b $c \\'d\"'", " a #b $c 'd\""),
    ],
)
def test_the_operators_password_stays_whole(tmp_path, data, password):
    assert make_secrets(tmp_path, data).returncode == 0
    assert redis_password(tmp_path) == password


@pytest.mark.parametrize(
    "value", [" # later", "pa$sword", "'it's'", '"open', "caf\xe9", "mine\nREDIS_PASSWORD=another"]
)
def test_a_password_that_compose_would_change_is_refused_and_kept(tmp_path, value):
    data = f"REDIS_PASSWORD={value}\n".encode("latin-1")
    (line,) = make_secrets(tmp_path, data).stderr.splitlines()
    assert line.startswith("Error: .env, line ")
    assert "REDIS_PASSWORD" in line
    assert (tmp_path / ".env").read_bytes() == data
