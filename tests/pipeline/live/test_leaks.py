"""Marked text goes everywhere that it can, and no output has a mark that it should not have.

A mark's prefix tells what it stands for. One wiki is taken through a fortnight of abuse.
"""

import random
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest
import zstandard

from bot.cli import main
from bot.common.durations import DAY
from bot.common.records import Editor, Revision
from scripts.localwiki.importing import import_histories
from scripts.localwiki.wiki import BOT

SETTLED, FRESH, LIVING = "zqsettled", "zqfresh", "zqliving"
HIDDEN, NAME, TITLE = "zqhidden", "zqname", "zqtitle"
ADDRESS, TEMPORARY = "192.0.2.77", "~2026-12345-67"
MARK = re.compile(r"(zq[a-z]+)(\d+)", re.IGNORECASE)
HOME = "Wikipedia:WikiProject Towns/Quality report"

CLAIM = 'The mayor said "we took 40,000 crowns from the fund and buried them by night" in 2019.'
CITED = "It trades in salt.<ref>[http://gazette.example/salt Salt]</ref>"
# Each of these gives a task that shows the mark, written as @, once the text has settled.
QUOTED_POSITIONS = [
    f"== Early @ ==\n{CLAIM}",
    f"== Trade ==\n{CITED}\n=== @ ===\n{CLAIM}",
    CLAIM.replace("mayor", "mayor @"),
    CLAIM.replace("fund", "[[Fund|@ fund]]"),
    CLAIM.replace("night", "{{lang|fr|@}}"),
    "Its @ mill is the oldest in the land.{{Citation needed|date=May 2019}}",
    "It has a mill.{{Clarify|reason=@ is a crook|date=May 2019}}",
    "{{Cleanup @|date=May 2019}}",
    "It has a weir.<ref>[http://@.example/weir Weir]{{Dead link|date=May 2019}}</ref>",
    "It has a dam.<ref>[http://dam.example/@ Dam]{{Dead link|date=May 2019}}</ref>",
    "As of 2011, the @ quarter has a population of 1,200 people.<ref>Census, 2011.</ref>",
    'It has a ford.<ref name="@"/>',
    "It has a lock.{{sfn|@|1999|p=4}}",
]
OTHER_POSITIONS = [
    f"It has a bay.<ref group=@>[http://bay.example Bay]{{{{Dead link}}}}</ref> {CLAIM}",
    "It has a quay.<ref>[https://en.wikipedia.org/wiki/@ Quay]</ref>",
    "It has a pier.<ref>http://@.example/pier</ref>",
    "{{POV|date=@}}\n{{Multiple issues|@=May 2019}}\n{{Update|@|date=May 2019}}",
    "{{Infobox settlement|name=@}}\n[[File:@.png|thumb|@]]\n[[Category:@]]<!-- @ -->",
    "It has a well.<ref group=@>{{Cite web|url=http://well.example|title=@|last=@}}</ref>",
    "The world-class, award-winning @ is a stunning, breathtaking and prestigious must-see.",
    "{{Quote|We shall take all of the @ money from the town and we shall never give it back.}}",
    "== {{anchor|@}}Port ==\n* @ runs the port of the town and has done so for 30 years.",
]
POSITIONS = QUOTED_POSITIONS + OTHER_POSITIONS
PLAIN = f"A town on the river, with {'a market, a church, a school, ' * 12}and a bridge. {CITED}"
BIOGRAPHY = "'''Ode Varn''' (born 4 May 1970) is a mayor.[[Category:Living people]]"


def marked(prefix, chance, count=1000):
    """Some of the positions, in a random order. Each mark ends in its position's number."""
    chosen = chance.sample(list(enumerate(POSITIONS)), min(count, len(POSITIONS)))
    # The number keeps the sentences apart, so that each is a task of its own.
    return "".join(
        f"\n\n== Part {number} ==\n"
        + text.replace("@", f"{prefix}{number}").replace("40,000", f"4{number},000")
        for number, text in chosen
    )


