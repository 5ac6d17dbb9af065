import subprocess

import pytest
import requests

from meadhall.client import ApiError, Client, Unreachable
from meadhall_gateway.serve import programs
from tests.deploy.rig.deployment import Deployment
from tests.support.people import problem


def test_nginx_speaks_https_and_says_when_a_service_is_away(tmp_path, monkeypatch):
    (certificates := tmp_path / "tls").mkdir()
    with Deployment(tmp_path / "stack", ["tls"], variables={"TLS_FOLDER": certificates}) as deployment:
        nginx = deployment.create("nginx")
        folder, openssl = nginx.paths["/etc/meadhall/tls"], programs.bin_folder("nginx") / "openssl"
        make = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext"
        subprocess.run([openssl, *make.split(), f"subjectAltName=IP:{nginx.address}"], cwd=folder, check=True)
        nginx.start().wait_until_healthy()
        away = requests.get(nginx.url.replace("http", "https") + "/v1/games", verify=folder / "fullchain.pem")
        problem(away, 503, "service_away")
        assert (away.headers["Retry-After"], away.headers["Content-Language"]) == ("1", "en")
        problem(requests.get(f"{nginx.url}/v1/games"), 400, "bad_request")

        client = Client(nginx.url.replace("http", "https"), retry_for_s=0, sockets=True)
        with pytest.raises(Unreachable, match="SSLCertVerificationError"):
            next(client.events())
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(folder / "fullchain.pem"))
        with pytest.raises(ApiError, match="503 service_away"):
            next(client.events())
