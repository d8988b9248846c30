"""Builders for Wikibase's JSON, and a loopback stand-in for `wbgetentities`."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.services import running

ENTITY = "http://www.wikidata.org/entity/"
SITE_ID = "enwiki"


def snak(property_id, datatype, kind, value):
    datavalue = {"value": value, "type": kind}
    return {
        "snaktype": "value",
        "property": property_id,
        "datavalue": datavalue,
        "datatype": datatype,
    }


def item(property_id, entity_id):
    value = {"entity-type": "item", "numeric-id": int(entity_id[1:]), "id": entity_id}
    return snak(property_id, "wikibase-item", "wikibase-entityid", value)


def time(property_id, date, precision=11, calendar="Q1985727"):
    value = {"time": f"{date}T00:00:00Z", "timezone": 0, "before": 0, "after": 0}
    value |= {"precision": precision, "calendarmodel": ENTITY + calendar}
    return snak(property_id, "time", "time", value)


def quantity(property_id, amount, unit=None, **bounds):
    value = {"amount": f"+{amount}", "unit": ENTITY + unit if unit else "1", **bounds}
    return snak(property_id, "quantity", "quantity", value)


def url(property_id, address):
    return snak(property_id, "url", "string", address)


CITED = (url("P854", "https://statistics.example/yearbook"),)


def statement(main, reference=CITED, qualifiers=(), rank="normal"):
    built = {"mainsnak": main, "type": "statement", "rank": rank}
    if qualifiers:
        built["qualifiers"] = {each["property"]: [each] for each in qualifiers}
    if reference:
        built["references"] = [{"snaks": {each["property"]: [each] for each in reference}}]
    return built


def entity(entity_id, label, *aliases, statements=(), title=None):
    claims = {}
    for each in statements:
        claims.setdefault(each["mainsnak"]["property"], []).append(each)
    return {
        "type": "item" if entity_id[0] == "Q" else "property",
        "id": entity_id,
        "modified": "2020-01-01T00:00:00Z",
        "labels": {"en": {"language": "en", "value": label}},
        "aliases": {"en": [{"language": "en", "value": each} for each in aliases]}
        if aliases
        else {},
        "claims": claims,
        "sitelinks": {SITE_ID: {"site": SITE_ID, "title": title, "badges": []}} if title else {},
    }


VOCABULARY = (
    entity("P19", "place of birth", "born in", "birthplace"),
    entity("P36", "capital", "capital city", "seat"),
    entity("P106", "occupation"),
    entity("P569", "date of birth", "born on", "born"),
    entity("P571", "inception", "founded", "established"),
    entity("P1082", "population", "inhabitants"),
    entity("P2046", "area", "surface area"),
    entity("Q712226", "square kilometre", "km²"),
    entity("Q900", "Port Ansel", "Anselport"),
    entity("Q901", "sculptor"),
)


class StandIn:
    """It also answers `siteinfo`, so that it can be the articles' wiki as well."""

    def __init__(self, entities):
        self.entities = {each["id"]: each for each in (*VOCABULARY, *entities)}
        self.requests = []
        self.error = None
        self.items_per_reply = 50

    def answer(self, params):
        if params["action"] == "query":
            return _SITE_INFO
        self.requests.append(params)
        asked = params.get("ids", params.get("titles")).split("|")
        if self.error or len(asked) > 50:
            return {"error": {"code": self.error or "toomanyvalues", "info": "Refused."}}
        if "ids" in params:
            found = {key: self.entities.get(key, {"id": key, "missing": ""}) for key in asked}
        else:
            found = self._by_title(params["sites"], asked)
        kept = {"type", "id", "site", "title", "missing", *params["props"].split("|")}
        kept |= {"modified"} if "info" in kept else set()
        entities = {
            key: {k: v for k, v in each.items() if k in kept} for key, each in found.items()
        }
        return {"entities": entities, "success": 1}

    def _by_title(self, site, titles):
        linked = {
            each["sitelinks"][site]["title"]: each
            for each in self.entities.values()
            if site in each.get("sitelinks", ())
        }
        missing = [{"site": site, "title": t, "missing": ""} for t in titles if t not in linked]
        present = [linked[title] for title in titles if title in linked][: self.items_per_reply]
        return {str(-n): each for n, each in enumerate(missing, 1)} | {e["id"]: e for e in present}


_SITE_INFO = {
    "query": {
        "general": {
            "wikiid": SITE_ID,
            "lang": "en",
            "maxarticlesize": 2**21,
            "servername": "localhost",
            "server": "http://localhost",
            "script": "/index.php",
            "scriptpath": "",
        },
        "namespaces": {
            str(number): {"id": number, "name": name, "canonical": name}
            for number, name in ((6, "File"), (14, "Category"))
        },
        "namespacealiases": [],
        "extensions": [],
        "userinfo": {"id": 0, "name": "127.0.0.1", "anon": True, "rights": [], "groups": []},
    }
}


@contextmanager
def serve(stand_in):
    """Yields the address of api.php."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            params = dict(parse_qsl(form or urlsplit(self.path).query))
            body = json.dumps(stand_in.answer(params)).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *args):
            pass

    with running(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as server:
        yield f"http://127.0.0.1:{server.server_port}/api.php"
