import pytest

from tests.support.stack import as_environment, free_port, meadhall


@pytest.mark.parametrize(
    "command", [("serve", "--data", "data"), ("run", "stats"), ("consume",)], ids=lambda one: one[0]
)
@pytest.mark.parametrize("setting", ["components_dir", "cors_origins", "redis_url"])
def test_a_wrong_setting_gets_one_line(tmp_path, bare_redis, command, setting):
    needed = {
        "secret_keys": "k" * 32,
        "redis_url": bare_redis.url,
        "database_url": "sqlite:///stats",
        "port": free_port(),
    }
    run = meadhall(*command, environment=as_environment(needed | {setting: "nowhere"}), cwd=tmp_path)
    (line,) = (run.stdout + run.stderr).splitlines()
    assert (run.returncode, line.startswith(f"Error: MEADHALL_{setting.upper()} is wrong")) == (1, True)
