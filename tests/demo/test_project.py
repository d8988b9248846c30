import hashlib
import ipaddress
import re

from bot.analysis.flaws.kinds import KINDS
from bot.cli import main
from bot.common.records import CLASSES
from bot.demo.history import Edit, replay
from bot.demo.project import write_demo
from bot.dumps.reader import read_pages
from tests.support.tables import read_rows

DOCUMENTATION = ("192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24", "2001:db8::/32")


def test_replay():
    annotated = "%% 5 B\ntwo\n%% 9 A\none\n%% 3 C, removed 2 A\njunk\n%% 5 B\nthree\n"
    assert replay(annotated) == [
        Edit(9, "A", "one"),
        Edit(5, "B", "two\none\nthree"),
        Edit(3, "C", "two\none\njunk\nthree"),
        Edit(2, "A", "two\none\nthree"),
    ]


def test_the_export_holds_the_members_and_names_nothing_real(tmp_path):
    demo = write_demo(tmp_path)
    titles, editors = [], set()
    for page in read_pages(demo.export):
        titles.append(page.title)
        for revision, text in page.revisions:
            editors.add(revision.editor)
            assert revision.sha1 == hashlib.sha1(text.encode()).hexdigest()
            assert revision.timestamp < demo.now
            assert "invented" in text
            for host in re.findall(r"://([^/]+)", text):
                assert re.search(r"\.example\.(?:org|com|net)$", host)
    members = read_rows(demo.members)
    assert titles == [row["title"] for row in members]
    assert {row["class"] for row in members} == {*CLASSES, "List", ""}
    assert set(demo.bots) <= {editor.name for editor in editors}
    for address in (ipaddress.ip_address(e.name) for e in editors if not e.user_id):
        assert any(address in ipaddress.ip_network(network) for network in DOCUMENTATION)


def test_an_earlier_export_is_the_start_of_a_later_one(tmp_path):
    def revisions(demo):
        return {(p.page_id, r) for p in read_pages(demo.export) for r, _ in p.revisions}

    earlier, later = write_demo(tmp_path / "a", days_ago=600), write_demo(tmp_path / "b")
    assert revisions(earlier) == {r for r in revisions(later) if r[1].timestamp <= earlier.now}
    assert len(read_rows(earlier.members)) == len(read_rows(later.members)) - 1


def test_the_demo_shows_nearly_every_kind_of_flaw_and_each_page(tmp_path):
    assert main(["demo", "--output", str(tmp_path)]) == 0
    rows = {row["title"]: row for row in read_rows(tmp_path / "articles.csv")}
    shown = {kind for row in rows.values() for kind in row["flaw_kinds"].split()}
    assert set(KINDS) - shown == {
        "differs-from-source",
        "not-in-source",
        "wikidata-conflict",
        "short-lead",
    }
    assert rows["Veltrania"]["flaw_kinds"] == ""
    reassessed = {title for title, row in rows.items() if row["proposed_class"]}
    assert reassessed >= {"Kessarine Republic", "Quillon Islands", "Zephyrine Atoll"}
    pages = {path.stem: path.read_text(encoding="utf-8") for path in tmp_path.glob("*.wiki")}
    assert "Improved" in pages["overview"]
    assert "== Trend ==" in pages["overview"]
    assert "3 tasks resolved" in pages["overview"]
    assert "The article says 2,900,000; The Halcyon Almanac says 910,000." in pages["overview"]
    assert "To cite it" in pages["overview"]
    assert re.search(r">1</div>Ratings raised", pages["drive"])
    assert "== Neutrality ==" in pages["cleanup"]
    assert "Example Cartographer" in pages["editors"]
