import json
from dataclasses import replace

import pytest
from lxml import html

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from bot.analysis.citations.model import CitationChecks, Difference, SentenceCheck, Verdict
from bot.analysis.facts.model import Conflict, Evidence
from bot.cli import explain as command
from bot.cli import main
from bot.demo.project import write_demo
from bot.explain.data import as_json
from bot.explain.text import as_text
from bot.explain.webpage import as_html
from tests.support.browser import chromium

ADDRESS, TEMPORARY = "192.0.2.7", "~2026-12345-67"
ADDITIONS = [
    ("Ann", "The '''river''' floods the [[valley]]."),
    (ADDRESS, " Mills grind barley."),
    ("TidyBot", "\n\n== Wildlife ==\n=== Birds ===\nHerons nest upstream."),
    (None, " Otters hunt eels."),
    (TEMPORARY, " Salmon leap weirs."),
    ('Bo "&" Co', " Anglers write <nowiki><script>alert(1)</script></nowiki> daily."),
]


def river_export(path, additions, first_parent=0):
    revisions, text = [], ""
    for number, (name, added) in enumerate(additions, 1):
        text += added
        parent = f"<parentid>{number - 1 or first_parent}</parentid>"
        revisions.append(revision_xml(number, name or "", text, parent))
    return str(write_export(path, [page_xml(1, "River Senn", revisions)]))


@pytest.fixture
def dump(tmp_path):
    return river_export(tmp_path / "river.xml", ADDITIONS)


@pytest.fixture
def explained(capsys):
    def run(*arguments):
        assert main(["explain", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return run


def test_json_gives_every_scored_word_with_its_author_and_revision(dump, explained):
    words = json.loads(explained("river_Senn", "--dump", dump, "--format", "json"))["words"]
    assert words[0] == {"text": "river", "author": "Ann", "revision": 1}
    assert " ".join(word["text"] for word in words[:7]) == (
        "river floods valley Mills grind barley Herons"
    )
    assert list(dict.fromkeys((word["author"], word["revision"]) for word in words)) == [
        ("Ann", 1),
        (None, 2),
        (None, 3),
        (None, 4),
        (None, 5),
        ('Bo "&" Co', 6),
    ]


@pytest.mark.parametrize("view", ["text", "html", "json"])
def test_people_are_shown_no_address_or_temporary_account(dump, explained, view):
    shown = explained("River Senn", "--dump", dump, "--format", view)
    assert "Ann" in shown
    assert "unregistered editors" in shown
    assert ADDRESS not in shown
    assert TEMPORARY not in shown


def test_html_marks_each_passage_and_keeps_text_as_text(dump, explained):
    page = html.fromstring(explained("River Senn", "--dump", dump, "--format", "html"))
    prose = page.get_element_by_id("prose")
    spans = {span.text: span for span in prose.iter("span")}
    first = spans["The river floods the valley."]
    assert first.get("title") == "Ann, 1 January 2010; kept by 3 other editors"
    assert spans["Mills grind barley."].get("class") == "unregistered r1"
    assert spans["Herons nest upstream."].get("title").endswith("kept by 2 other editors")
    last = spans["Anglers write <script>alert(1)</script> daily."]
    assert last.get("title") == 'Bo "&" Co, 1 January 2010; kept by 0 other editors'
    assert [heading.text for heading in prose.iter("h3", "h4")] == ["Wildlife", "Birds"]


def test_an_unread_history_is_unknown_and_not_a_bots_work(tmp_path, explained):
    dump = river_export(tmp_path / "newest.xml", ADDITIONS[:1], first_parent=99)
    data = json.loads(explained("River Senn", "--dump", dump, "--format", "json"))
    assert data["words"] is None
    assert data["scores"]["history"] is None
    for view in ("text", "html"):
        assert data["missing"]["history"] in explained(
            "River Senn", "--dump", dump, "--format", view
        )


def test_an_unreviewed_article_has_no_median_of_reviewers(tmp_path, explained):
    text = explained("River Senn", "--dump", river_export(tmp_path / "one.xml", ADDITIONS[:1]))
    assert "From 1 counted revision. Text that nobody else has kept" in text


def test_a_page_without_prose_is_explained(tmp_path, explained):
    dump = river_export(tmp_path / "bare.xml", [("Ann", "{{Infobox river}}")])
    assert json.loads(explained("River Senn", "--dump", dump, "--format", "json"))["words"] == []
    assert "no prose" in explained("River Senn", "--dump", dump, "--format", "html")


def test_scores_and_flaws_are_those_of_a_run(tmp_path, explained, capsys):
    demo = write_demo(tmp_path / "demo")
    inputs = ["--dump", demo.export, "--members", demo.members, "--facts", demo.facts]
    assert main(["run", *map(str, inputs), "--output", str(tmp_path / "out")]) == 0
    capsys.readouterr()
    rows = json.loads((tmp_path / "out" / "report.json").read_text(encoding="utf-8"))["articles"]
    row = next(r for r in rows if r["support"] and r["suggestions"] and r["rank"])

    data = json.loads(explained(row["title"], *inputs, "--format", "json"))
    assert data["rank"] == row["rank"]
    assert data["scores"] == {name: row[name] for name in data["scores"]}
    assert [flaw["key"] for flaw in data["flaws"]] == [flaw["key"] for flaw in row["suggestions"]]
    supported = next(fact for fact in data["facts"] if fact["status"] == "supported")
    assert supported["evidence"][0]["statement"] in explained(row["title"], *inputs)


def test_every_view_shows_verdicts_and_conflicts_harmlessly(dump, explained, monkeypatch):
    kept = []
    monkeypatch.setitem(command._FORMATS, "text", lambda found: kept.append(found) or "")
    explained("River Senn", "--dump", dump)
    checks = (
        SentenceCheck(
            1, Verdict.NOT_FOUND, 0.1, "https://example.org/a", "\x1b[2J<b>oats", "barley"
        ),
        SentenceCheck(2, Verdict.UNCHECKED, None, None, "", "a paywall"),
    )
    found = replace(
        kept[0],
        checks=CitationChecks(checks, ("https://example.org/gone",)),
        support=replace(
            kept[0].support,
            conflicts=(
                Conflict(0, "length", Difference("90 km", "120 km"), Evidence("Wikidata", "", 1)),
            ),
        ),
    )
    for view in (as_text, as_html, as_json):
        for expected in ("ot found in the source", "oats", "a paywall", "org/gone", "120 km"):
            assert expected in view(found)
    assert "\x1b" not in as_text(found)
    assert "<b>oats" not in as_html(found)
    scripted = replace(found.wiki, index_url="javascript:alert(1)//")
    assert "javascript:" not in as_html(replace(found, wiki=scripted))


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["river sen"], 1, "Did you mean 'River Senn'?"),
        ([" "], 2, "Name an article"),
        (["River Senn", "--project", "A", "--project", "B"], 2, "one project at a time"),
    ],
)
def test_a_wrong_request_gets_one_clear_line(dump, capsys, arguments, code, message):
    assert main(["explain", *arguments, "--dump", dump, "-q"]) == code
    output = capsys.readouterr()
    assert not output.out
    assert message in output.err


