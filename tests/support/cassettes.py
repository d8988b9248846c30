"""Requests to the test wiki, recorded with vcrpy so that the main job is tested without PHP.

The report's wording is not pinned: what the bot saves is left out of a cassette, and on replay it
is given back whatever it has saved.
"""

import json
import os
import re
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import pywikibot.comms.http
import vcr
from vcr.request import Request

from bot.wiki import pace

FOLDER = Path(__file__).parents[2] / "cassettes"
RECORDING = os.environ.get("RECORD_CASSETTES") == "1"
REPLAY_URL = "http://127.0.0.1/wiki/api.php"
_LEFT_OUT = {"token", "lgtoken", "lgpassword", "text", "summary", "md5"}
_TOKEN = re.compile(rb'("(?:login|csrf)token":)"[^"]*"')


class Recorder:
    def __init__(self, monkeypatch):
        self._saved = {}
        # vcrpy undoes its patches for a moment at each connection, so threads would slip past.
        monkeypatch.setattr(pace, "LOOPBACK", replace(pace.LOOPBACK, concurrency=1))
        monkeypatch.setitem(pywikibot.comms.http.session.hooks, "response", [self._give_back])
        self._vcr = vcr.VCR(
            record_mode="all" if RECORDING else "none",
            match_on=["parameters"],
            decode_compressed_response=True,
            before_record_request=_scrub_request,
            before_record_response=self._scrub_response,
        )
        self._vcr.register_matcher("parameters", lambda one, other: one.uri == other.uri)

    @contextmanager
    def cassette(self, name):
        """Yields a list that is filled with the parameters of each request."""
        path = FOLDER / f"{name}.yaml"
        if RECORDING:
            path.unlink(missing_ok=True)
        self.sent = []
        with self._vcr.use_cassette(str(path)) as cassette:
            yield self.sent
            assert RECORDING or cassette.all_played, "run scripts/record-cassettes"

    def _give_back(self, response, **_):
        sent = _parameters(response.request.url, response.request.body)
        self.sent.append(sent)
        if sent["action"] == "edit":
            self._saved[sent["title"]] = sent["text"]
        response._content = self._with_saved_text(response.content, self._saved.get)

    def _scrub_response(self, response):
        content = _TOKEN.sub(rb'\1"scrubbed"', response["body"]["string"])
        content = self._with_saved_text(content, lambda _: "As saved") if RECORDING else content
        headers = {"Content-Type": ["application/json; charset=utf-8"]}
        return response | {"headers": headers, "body": {"string": content}}

    def _with_saved_text(self, content, text_of):
        reply = json.loads(content)
        pages = reply.get("query", {}).get("pages", [])
        # pywikibot asks in the API's first format, and only of pages that do not exist yet.
        for page in pages if isinstance(pages, list) else []:
            for revision in page.get("revisions", []) if page["title"] in self._saved else []:
                revision["slots"]["main"]["content"] = text_of(page["title"])
        return json.dumps(reply, ensure_ascii=False).encode()


def _parameters(url, body):
    text = body.decode() if isinstance(body, bytes) else body
    return dict(parse_qsl(text or urlsplit(url).query))


def _scrub_request(request):
    """Only the parameters are kept, whether they came by GET or by POST."""
    sent = _parameters(request.uri, request.body)
    if sent.get("prop") == "redirects":
        sent.pop("titles", None)  # the list of cleanup templates may grow
    kept = sorted((name, value) for name, value in sent.items() if name not in _LEFT_OUT)
    return Request("GET", f"{REPLAY_URL}?{urlencode(kept, safe='|:/@')}", None, {})
