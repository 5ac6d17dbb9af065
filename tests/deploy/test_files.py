"""What can be checked of the deployment without starting it."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from meadhall.engine.registry import game_ids
from meadhall.hosting import hosted_ids
from meadhall.operations.readings import QUEUES as WATCHED_QUEUES
from meadhall.settings import Settings
from meadhall_gateway.serve import programs
from meadhall_workers.worker import QUEUES
from tests.deploy.rig import compose
from tests.deploy.rig.compose import ROOT, is_meadhall

EVERYTHING = {"COMPOSE_PROFILES": "monitoring,backup,restore", "TLS_FOLDER": "/tls"}


@pytest.fixture(scope="module", params=[(), ("cluster", "tls"), ("replica",), ("sentinel",)], ids=str)
def services(request, tmp_path_factory):
    return compose.services_in(compose.lay_out(tmp_path_factory.mktemp("files"), request.param, EVERYTHING))


def test_only_nginx_publishes_ports_and_it_cannot_reach_a_store(services):
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    assert [port.get("host_ip") for port in services["nginx"]["ports"]] == [None, "127.0.0.1"]
    stores = [service for service in services.values() if service["image"].startswith(("redis:", "postgres:"))]
    assert not {network for store in stores for network in store["networks"]} & services["nginx"]["networks"].keys()


def test_every_service_is_pinned_checked_and_scalable(services):
    for name, service in services.items():
        assert is_meadhall(service) or re.search(r":v?\d+\.\d+", service["image"]), name
        assert service["restart"] == "no" or service["healthcheck"]["test"], name
        assert "container_name" not in service


def test_the_images_are_the_versions_that_the_tests_run(services):
    for name, program in [("redis", "redis-server"), ("postgres", "postgresql"), ("nginx", "nginx")]:
        assert services[name]["image"].removesuffix("-alpine") == f"{name}:{programs.VERSIONS[program]}"


def test_each_durable_store_has_a_volume_of_its_own(services):
    is_durable = re.compile(r"(durable|replicated)\.conf").search
    durable = [name for name, one in services.items() if name == "postgres" or is_durable(str(one["command"]))]
    volumes = [[one["source"] for one in services[name]["volumes"] if one["type"] == "volume"] for name in durable]
    assert volumes == [[name] for name in durable]


def test_all_services_agree_on_the_stores(services):
    shared = ("MEADHALL_REDIS_URL", "MEADHALL_REDIS_CLUSTER", "MEADHALL_BROKER_URL", "MEADHALL_SECRET_KEYS")
    assert len({tuple(map(one["environment"].get, shared)) for one in services.values() if is_meadhall(one)}) == 1
    writers = [one["environment"] for name, one in services.items() if name.startswith(("rules-", "matchmaking"))]
    has_replicas = services.keys() & {"redis-replica", "sentinel"}
    assert {one.get("MEADHALL_WAIT_FOR_REPLICAS") for one in writers} == {"1" if has_replicas else None}


def test_every_game_and_queue_is_run_and_scraped(services):
    ours = {name: service for name, service in services.items() if is_meadhall(service) and name != "restore"}
    games = {
        name: hosted_ids(Settings.load(one["environment"])) for name, one in ours.items() if name.startswith("rules-")
    }
    assert games == {f"rules-{game}": [game] for game in game_ids()} | {"rules-others": []}
    assert {one["command"][2] for one in ours.values() if one["command"][1] == "work"} == {*QUEUES} == {*WATCHED_QUEUES}
    scraped = yaml.safe_load((ROOT / "deploy/prometheus/prometheus.yml").read_text())["scrape_configs"]
    assert set(scraped[0]["dns_sd_configs"][0]["names"]) == ours.keys()


def test_a_restore_reaches_the_volume_of_every_redis(services):
    durable = [name for name, one in services.items() if name.startswith("redis") and one["restart"] != "no"]
    mounted = {one["source"]: one["target"] for one in services["restore"]["volumes"]}
    assert mounted == {name: f"/volumes/{name}" for name in durable}


def test_the_manual_says_what_to_do_about_each_alert():
    (group,) = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
    advised = re.findall(
        r"^\| `([A-Z][a-z]\w+)` \|", (ROOT / "docs/operations/monitoring.md").read_text(), re.MULTILINE
    )
    assert advised == [rule["alert"] for rule in group["rules"]]


def test_secrets_are_private_and_never_replaced(tmp_path):
    file, make = tmp_path / ".env", [sys.executable, ROOT / "deploy/make_secrets.py", tmp_path / ".env"]
    file.write_text("PORT=80\nREDIS_PASSWORD=mine")
    subprocess.run(make, check=True)
    first = file.read_text()
    subprocess.run(make, check=True)
    values = dict(line.split("=") for line in first.splitlines())
    assert file.read_text() == first
    assert (values["PORT"], values["REDIS_PASSWORD"], len(values["SECRET_KEYS"])) == ("80", "mine", 64)
    assert len(set(values.values())) == len(first.splitlines())
    assert file.stat().st_mode & 0o777 == 0o600


def test_without_secrets_compose_says_what_to_do(tmp_path):
    (compose.lay_out(tmp_path) / ".env").unlink()
    refusal = compose.config(tmp_path)
    assert refusal.returncode != 0
    assert "`make up` writes it" in refusal.stderr


def test_the_dockerfile_installs_a_meadhall_that_needs_no_source(tmp_path):
    """Its RUN lines, with their two folders moved, on the files that .dockerignore lets in and an added game."""
    build, target, lines = tmp_path / "build", tmp_path / "opt", (ROOT / "deploy/Dockerfile").read_text().splitlines()
    build.mkdir()
    for pattern in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        for source in ROOT.glob(pattern):
            if source.is_dir():
                shutil.copytree(source, build / source.name, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copy(source, build)
    shutil.copytree(ROOT / "examples/liars-dice", build / "games/liars-dice")
    environment = os.environ | {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}
    for line in lines[: lines.index("FROM base")]:
        if line.startswith("RUN "):
            command = line[4:].replace("/build/", f"{build}/").replace("/opt/meadhall", str(target))
            subprocess.run(command, shell=True, cwd=build, env=environment, check=True)
    shutil.rmtree(build)

    site_packages = next(target.glob("lib/*/site-packages"))
    for package in [*ROOT.glob("services/meadhall_*"), ROOT / "shared/meadhall"]:
        wanted = {file.relative_to(package.parent) for file in package.rglob("*.*") if "__pycache__" not in file.parts}
        assert [file for file in wanted if not (site_packages / file).exists()] == []
    load_all = (
        "import meadhall_workers.worker, meadhall_gateway.admin.metrics, psycopg, gunicorn.workers.ggevent\n"
        "import meadhall.destinations.s3\n"
        "from meadhall_gateway.web_server import MODULES; [*map(__import__, MODULES.values())]\n"
        "from meadhall.engine.registry import *; print(*[load_game(game).id for game in game_ids()])"
    )
    loaded = subprocess.check_output([target / "bin/python", "-Ic", load_all], text=True).split()
    assert loaded == sorted([*game_ids(), "liars-dice"])
    assert "admin" in subprocess.check_output([target / "bin/meadhall", "--help"], text=True)
    assert [line for line in lines if line.startswith("USER ")] == ["USER 10001:10001"]
