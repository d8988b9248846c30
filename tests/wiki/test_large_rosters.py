"""Member lists of a large project, from made-up replies."""

import json
import logging
import tracemalloc

import pytest

from bot.common.records import Member
from bot.wiki.assessments import assessed_members
from bot.wiki.banners import members_by_banner
from bot.wiki.members import resolve_titles

ARTICLES = 4000
PROJECTS = ["War", *(f"War/Number {n} task force" for n in range(3))]
RATING = {"class": "Start", "importance": "Low"}
INFO = {"contentmodel": "wikitext", "pagelanguage": "en", "touched": "2020-01-01T00:00:00Z"}


def page(number, namespace=0):
    ids = {"pageid": 10**6 * (1 + namespace) + number, "lastrevid": 10**9 + number}
    return INFO | ids | {"ns": namespace, "title": f"Battle of somewhere {number}"}


class Replies:
    batch_size = 50

    def __init__(self, make):
        spans = (range(start, start + 100) for start in range(0, ARTICLES, 100))
        self.encoded = [json.dumps(make(span)) for span in spans]

    def query(self, *_, **__):
        return map(json.loads, self.encoded)

    query_each = query


def assessed(span):
    rows = [page(n, space) | {"assessment": RATING} for n in span for space in (0, 14)]
    return {"projects": dict.fromkeys(PROJECTS, rows), "pages": list(map(page, span))}


def talk_pages(span):
    levels = ("Start-Class", "Low-importance")
    named = [{"title": f"Category:{a} {b} articles"} for a in levels for b in PROJECTS]
    return {"pages": [{"title": f"Talk:{page(n)['title']}", "categories": named} for n in span]}


def infos(span):
    return {"pages": list(map(page, span))}


LISTED = [Member(0, page(n)["title"], "Start", "Low") for n in range(ARTICLES)]
WAYS = [
    (assessed, lambda client: assessed_members(client, "War", PROJECTS).members),
    (talk_pages, lambda client: members_by_banner(client, "Template:War", "War", None)),
    (infos, lambda client: resolve_titles(client, LISTED).members),
]


@pytest.mark.parametrize(("make", "read"), WAYS)
def test_a_member_list_takes_little_memory_and_shows_progress(make, read, caplog):
    client = Replies(make)
    caplog.set_level(logging.INFO)
    tracemalloc.start()
    members = read(client)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert [(m.assessed_class, m.importance) for m in members] == [("Start", "Low")] * ARTICLES
    assert peak / ARTICLES < 800
    assert ",000" in caplog.text
