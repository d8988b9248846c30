"""Which addresses may be contacted. Anyone can put a URL in an article."""

import re
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from bot.sources.cited.errors import Unreadable

MAX_URL_LENGTH = 4000
_DEFAULT_PORTS = {"http": 80, "https": 443}
_WEB_PORTS = frozenset({80, 443, 8000, 8080, 8443})
# One of these would have urllib3 escape the URL's valid escapes as well.
_STRAY_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")
_GLOBAL_UNICAST_V6 = ip_network("2000::/3")
# Special-purpose ranges that `is_global` lets through in some versions of Python.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20")))


@dataclass(frozen=True, slots=True)
class WebAddress:
    """A URL, parsed once, so that what is checked is what is contacted."""

    scheme: str
    host: str  # lower case ASCII; an IPv6 address is in brackets
    port: int
    path: str  # with the query, percent-encoded

    @property
    def authority(self) -> str:
        is_default = self.port == _DEFAULT_PORTS[self.scheme]
        return self.host if is_default else f"{self.host}:{self.port}"

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.authority}"

    @property
    def url(self) -> str:
        return self.origin + self.path


def parse_target(url: str) -> WebAddress:
    if len(url) > MAX_URL_LENGTH:
        raise Unreadable("the URL is too long")
    url = _STRAY_PERCENT.sub("%25", url)
    try:
        parts = parse_url(f"https:{url}" if url.startswith("//") else url)
    except LocationParseError:
        raise Unreadable("the URL is malformed") from None
    if parts.scheme not in _DEFAULT_PORTS or not parts.host:
        raise Unreadable("the URL is not an http or https address")
    if parts.auth is not None:
        raise Unreadable("the URL holds a user name or password")
    port = _DEFAULT_PORTS[parts.scheme] if parts.port is None else parts.port
    return WebAddress(parts.scheme, parts.host, port, parts.request_uri)


def check_address(address: str, port: int) -> None:
    """Refuse anything but a web port of a public IP address."""
    ip = ip_address(address)
    # Outside global unicast lie the IPv6 forms that wrap an IPv4 address: mapped, NAT64...
    wrapped = isinstance(ip, IPv6Address) and ip not in _GLOBAL_UNICAST_V6
    if wrapped or not ip.is_global or ip.is_multicast or any(ip in net for net in _SPECIAL):
        raise Unreadable("the address is not public")
    if port not in _WEB_PORTS:
        raise Unreadable(f"port {port} is not a web port")
