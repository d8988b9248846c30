"""A web server on loopback whose pages each test chooses. Everything it says is invented."""

import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.services import running

FILLER = (
    "The society meets in the old reading room on the last Friday of each month. "
    "Visitors are welcome, and there is tea for all of those who stay to the end. "
)


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    arrived: float


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages = {}
        self.requests = []
        self.closing = threading.Event()
        self.scheme = "http"

    @property
    def address(self):
        return f"127.0.0.1:{self.server_port}"

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def url(self, path):
        return f"{self.scheme}://{self.address}{path}"

    def add(self, path, answer):
        self.pages[path] = answer
        return self.url(path)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(Request(self.path, dict(self.headers), time.monotonic()))
        with suppress(OSError):  # the client hangs up on purpose
            self.server.pages.get(self.path, reply(status=404))(self)

    def log_message(self, *arguments):
        pass


@contextmanager
def serve(tls=None):
    site = Site()
    if tls:
        site.socket, site.scheme = tls.wrap_socket(site.socket, server_side=True), "https"
    with running(site):
        try:
            yield site
        finally:
            site.closing.set()


def reply(body=b"", status=200, **headers):
    headers = {"Content_Type": "text/html", "Content_Length": len(body), **headers}

    def answer(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return answer


def article(text):
    return reply(f"<title>Notes</title><p>{text}</p><p>{FILLER}</p>".encode())


def redirect(location):
    return reply(status=302, Location=location)


def robots(rules):
    return reply(rules.encode(), Content_Type="text/plain")


def trickle(start=b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n", began=lambda: None):
    """Never ends, and is never silent for long enough to trip a socket's timeout."""

    def answer(handler):
        handler.wfile.write(start)
        began()
        while not handler.server.closing.wait(0.02):
            handler.wfile.write(b"a")

    return answer


def endless(opening=""):
    def answer(handler):
        handler.wfile.write(f"HTTP/1.0 200 OK\r\n\r\n<p>{opening}</p>".encode())
        while not handler.server.closing.is_set():
            handler.wfile.write(f"<p>{FILLER}</p>".encode() * 500)

    return answer


def pdf(*pages):
    """A PDF with one page for each list of lines."""
    from io import BytesIO

    from pypdf import PdfWriter
    from pypdf.generic import DictionaryObject, NameObject, StreamObject

    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    font = names(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    writer, file = PdfWriter(), BytesIO()
    for lines in pages:
        page, content = writer.add_blank_page(600, 800), StreamObject()
        shown = "".join(f"({line}) Tj T* " for line in lines)
        content.set_data(f"BT /F 10 Tf 12 TL 20 780 Td {shown}ET".encode())
        page[NameObject("/Resources")] = names(Font=names(F=font))
        page.replace_contents(content)
    writer.write(file)
    return file.getvalue()
