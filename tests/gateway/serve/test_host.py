import http.client
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
import pytest

from meadhall_gateway.serve.address import Address
from tests.support.people import KA, Person, problem, start_match
from tests.support.stack import Stack, free_port, meadhall

needs_ipv6 = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")


def listening_at(stack):
    sockets = [one for process in stack.family() for one in process.net_connections("tcp")]
    return {tuple(one.laddr) for one in sockets if one.status == psutil.CONN_LISTEN}


def status_for_another_machine(stack, path):
    """On Linux, all of 127.0.0.0/8 can be called from."""
    connection = http.client.HTTPConnection("127.0.0.1", stack.port, timeout=30, source_address=("127.0.0.9", 0))
    try:
        connection.request("GET", path, headers={"X-Forwarded-For": "127.0.0.1"})
        return connection.getresponse().status
    finally:
        connection.close()


def test_friends_play_at_the_printed_address_and_reach_nothing_else(tmp_path):
    stack = Stack(tmp_path, games=KA, trusted_proxies=1)
    stack.command += ["--host", "0.0.0.0"]
    try:
        shared = re.findall(r"Share with friends +(\S+)/", stack.start().log.read_text())
        assert shared or "no address to share" in stack.log.read_text()
        assert not any(ip_address(urlsplit(url).hostname).is_loopback for url in shared)
        friend = Person([*shared, stack.url][0], "Bo")
        url = start_match([friend, "bot:easy"])
        assert friend.next_turn(url)["version"] == 2  # the bot's move came by the internal URL
        problem(friend.get(url.replace("/v1/", "/internal/")), 404)
        assert [status_for_another_machine(stack, path) for path in ("/", "/metrics")] == [200, 404]
        assert "meadhall_request_seconds" in Person(stack.url).get("/metrics").text
        assert {ip for ip, port in listening_at(stack) if port != stack.port} == {"127.0.0.1"}
    finally:
        stack.close()


@pytest.mark.parametrize(
    "host", ["localhost", "0.0.0.0", *(pytest.param(host, marks=needs_ipv6) for host in ("::", "::1", "[::1]"))]
)
def test_every_url_leads_to_the_listener_and_a_shared_one_can_be_the_host(host):
    address = Address.of(host, free_port())
    with address.listen():
        for url in map(urlsplit, [address.own_url, *address.shared_urls()]):
            socket.create_connection((url.hostname, url.port), timeout=30).close()
    for url in address.shared_urls():
        alone = Address.of(urlsplit(url).hostname, address.port)
        assert (alone.own_url, alone.shared_urls()) == (url, [url])


@pytest.mark.parametrize("host", ["", "a..b", "http://here", "127.0.0.1:80", "203.0.113.7", "224.0.0.1", "fe80::1"])
def test_a_bad_host_gets_one_line(host, tmp_path):
    run = meadhall("serve", "--host", host, "--port", free_port(), "--data", tmp_path / "data")
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1), run.stderr
    assert f"--host {host!r}" in run.stderr
    assert not (tmp_path / "data").exists()