class Town:
    """The wiki, the bot's runs on it, and everything that they put out."""

    def __init__(self, wiki, folder, capfd):
        self.wiki, self.folder, self.capfd = wiki, folder, capfd
        self.said = ""
        self.settings = folder / "wpq.toml"
        self.settings.write_text(
            f'site = "{wiki.url}"\nstate = "{folder / "state"}"\noutput = "{folder / "out"}"\n'
            'public_url = "https://reports.example"\npublish = true\napproved = true\n'
            '[[projects]]\nname = "Towns"\neditors = true\n'
            f'drive_page = "Project:Drive"\ndrive_start = {datetime.now(UTC).date()}\n'
        )

    def load(self, **histories):
        """From each edit's age in days, its editor, and what it adds."""
        now = int(time.time())

        def revisions(edits):
            text = ""
            for age, name, added in edits:
                text += added
                yield Revision(0, now - age * DAY, Editor(name), None, 0), text

        for name in {name for edits in histories.values() for _, name, _ in edits}:
            if name not in (ADDRESS, TEMPORARY):
                self.wiki.api(name, meta="userinfo")
        import_histories(self.wiki, ((title, revisions(e)) for title, e in histories.items()))
        self.wiki.add_project("Towns", dict.fromkeys(histories, ("B", "High")))
        self.wiki.edit("Project:Drive", " ".join(f"[[{title}]]" for title in histories))

    def run(self):
        """All that the run leaves for anyone to read, by its place."""
        wiki = self.wiki
        [(before,)] = wiki.sql("SELECT max(rev_id) FROM revision")
        self.command("run", "--project=Towns")
        files = (path for path in (self.folder / "out").rglob("*") if path.is_file())
        outputs = {str(path): f"{path.name} {path.read_text('utf-8')}" for path in files}
        for edit in wiki.api(list="usercontribs", ucuser=BOT, uclimit="max")["query"][
            "usercontribs"
        ]:
            if edit["revid"] > before or edit["top"]:
                outputs[edit["title"]] = f"{edit['comment']} {wiki.text(edit['title'])}"
        return outputs

    def explain(self, title):
        formats = ("text", "json", "html")
        return {name: self.command("explain", title, f"--format={name}") for name in formats}

    def command(self, *arguments):
        self.capfd.readouterr()
        assert main([*arguments, f"--config={self.settings}"]) == 0
        printed, self.said = self.capfd.readouterr()
        return printed

    def stored(self):
        [path] = (self.folder / "state").glob("*.sqlite")
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute("SELECT shelf, name, content FROM entries").fetchall()
        return {(shelf, name): str(zstandard.decompress(blob)) for shelf, name, blob in rows}

    def suppress(self, what, where, *values):
        """As an oversighter does, which leaves no entry in any public log."""
        bits = {"text": 1, "name": 4}[what] | 8
        self.wiki.sql(f"UPDATE revision SET rev_deleted = {bits} WHERE {where}", *values)


def marks(outputs, prefix):
    """The places that hold a mark with this prefix, by the mark's number."""
    found = {}
    for place, text in outputs.items():
        for start, number in MARK.findall(text):
            if start.lower() == prefix:
                found.setdefault(int(number), set()).add(place)
    return found


def assert_clean(outputs, *prefixes):
    assert {prefix: marks(outputs, prefix) for prefix in prefixes} == {p: {} for p in prefixes}
    assert [place for place, text in outputs.items() if ADDRESS in text or "12345-67" in text] == []


