"""Text from outside stays text, as judged by MediaWiki's own parser."""

import random
import re
import unicodedata

import lxml.html
import pytest

from bot.report import markers
from bot.report.escaping import as_line, escape, printable
from bot.report.model import Coverage
from bot.report.status import BadSignUp, ProjectStatus, Status, WaitingSignUp, status_page
from bot.report.wikipages import wiki_pages
from tests.support.reports import AWKWARD_TITLES, MARKUP, NOW, hostile, hostile_report

HOME = "Project:WikiProject Rivers/Quality report"
SIDE_EFFECTS = ("templates", "categories", "externallinks", "langlinks", "iwlinks", "images")
CONTEXTS = (
    "<div>\n* {}\n</div>",
    "<div><b>{}</b></div>",
    "<div>[[:Target|{}]]</div>",
    "<div>\n{{|\n| {} ||\n|}}\n</div>",
    "<div>\n{{|\n! {}\n|}}\n</div>",
)


def parse(wiki, text):
    """As it would be saved and shown."""
    saved = wiki.api(action="parse", title=HOME, text=text, onlypst=1)["parse"]["text"]
    assert saved == text.rstrip(), "saving would change the text"
    props = "|".join([*SIDE_EFFECTS, "text", "links", "properties"])
    return wiki.api(action="parse", title=HOME, text=text, prop=props, disablelimitreport=1)[
        "parse"
    ]


def assert_inert(parsed):
    look_up = re.compile(r"https://web\.archive\.org/web/\*/(?!.*//)")
    parsed["externallinks"] = [url for url in parsed["externallinks"] if not look_up.match(url)]
    assert {name: parsed[name] for name in SIDE_EFFECTS if parsed[name]} == {}
    assert [link for link in parsed["links"] if link["ns"] in (2, 3, 6, 14)] == []
    assert parsed["properties"].keys() <= {"notoc", "noeditsection"}
    assert not lxml.html.fromstring(parsed["text"]).cssselect("script, img, pre, hr, dl, .error")


def shown(text):
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


@pytest.mark.parametrize("seed", range(3))
def test_escaped_text_reads_the_same_in_every_context(wiki, seed):
    wiki.configure("$wgEnableMagicLinks = ['ISBN' => true, 'PMID' => true, 'RFC' => true];")
    chance = random.Random(seed)
    pairs = [(hostile(chance), hostile(chance)) for _ in range(600)]
    # Two texts side by side must not add up to markup either.
    texts = [escape(a) + escape(b) for a, b in pairs]
    lines = [f"<div>\n{as_line(text)}\n</div>" for text in texts[:100]]
    lines += [chance.choice(CONTEXTS).format(text) for text in texts[100:]]
    pairs += [(piece, "") for piece in MARKUP]
    lines += [f"<div><b>{escape(piece)}</b></div>" for piece in MARKUP]
    parsed = parse(wiki, "\n".join(lines))
    assert_inert(parsed)
    assert [link["title"] for link in parsed["links"]] == ["Target"]
    page = lxml.html.fromstring(parsed["text"])
    assert [shown(div.text_content()) for div in page.findall("div")] == [
        shown(a + b) for a, b in pairs
    ]


@pytest.mark.parametrize("seed", range(3))
def test_no_page_of_a_hostile_report_does_anything(wiki, seed):
    wiki.edit("Template:Bomb", "[[Category:Harm]]")
    report = hostile_report(seed)
    for name, body in wiki_pages(report, HOME).items():
        text = markers.new_page(body)
        assert markers.split(text).body == body
        assert markers.read_counts(text) == (report.coverage if name in ("", "Ranking") else None)
        parsed = parse(wiki, text)
        assert_inert(parsed)
        if name == "Ranking":
            rows = lxml.html.fromstring(parsed["text"]).cssselect("table tr")[1:]
            assert [shown(row[1].text_content()) for row in rows] == [
                shown(row.title) for row in report.rows
            ]
            assert {len(row) for row in rows} == {10}
            assert set(AWKWARD_TITLES) <= {link["title"] for link in parsed["links"]}


def test_a_hostile_sign_up_does_nothing_on_the_status_page(wiki):
    chance = random.Random(0)
    coverage = Coverage(1, 1, 1, 1)
    status = Status(
        tuple(
            ProjectStatus(hostile(chance), NOW, coverage, HOME, (hostile(chance),))
            for _ in "x" * 99
        ),
        tuple(WaitingSignUp(hostile(chance), 5) for _ in range(99)),
        tuple(BadSignUp(hostile(chance), hostile(chance)) for _ in range(99)),
    )
    text = markers.new_page(status_page(status, "Project:Shutoff"))
    parsed = parse(wiki, text)
    assert_inert(parsed)
    assert markers.split(text).text == text
    assert len(lxml.html.fromstring(parsed["text"]).cssselect("tr")) == 300
