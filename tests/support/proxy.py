"""A proxy on loopback that records what passes to a local wiki, and spoils what it is told to."""

import gzip
import json
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.services import running


@dataclass
class Exchange:
    params: dict
    headers: dict
    started: float
    reply: bytes = b""

    @property
    def wants_text(self):
        return "content" in self.params.get("rvprop", "")

    @property
    def wants_old_text(self):
        return self.wants_text and "revids" in self.params

    @property
    def is_listing(self):
        return "rvdir" in self.params

    def texts(self):
        """By revision id."""
        pages = json.loads(self.reply or "{}").get("query", {}).get("pages", [])
        rows = (row for page in pages for row in page.get("revisions", []))
        slots = {row["revid"]: row.get("slots", {}).get("main", {}) for row in rows}
        return {revid: slot["content"] for revid, slot in slots.items() if "content" in slot}


class Proxy(ThreadingHTTPServer):
    """`interfere(exchange)` may act on the wiki, and may return one of the faults below."""

    def __init__(self, wiki_url):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.target = urlsplit(wiki_url)
        self.url = f"http://127.0.0.1:{self.server_port}{self.target.path}"
        self.exchanges = []
        self.interfere = lambda exchange: None
        self.closing = threading.Event()
        self.lock = threading.Lock()

    def once(self, when, act):
        """At the first request that `when` accepts. Returns a list that then holds it."""
        hit = []

        def interfere(exchange):
            if hit or not when(exchange):
                return None
            hit.append(exchange)
            return act()

        self.interfere = interfere
        return hit

    def take(self):
        """The exchanges since the last call."""
        taken, self.exchanges = self.exchanges, []
        return taken


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        params = dict(parse_qsl(self.body.decode() or urlsplit(self.path).query))
        self.exchange = Exchange(params, dict(self.headers), time.monotonic())
        with self.server.lock:
            self.server.exchanges.append(self.exchange)
            fault = self.server.interfere(self.exchange)
        with suppress(ConnectionError):
            (fault if callable(fault) else passed_on)(self)

    do_GET = do_POST

    def forward(self):
        wiki = HTTPConnection(self.server.target.netloc)
        headers = {**self.headers, "Accept-Encoding": "identity"}
        wiki.request(self.command, self.path, self.body or None, headers)
        response = wiki.getresponse()
        kept = [pair for pair in response.getheaders() if pair[0].lower() != "content-length"]
        return response.status, kept, response.read()

    def answer(self, status, headers, content, length=None):
        self.send_response(status)
        for name, value in [*headers, ("Content-Length", str(length or len(content)))]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def proxy_before(wiki_url):
    with running(Proxy(wiki_url)) as proxy:
        try:
            yield proxy
        finally:
            proxy.closing.set()


def passed_on(handler):
    status, headers, handler.exchange.reply = handler.forward()
    handler.answer(status, headers, handler.exchange.reply)


def answering(status, content=b"", **headers):
    named = [(name.replace("_", "-"), str(value)) for name, value in headers.items()]
    return lambda handler: handler.answer(status, named, content)


def api_error(code, **headers):
    return answering(200, json.dumps({"error": {"code": code, "info": code}}).encode(), **headers)


def cut(handler):
    """The wiki does what was asked, but its reply breaks off."""
    status, headers, content = handler.forward()
    handler.answer(status, headers, content[: len(content) // 2], len(content))


def dropped(handler):
    handler.close_connection = True


def stall(handler):
    handler.server.closing.wait()


FAULTS = {
    "429": answering(429, b"Too many requests", Retry_After=1),
    "maxlag": api_error("maxlag", Retry_After=1),
    "503": answering(503, b"<html>Our servers are under maintenance</html>"),
    "not JSON": answering(200, b"<html>Warning: \xff</html>"),
    "bad gzip": answering(200, gzip.compress(b"{}")[:-12] + b"spoilt", Content_Encoding="gzip"),
    "database error": api_error("internal_api_error_DBQueryError"),
    "read-only": api_error("readonly"),
    "cut": cut,
    "dropped": dropped,
}