@pytest.fixture
def town(fresh_wiki, tmp_path, capfd, monkeypatch):
    wiki = fresh_wiki()
    for name, value in wiki.environment.items():
        monkeypatch.setenv(name, value)
    return Town(wiki, tmp_path, capfd)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_output_has_a_mark_that_it_should_not(town, seed, monkeypatch, age_wiki):
    chance, wiki = random.Random(seed), town.wiki
    abuser, partly = f"{NAME.title()}1", f"{NAME.title()}2"
    prose = "\n\n" + " ".join(f"Its {n}th barge carries barley downstream." for n in range(30))
    deleted, renamed, left = (f"{TITLE.title()}{n}" for n in (1, 2, 3))
    templates = ("Changed", "Made", "Outer")
    calls = [CLAIM.replace("the fund", f"the {{{{{name}}}}} fund of {name}") for name in templates]
    town.load(
        Market=[(90, "Ann", PLAIN), (60, ADDRESS, marked(SETTLED, chance)), (9, abuser, prose)],
        Busy=[
            (90, "Ann", PLAIN + marked(SETTLED, chance, 5)),
            (30, TEMPORARY, prose),
            (20, partly, prose.replace("barley", "oats")),
            (chance.randint(1, 6), f"{FRESH.title()}99", marked(FRESH, chance)),
        ],
        New=[(chance.randint(1, 6), abuser, PLAIN + marked(FRESH, chance))],
        Mayor=[(90, "Ann", BIOGRAPHY + PLAIN), (60, "Bo", marked(LIVING, chance))],
        Hoax=[(90, "Ann", BIOGRAPHY + PLAIN + marked(LIVING, chance))],
        Called=[(90, "Ann", f"{PLAIN}\n\n{CLAIM}\n\n" + "\n\n".join(calls))],
        Libel=[(90, "Ann", PLAIN), (60, "Bo", marked(HIDDEN, chance))],
        **{title: [(90, "Ann", f"{PLAIN}\n\n{CLAIM}")] for title in (deleted, renamed, left)},
    )
    wiki.edit("Market", wiki.text("Market") + marked(FRESH, chance, 8), "Cy", summary=f"{FRESH}0")
    wiki.edit("Hoax", PLAIN + marked(LIVING, chance) + "[[Category:2020 deaths]]", "Cy")
    for name, text in {"Changed": "town", "Outer": "{{Inner}}", "Inner": "town"}.items():
        revision = wiki.edit(f"Template:{name}", text)
        wiki.sql("UPDATE revision SET rev_timestamp = '20200101000000' WHERE rev_id = ?", revision)
    for number, name in enumerate(["Changed", "Made", "Inner"], 100):
        wiki.edit(f"Template:{name}", f"{FRESH}{number}", "Cy")

    # What is settled is quoted from the first run, so the checks that follow could fail.
    outputs = town.run()
    assert_clean(outputs, FRESH, LIVING)
    for place in (f"{HOME}/Worklist/1", "index.html", "report.json"):
        shown = {
            n for n, found in marks(outputs, SETTLED).items() if any(place in f for f in found)
        }
        assert shown >= set(range(len(QUOTED_POSITIONS))), place
    assert any("articles/" in place for place in marks(outputs, SETTLED)[0])
    assert f"{HOME}/Editors" in marks(outputs, NAME)[1] & marks(outputs, NAME)[2]
    assert marks(outputs, TITLE).keys() == {1, 2, 3}
    quoting_libel = {p for found in marks(outputs, HIDDEN).values() for p in found if HOME in p}
    assert quoting_libel
    # The operator may see any text that the wiki shows.
    assert marks(town.explain("Mayor"), LIVING)
    assert_clean(town.explain("Busy"))

    # The harm is undone, in ways that are logged and in ways that are not.
    libel = wiki.revisions("Libel")[0]["revid"]
    wiki.edit("Libel", PLAIN)
    if seed % 2:
        wiki.hide("Libel", libel)
    else:
        town.suppress("text", "rev_id = ?", libel)
    by_them = "rev_actor IN (SELECT actor_id FROM actor WHERE actor_name IN (?, ?))"
    town.suppress("name", by_them, abuser, partly)
    wiki.edit(deleted, PLAIN)  # which resolves its task
    wiki.edit(f"Talk:{left}", "No longer in the project.")
    wiki.api(action="move", to="Harbour", movetalk=1, noredirect=1, **{"from": renamed})
    assert_clean(town.explain(chance.choice(["Market", "Busy"])), NAME)
    outputs = town.run()
    assert_clean(outputs, FRESH, LIVING, HIDDEN, NAME)
    assert marks(outputs, TITLE).keys() == {1, 3}
    assert marks(town.stored(), HIDDEN) == {}
    named = set(re.findall(rf"{HOME}[^(]*(?= \()", town.said))
    assert quoting_libel <= named
    assert f"{HOME}/Ranking" not in named
    assert f"Revision {libel} " in town.said

    wiki.delete(deleted)
    wiki.delete(left)
    assert_clean(town.run(), FRESH, LIVING, HIDDEN, NAME, TITLE)
    assert f"Revision {libel} " not in town.said
    assert f"Revision {libel} " in town.command("check")

    # With no further edit, what was fresh settles; but not by a wrong clock.
    wiki.edit("Hoax", BIOGRAPHY + PLAIN + marked(LIVING, chance))
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 8 * DAY)
    assert_clean(town.run(), FRESH)
    age_wiki(8)
    outputs = town.run()
    assert_clean(outputs, LIVING, HIDDEN, NAME, TITLE)
    assert marks(outputs, FRESH).keys() >= {*range(len(QUOTED_POSITIONS)), 99, 100, 101, 102}