@pytest.mark.browser
def test_the_page_switches_colours_and_singles_out_an_author(dump, explained):
    shown = explained("River Senn", "--dump", dump, "--format", "html")
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(shown)

        def colour(text):
            passage = page.locator("#prose span", has_text=text)
            return passage.evaluate("span => getComputedStyle(span).backgroundColor")

        assert colour("Mills") == colour("Salmon") != colour("floods")
        assert colour("Mills") != colour("Herons")
        page.get_by_role("button", name="Ann").click()
        lit = page.locator("#prose span:not([data-faded])")
        assert lit.all_inner_texts() == ["The river floods the valley."]
        page.check("#by-review")
        assert colour("Mills") == colour("Herons") != colour("Anglers")


def test_on_a_wiki_an_article_is_explained_alone_or_within_its_project(wiki, explained):
    wiki.edit("River Senn", "The river floods.", user="Ann")
    wiki.edit("River Senn", "The river floods. Mills grind barley.", user="Bo")
    wiki.edit("Senn", "#REDIRECT [[River Senn]]")
    wiki.edit("Lake Orrel", "The lake freezes.", user="Bo")
    wiki.add_project("Waters", {"River Senn": ("Start", "High"), "Lake Orrel": ("Stub", "Low")})
    inputs = ["--site", wiki.url, "--contact", "operator@example.org", "--format", "json"]

    alone = json.loads(explained("Senn", *inputs))
    assert (alone["title"], alone["project"]) == ("River Senn", None)
    assert [word["author"] for word in alone["words"]] == ["Ann", "Ann", "Bo", "Bo", "Bo"]
    within = json.loads(explained("Senn", *inputs, "--project", "Waters"))
    assert (within["class"], within["ranked"]) == ("Start", 2)
    assert within["words"] == alone["words"]
