"""How a server is set up, and the limits that it holds every visitor to."""

import ipaddress
import socket
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil

MESSAGE_BYTES = 4_000_000  # one message from a browser: a file, or all that it has stored
MESSAGE_DEPTH = 8
FORM_BYTES = 16_384
BYTES_PER_SECOND = 2_000_000  # read from one browser
WAITING_MESSAGES = 8  # sent by one browser and not yet handled
ANSWER_SECONDS = 120  # for a kernel to start, or to handle one message
KERNEL_BYTES = 1024**3
DEFAULT_PORT = 8866
REPORTS = "twoports.classroom"  # the channel on which a kernel tells the server of a learner's answers


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None  # None: the first free one from DEFAULT_PORT on
    public_url: str = ""
    notebook: Path | None = None
    class_file: Path | None = None
    max_visitors: int = 60
    idle_seconds: int = 1200
    browser: bool = False
    fork: bool = True
    hub: bool = False

    @property
    def base_path(self) -> str:
        return urlsplit(self.public_url).path.rstrip("/") + "/"

    def local_url(self, port: int) -> str:
        """Where a browser on this machine finds the server."""
        return self._url("127.0.0.1" if self.host == "0.0.0.0" else self.host, port)

    def shared_urls(self, port: int) -> list[str]:
        """Where other devices find the server, likeliest first. None do, if it is on loopback."""
        if self.public_url and not self.hub:
            return [self.public_url.rstrip("/") + "/"]
        hosts = network_addresses() if self.host == "0.0.0.0" else [self.host]
        return [self._url(host, port) for host in hosts if not _is_loopback(host)]

    def _url(self, host: str, port: int) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{self.base_path}"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, those of containers and tunnels last. Nothing is sent to find them."""
    virtual = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tail")
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(virtual), entry.address.startswith("169.254."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    return [address for *_, address in sorted(found, key=lambda entry: entry[:2])]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
