"""How cited pages are fetched and kept."""

import math
from dataclasses import dataclass

from bot.common.errors import UsageError


@dataclass(frozen=True, slots=True)
class CitedOptions:
    contact: str  # how a site's owner reaches the operator; sent with every request
    allowed_hosts: tuple[str, ...] = ()  # "host:port" pairs to read though they are not public
    pause: float = 2.0  # seconds between requests to one host
    expiry_days: float = 30.0
    cache_megabytes: float = 500.0  # of compressed text
    timeout: float = 30.0  # seconds for one whole reply

    def __post_init__(self) -> None:
        if not self.contact.strip():
            raise UsageError("reading cited pages needs the operator's contact: an email or a URL")
        if not 0 <= self.pause < math.inf:
            raise UsageError(f"pause must be 0 or more seconds, not {self.pause}")
        for name in ("expiry_days", "cache_megabytes", "timeout"):
            if not 0 < getattr(self, name) < math.inf:
                raise UsageError(f"{name} must be a number above 0, not {getattr(self, name)}")
        for entry in self.allowed_hosts:
            host, _, port = entry.rpartition(":")
            if not host or "/" in host or not port.isdecimal() or not 0 < int(port) < 2**16:
                raise UsageError(f"allowed_hosts takes host:port, like 127.0.0.1:8000: {entry!r}")

    def allows(self, host: str, port: int) -> bool:
        return f"{host}:{port}" in map(str.lower, self.allowed_hosts)
