"""One guarded GET request, limited in time and size. It sends no cookies and uses no proxy."""

import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote

import certifi
import urllib3
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError

from bot import __version__
from bot.common.budget import Budget
from bot.sources.cited.addresses import WebAddress, check_address
from bot.sources.cited.errors import Postponed, Unavailable, Unreadable
from bot.sources.cited.options import CitedOptions

ROBOT_NAME = "wikiproject-quality"
MAX_PAGE_BYTES = 4 * 2**20
MAX_PDF_BYTES = 20 * 2**20
_CHUNK_BYTES = 2**16
_CONNECT_SECONDS = 10.0
_ADDRESSES_TRIED = 3
_PRINTABLE = "".join(map(chr, range(32, 127)))


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    content_type: str
    location: str | None
    truncated: bool
    retry_after: str = ""


@dataclass(frozen=True, slots=True)
class _Deadline:
    """The end of one request's time, or of the budget if that is sooner."""

    end: float
    budget: Budget

    @property
    def left(self) -> float:
        return max(0.0, min(self.end - time.monotonic(), self.budget.left))

    @property
    def spent(self) -> bool:
        return self.left == 0


def download(target: WebAddress, body: Path, options: CitedOptions, budget: Budget) -> Reply:
    """Write the decompressed body of a successful reply to `body`. Redirects are not followed."""
    deadline = _Deadline(time.monotonic() + options.timeout, budget)
    try:
        with closing(_connect(target, options, deadline)) as link, _cut_at(deadline, link.sock):
            link.request(
                "GET", target.path, headers=_headers(target, options), preload_content=False
            )
            with link.getresponse() as response:
                truncated = _save(response, body, deadline)
        if deadline.spent:  # a cut connection can look like the end of the body
            raise TimeoutError
    except (OSError, HTTPError, HTTPException, ValueError) as error:
        if budget.spent:
            raise Postponed from None
        raise _explain(error, deadline) from None
    headers = response.headers
    return Reply(
        response.status,
        headers.get("Content-Type", ""),
        headers.get("Location"),
        truncated,
        headers.get("Retry-After", ""),
    )


def is_pdf(start: bytes) -> bool:
    return b"%PDF-" in start[:1024]


def _connect(target: WebAddress, options: CitedOptions, deadline: _Deadline) -> HTTPConnection:
    """Connect to the very address that was checked, so that a second look-up cannot swap it."""
    host = target.host.strip("[]")
    found = socket.getaddrinfo(host, target.port, type=socket.SOCK_STREAM)
    addresses = [str(entry[4][0]) for entry in found]
    if not options.allows(target.host, target.port):
        for address in addresses:
            check_address(address, target.port)
    *others, last = addresses[:_ADDRESSES_TRIED]
    for address in others:
        with suppress(OSError, HTTPError):
            return _open(target, address, deadline)
    return _open(target, last, deadline)


def _open(target: WebAddress, address: str, deadline: _Deadline) -> HTTPConnection:
    if deadline.spent:
        raise TimeoutError
    timeout = min(_CONNECT_SECONDS, deadline.left)
    link = HTTPConnection(address, target.port, timeout=timeout)
    if target.scheme == "https":
        name = target.host.strip("[]")
        link = HTTPSConnection(
            address, target.port, timeout=timeout, server_hostname=name, ssl_context=_tls_context()
        )
    link.connect()
    link.timeout = deadline.left
    return link


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context(cafile=certifi.where())


def _headers(target: WebAddress, options: CitedOptions) -> dict[str, str]:
    contact = quote(options.contact, safe=_PRINTABLE)
    return {
        "Host": target.authority,
        "User-Agent": f"{ROBOT_NAME}/{__version__} (citation-checking bot; {contact})",
        "Accept": "text/html, application/xhtml+xml, application/pdf, text/plain, */*;q=0.1",
        "Accept-Encoding": "gzip",
        "Accept-Language": "en",
        "Connection": "close",
    }


@contextmanager
def _cut_at(deadline: _Deadline, connected: socket.socket) -> Iterator[None]:
    """A socket's timeout restarts with each byte, so a trickling server must be cut off."""
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(0.1):
            if deadline.spent:
                with suppress(OSError):
                    connected.shutdown(socket.SHUT_RDWR)
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _save(response: urllib3.HTTPResponse, body: Path, deadline: _Deadline) -> bool:
    """Write a reply's body to a file, and say whether it went past its limit."""
    with body.open("wb") as file:
        if response.status not in range(200, 300):
            return False
        chunk = response.read(_CHUNK_BYTES)
        limit = MAX_PDF_BYTES if is_pdf(chunk) else MAX_PAGE_BYTES
        while chunk and file.tell() < limit and not deadline.spent:
            file.write(chunk)
            chunk = response.read(_CHUNK_BYTES)
    return bool(chunk)


def _explain(error: Exception, deadline: _Deadline) -> Unreadable:
    if deadline.spent or isinstance(error.__cause__ or error, TimeoutError):
        return Unavailable("the site took too long to answer")
    if isinstance(error, socket.gaierror):
        return Unavailable("the site's name was not found")
    if isinstance(error, ssl.SSLError):
        return Unavailable("no secure connection could be made")
    return Unavailable("the connection failed")
