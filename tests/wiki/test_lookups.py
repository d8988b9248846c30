import json
import zlib
from dataclasses import replace

import pytest

from bot.common.records import Member
from bot.store.store import open_store
from bot.sync.lookups import DAY, sync_bots, sync_template_redirects, sync_views
from bot.wiki.client import connect
from bot.wiki.editors import BOT_CATEGORY, UNFLAGGED_BOTS, participants
from bot.wiki.pages import read_texts
from tests.support.crawling import history, load
from tests.support.proxy import answering, api_error

NOW = 1_800_000_000
PAGE = "Wikipedia:WikiProject Tea"


@pytest.fixture
def store(tmp_path):
    with open_store(str(tmp_path), "test") as opened:
        yield opened


def test_current_former_and_listed_bots(wiki, watched, proxy, store):
    for name in ("Current", "Retired", "Talbot"):
        wiki.api(name, meta="userinfo")
    for name in ("Current", "Retired", "Admin"):
        wiki.set_bot_flag(name)
    for name in ("Retired", "Admin"):  # Admin flags and unflags itself
        wiki.set_bot_flag(name, False)
    wiki.edit(UNFLAGGED_BOTS, "# [[User:Listed one]]\n[[User talk:Talbot|ask]]")
    for title in ("User:Categorised", "User:Talbot/My bot"):
        wiki.edit(title, f"[[{BOT_CATEGORY}]]")
    bots = {"QualityBot", "Current", "Retired", "Listed one", "Categorised"}
    assert sync_bots(watched, store, NOW) == bots
    proxy.take()
    assert sync_bots(watched, store, NOW + 1) == bots
    assert proxy.take() == []

    wiki.set_bot_flag("Talbot")
    assert sync_bots(watched, store, NOW + DAY) == bots | {"Talbot"}
    assert "lestart" in proxy.take()[-1].params
    proxy.interfere = lambda _: api_error("internal_api_error_Exception")
    assert sync_bots(watched, store, NOW + 2 * DAY) == bots | {"Talbot"}


def test_global_bots(watched, proxy, store):
    reply = {"query": {"globalallusers": [{"id": 7, "name": "Everywhere"}]}}
    asked = proxy.once(
        lambda exchange: "globalallusers" in exchange.params.get("list", ""),
        lambda: answering(200, json.dumps(reply).encode()),
    )
    central = replace(watched, site=replace(watched.site, extensions={"CentralAuth"}))
    assert sync_bots(central, store, NOW) == {"Everywhere"}
    assert asked[0].params["agugroup"] == "global-bot"


def test_views_are_read_once_a_month(wiki, watched, proxy, store):
    titles = [f"T{number}" for number in range(7)]
    for title in titles:
        wiki.edit(title, "Text.")
    members = [Member(wiki.page_id(title), title) for title in titles]
    expected = {m.page_id: 29 * (zlib.crc32(m.title.encode()) % 1000) for m in members}
    proxy.take()
    for days, requests in [(0, 2), (29, 0), (30, 2)]:
        assert sync_views(watched, store, members, NOW + days * DAY) == expected
        assert len(proxy.take()) == requests


@pytest.mark.parametrize("failing", [range(5), [5]])
def test_titles_whose_views_fail_do_not_cost_the_others(wiki, anonymous, store, failing):
    titles = [f"T{number}" for number in range(6)]
    load(wiki, **dict.fromkeys([*titles, "U"], history(("Ann", "a"))))
    members = [Member(wiki.page_id(title), title) for title in titles]
    members += [Member(1000 + n, f"Gone {n}") for n in range(50)] + [Member(wiki.page_id("U"), "U")]
    wiki.configure(f"$wgFailingViews = {[titles[n] for n in failing]};")
    views = sync_views(anonymous, store, members, NOW)
    known = {member.title for member in members if member.page_id in views}
    assert known == {"U", *titles} - {titles[n] for n in failing}


def test_views_are_given_up_when_all_fail(watched, proxy, store, caplog):
    proxy.take()
    proxy.interfere = lambda _: api_error("pvi-invalidresponse")
    assert sync_views(watched, store, [Member(n, f"T{n}") for n in range(1, 5000)], NOW) == {}
    assert len(proxy.take()) == 21
    assert "Could not read page views" in caplog.text


def test_views_are_unknown_without_the_extension(wiki, store):
    wiki.remove_extension("PageViewInfo")
    assert sync_views(connect(wiki.url, None), store, [Member(1, "Main Page")], NOW) == {}


def test_template_names_survive_a_rename(wiki, anonymous, store):
    wiki.edit("Template:Source wanted", "[source?]")
    for old in ("Citation needed", "Cn"):
        wiki.edit(f"Template:{old}", "#REDIRECT [[Template:Source wanted]]")
    aliases = sync_template_redirects(anonymous, store, ["Citation needed", "Absent"], NOW)
    assert aliases == {"Cn": "Citation needed", "Source wanted": "Citation needed"}


def test_participants_wherever_they_are_listed(wiki, anonymous):
    assert participants(anonymous, PAGE) == set()
    wiki.edit("Template:User", "[[User:{{{1}}}]]")
    wiki.edit(PAGE, "Ask [[User:Else]].\n== Members ==\n{{user|Ann}} [[User talk:bo_b/x]]\n== B ==")
    assert participants(anonymous, PAGE) == {"Ann", "Bo b"}
    assert participants(anonymous, PAGE, "#B") == set()
    assert participants(anonymous, "Other", f"{PAGE}#Members") == {"Ann", "Bo b"}
    wiki.edit(f"{PAGE}/Tab", "== Participants ==\n=== Former ===\n[[User:Ed]]")
    wiki.edit(PAGE, "<div>\n{{/Tab}}\n== News ==\n[[User:Else]]</div>")
    assert participants(anonymous, PAGE) == {"Ed"}
    wiki.edit(f"{PAGE}/Participants", "# [[User:Cy]] likes [[Tea]]")
    assert participants(anonymous, PAGE) == {"Cy"}
    wiki.edit("User:Di/Boxes", "[[Category:Tea drinkers]]")
    assert participants(anonymous, PAGE, "Category:Tea drinkers") == {"Di"}
    assert participants(anonymous, PAGE, "No such page") == set()


def test_texts_are_keyed_as_asked_and_whole_across_full_replies(wiki, anonymous):
    for title in ("One two", "Three"):
        wiki.edit(title, title * 900)
    wiki.edit("Alias", "#REDIRECT [[Three]]")
    wiki.configure("$wgAPIMaxResultSize = 8000;")
    found = read_texts(anonymous, ["one_two", "Alias", "Absent"], follow_redirects=True)
    assert {asked: page.text for asked, page in found.items()} == {
        "one_two": "One two" * 900,
        "Alias": "Three" * 900,
    }
    assert read_texts(anonymous, ["Alias"])["Alias"].text.startswith("#REDIRECT")
