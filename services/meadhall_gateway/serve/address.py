"""Where `meadhall serve` listens, and the URLs at which it is reached."""

import errno
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

import psutil
from click import ClickException

LOOPBACK = "127.0.0.1"
Ip = IPv4Address | IPv6Address


@dataclass(frozen=True)
class Address:
    ip: Ip
    port: int

    @classmethod
    def of(cls, host: str, port: int) -> Self:
        found = _resolved(host)
        for ip in sorted(found, key=lambda ip: ip.version):
            if ip.is_unspecified or ip.is_loopback or ip in _network_ips():
                return cls(ip, port)
        reason = "is not an address at which others can reach this machine" if found else "is not a known host"
        raise ClickException(f"--host {host!r} {reason}; 0.0.0.0 stands for all of this machine's addresses.")

    @property
    def own_ip(self) -> str:
        """At which this machine reaches it."""
        return LOOPBACK if self.ip.is_unspecified else str(self.ip)

    @property
    def own_url(self) -> str:
        return self._url(ip_address(self.own_ip))

    def shared_urls(self) -> list[str]:
        """At which other machines reach it."""
        if self.ip.is_unspecified:
            return [self._url(ip) for ip in _network_ips() if ip.version <= self.ip.version]
        return [] if self.ip.is_loopback else [self.own_url]

    def listen(self) -> socket.socket:
        """Bound here, so that a taken port is one clear line, and connections wait while the web process restarts."""
        family = socket.AF_INET if self.ip.version == 4 else socket.AF_INET6
        takes_both = family == socket.AF_INET6 and self.ip.is_unspecified
        if family == socket.AF_INET6 and not socket.has_dualstack_ipv6():
            raise ClickException(f"--host {self.ip} needs IPv6, which this machine does not have.")
        try:
            return socket.create_server(
                (str(self.ip), self.port), family=family, backlog=4096, dualstack_ipv6=takes_both
            )
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise ClickException(f"--host {self.ip} is not an address of this machine.") from None
            reason = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise ClickException(f"Port {self.port} {reason}; choose another with --port.") from None

    def _url(self, ip: Ip) -> str:
        return f"http://{ip}:{self.port}" if ip.version == 4 else f"http://[{ip}]:{self.port}"


def _resolved(host: str) -> list[Ip]:
    try:
        return [ip_address(host.removeprefix("[").removesuffix("]"))]
    except ValueError:
        if not re.fullmatch(r"[\w.-]+", host):
            return []
    try:
        return [ip_address(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        return []


def _network_ips() -> list[Ip]:
    """Of the interfaces that are up, IPv4 first. No browser opens a link-local address of IPv6."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    ips = dict.fromkeys(
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name not in down and entry.family in (socket.AF_INET, socket.AF_INET6)
    )
    usable = [ip for ip in ips if not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)]
    return sorted(usable, key=lambda ip: ip.version)
