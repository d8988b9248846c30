from dataclasses import replace
from datetime import date

import lxml.html
import pytest

from bot.common.budget import Budget
from bot.publish.drive import read_drive, with_baselines
from bot.publish.options import PreferenceOptions
from bot.publish.preferences import read_preferences
from bot.report.model import Preferences
from bot.store.store import open_store
from bot.wiki.client import connect
from tests.support.crawling import crawl, history, load
from tests.support.publishing import home_of, place_of, publish, rivers
from tests.support.reports import article, editor, report_of

DRIVE = {"drive_page": "Project:Drive", "drive_start": date(2020, 6, 1)}


@pytest.fixture
def preferences(client, tmp_path):
    with open_store(str(tmp_path), client.info.key) as store:

        def read(budget=None, **options):
            chosen = PreferenceOptions(**options)
            found = read_preferences(client, place_of(client), chosen)
            within = client.within(budget or Budget())
            return replace(found, drive=found.drive and with_baselines(within, store, found.drive))

        yield read


def rendered(wiki, title):
    return lxml.html.fromstring(wiki.api(action="parse", page=title)["parse"]["text"])


def backdate(wiki, revision_id, timestamp):
    wiki.sql("UPDATE revision SET rev_timestamp = ? WHERE rev_id = ?", timestamp, revision_id)


def test_a_project_that_asked_for_nothing(preferences):
    assert preferences() == Preferences()


def test_the_line_that_the_page_shows_dismisses_its_suggestion(wiki, client, preferences):
    report = rivers()
    home = publish(client, report).home
    line = rendered(wiki, f"{home}/Suggestions").cssselect("li code")[-1].text
    wiki.edit(
        f"{home}/Ignore", f"Dismissed:\n{line} it is cited below. ~~~~\n<!-- * 0123456789 -->"
    )
    wiki.edit(
        "User:QualityBot/WikiProject Rivers/Quality report/Ignore", "*ABCDEF0123 in the trial"
    )
    assert preferences().dismissed == {report.rows[-1].article.flaws[0].key, "abcdef0123"}


def test_participants_and_those_who_opted_out_are_not_invited(wiki, client, preferences):
    home = home_of(client)
    wiki.edit("Project:WikiProject Rivers", "About rivers.")
    wiki.edit("Project:WikiProject Rivers/Participants", "# [[User:Member|M]]")
    wiki.edit(f"{home}/Opt-out", "* [[User talk:shy_one|talk]]\n* Plain name\n# {{u|Templated}}")
    wiki.edit("Project:List of Wikipedians by number of edits/Anonymous", "* [[User:Modest]]")
    editors = map(editor, ["Member", "Shy one", "Plain name", "Templated", "Modest", "Ana"])
    publish(client, rivers(editors=editors, preferences=preferences(editors=True)))
    cells = rendered(wiki, f"{home}/Editors").cssselect("td:first-child")
    assert [cell.text_content() for cell in cells] == ["Ana"]
    links = wiki.api(action="parse", page=f"{home}/Editors", prop="links")["parse"]["links"]
    assert {link["ns"] for link in links} == {4}


def test_a_drive_is_tracked_against_the_text_of_its_first_day(wiki, client, preferences):
    backdate(wiki, wiki.edit("Volga", "One two."), "20190101000000")
    backdate(wiki, wiki.edit("Volga", "One two three four five."), "20200531235959")
    backdate(wiki, wiki.edit("Volga", "Word " * 300), "20200601000000")
    for title, text in {"Sura": "New.", "Ra": "#REDIRECT [[Volga]]", "Moon": "Far."}.items():
        wiki.edit(title, text)
    wiki.edit("Project:Drive", "* [[ra]]\n* [[Sura]] [[Moon]] [[Missing]] [[User:Ana]]")

    assert preferences(Budget(0), **DRIVE).drive.baselines == {}
    asked = preferences(**DRIVE)
    assert preferences(Budget(0), **DRIVE) == asked
    articles = [replace(article(wiki.page_id(t), t), prose_words=500) for t in ("Volga", "Sura")]
    home = publish(client, report_of(articles, preferences=asked)).home
    page = rendered(wiki, f"{home}/Drive")
    rows = [[cell.text_content().strip() for cell in row] for row in page.xpath("//tr[td]")]
    assert [(row[0], row[5], row[3]) for row in rows] == [
        ("Sura", "new", "+500"),
        ("Volga", "Stub", "+495"),
    ]
    assert "not tracked: 1 article" in page.text_content()


def test_first_day_texts_come_from_the_store_where_it_has_them(wiki, client, proxy, tmp_path):
    load(wiki, Volga=history(("Ann", "A"), ("Bo", "B")))
    backdate(wiki, wiki.edit("Volga", "Word " * 300), "20200601000000")
    wiki.edit("Sura", "New.")
    wiki.edit("Project:Drive", "[[Volga]] [[Sura]]")
    watched = connect(proxy.url, None)

    def baselines(folder, crawled):
        with open_store(str(tmp_path / folder), "wiki") as store:
            crawl(watched, store, crawled)
            proxy.take()
            drive = with_baselines(watched, store, read_drive(watched, *DRIVE.values()))
        return drive.baselines, sum(sent.wants_text for sent in proxy.take())

    fetched, requests = baselines("empty", [])
    assert (len(fetched), requests) == (2, 2)
    assert baselines("full", ["Volga", "Sura"]) == (fetched, 0)


def test_a_missing_drive_page_is_told_on_the_wiki(wiki, client, preferences):
    home = publish(client, rivers(preferences=preferences(**DRIVE))).home
    assert "does not exist, or links to no article" in wiki.text(f"{home}/Drive")


def test_a_hidden_text_gives_no_starting_point(wiki, preferences):
    wiki.configure("$wgGroupPermissions['bot']['deletedtext'] = true;")
    wiki.configure("$wgGrantPermissions['basic']['deletedtext'] = true;")
    hidden = wiki.edit("Volga", "Libel.")
    backdate(wiki, hidden, "20190101000000")
    wiki.edit("Volga", "A river.")
    wiki.hide("Volga", hidden)
    wiki.edit("Project:Drive", "[[Volga]]")
    drive = preferences(**DRIVE).drive
    assert (drive.page_ids, drive.baselines) == ((wiki.page_id("Volga"),), {})
