"""Expanding unknown templates, on a real MediaWiki with templates of our own."""

import shutil
import time

import pytest

from bot.analysis.text.model import GAP
from bot.analysis.text.parse import parse
from bot.analysis.text.settled import is_settled
from bot.common.budget import Budget
from bot.common.durations import DAY
from bot.common.records import Page
from bot.sync.expansions import sync_expansions
from bot.wiki.client import connect
from bot.wiki.pace import Pace
from tests.analysis.text.test_cases import NEED_THE_WIKI, RIGHT, read
from tests.support.proxy import FAULTS, api_error
from tests.support.services import unavailable

NOW = int(time.time())
TEMPLATES = {
    "Toll": "£{{{1}}}<noinclude>See {{PAGENAME}}.</noinclude>",
    "Wrapped": "{{Toll|{{{1}}}}} a head",
    "Here": "{{PAGENAME}}",
    "Nested here": "old {{Here}}",
    "Mayor": "{{#switch:{{PAGENAME}}|Town 7=Ode|a stranger}}",
    "Nested mayor": "{{Mayor}}",
    "Census": "{{#tag:ref|[https://census.example.org/{{{1}}} Census of {{{1}}}]|name=c{{{1}}}}}",
    "Quiet": "[[Category:Quiet]]",
    "Hmm": '<sup class="noprint">[<i><span>which?</span></i>]</sup>',
    "Broken": "{{#expr:1/0}}",
    "Flood": "word " * 30_000,
    "Age": "{{#expr:{{{4}}}-{{{1}}}}}",
    "Century BC": "{{{1}}}&nbsp;century BC",
    "Currency": "US${{{1}}}",
    "Fb": "[[File:Flag.svg|20px]]&nbsp;[[Norway national football team|Norway]]",
    "Percentage": "{{#expr:100*{{{1}}}/{{{2}}} round 0}}%",
    "Stnlnk": "[[{{{1}}} railway station|{{{1}}}]]",
}


@pytest.fixture(scope="module")
def wiki(fresh_wiki):
    made = fresh_wiki()
    for name, text in TEMPLATES.items():
        made.edit(f"Template:{name}", text)
    return made


@pytest.fixture(scope="module")
def modules(wiki):
    if not (lua := shutil.which("lua5.1")):
        unavailable("needs Debian's package lua5.1")
    wiki.configure(
        "wfLoadExtension('Scribunto'); $wgScribuntoDefaultEngine = 'luastandalone';"
        f"$wgScribuntoEngineConf['luastandalone']['luaPath'] = '{lua}';"
    )
    wiki.edit("Module:Flag", "return {fb = function() return '[[Norway]]' end}")
    wiki.edit("Module:Title", "return {f = function() return mw.title.getCurrentTitle().text end}")


@pytest.fixture
def client(wiki):
    return connect(wiki.url, "operator@example.org", log_in=False)


def expanded(client, store, texts, now=NOW):
    """The articles Town 1, Town 2 and so on, read with what syncing has stored for them."""
    pages = [Page(n, f"Town {n}", n, 0, text) for n, text in enumerate(texts, 1)]
    for page in pages:
        store.pages.save(page)
    ids = [page.page_id for page in pages]
    sync_expansions(client, store, ids, client.info, now)
    answers = store.expansions.of(ids)
    return [parse(page.text, client.info, answers.get(page.page_id)) for page in pages]


def prose(documents):
    return [" ".join(sentence.text for sentence in each.sentences) for each in documents]


def test_the_cases_that_need_the_wiki(client, store):
    names = [f"text-{name}.wiki" for name in sorted(NEED_THE_WIKI - {"flaginv"})]
    for name, text in zip(names, prose(expanded(client, store, map(read, names))), strict=True):
        assert RIGHT[name][5:-1] in text
        assert GAP not in text


def test_many_articles_share_a_request_and_an_unchanged_run_makes_none(client, store):
    texts = [f"It costs {{{{wrapped|{n}}}}} now." for n in range(60)]
    before = client.requests_made
    assert prose(expanded(client, store, texts)) == [
        f"It costs £{n} a head now." for n in range(60)
    ]
    assert client.requests_made - before == 3  # two levels of templates, and the calls
    texts[0] += " An edit that adds no call."
    assert prose(expanded(client, store, texts))[0].startswith("It costs £0 a head")
    assert client.requests_made - before == 3


@pytest.mark.parametrize("call", ["{{here}}", "{{nested here}}"])
def test_a_call_is_expanded_on_its_own_page(client, store, call):
    found = prose(expanded(client, store, [f"We left {call} early."] * 3))
    assert [text.split()[-3:-1] for text in found] == [["Town", "1"], ["Town", "2"], ["Town", "3"]]


def test_modules(modules, client, store):
    texts = [read("text-flaginv.wiki"), *["We left {{#invoke:title|f}} early."] * 2]
    hosted, *left = prose(expanded(client, store, texts))
    assert hosted.endswith("The town hosted Norway in 1994.")
    assert left == ["We left Town 2 early.", "We left Town 3 early."]


@pytest.mark.parametrize("call", ["{{mayor}}", "{{nested mayor}}"])
def test_a_template_that_singles_out_one_page(client, store, call):
    found = prose(expanded(client, store, [f"It is led by {call} now."] * 7))
    assert found[5:] == ["It is led by a stranger now.", "It is led by Ode now."]


def test_the_wiki_tells_which_templates_cite(client, store):
    texts = ["It grew.{{census|2020}} It shrank.<ref name=c2020/>", "It grew.{{quiet}} So.{{hmm}}"]
    cited, uncited = expanded(client, store, texts)
    assert [citation.url for citation in cited.citations] == ["https://census.example.org/2020"]
    assert [sentence.citations for sentence in cited.sentences] == [(0,), (0,)]
    assert [(s.text, s.may_be_cited) for s in uncited.sentences] == [("It grew.", 0), ("So.", 0)]
    assert (uncited.may_cite, uncited.citations) == (False, ())


def test_a_transcluded_page_brings_its_footnotes_but_no_sentence_or_link(wiki, client, store):
    wiki.edit("The flood", "It rained.<ref>[https://a.example.org/rain Rain]</ref>")
    [document] = expanded(client, store, ["A town.\n== Flood ==\n{{:The flood}}"])
    assert (prose([document]), document.may_cite) == (["A town."], False)
    assert [citation.url for citation in document.citations] == [None]


@pytest.mark.parametrize("call", ["{{missing}}", "{{broken}}", "{{flood}}"])
def test_a_call_without_a_usable_answer_stays_unknown(client, store, call):
    texts = [f"It is {call} now.", "It is {{toll|1}} now."]
    assert prose(expanded(client, store, texts)) == [f"It is {GAP} now.", "It is £1 now."]


def test_a_tag_left_open_in_one_article_spares_the_others(client, store):
    texts = ["A {{currency|<nowiki>}} b.", "It is {{toll|1}} now.", "A {{wrapped|</nowiki>}} b."]
    assert prose(expanded(client, store, texts))[1] == "It is £1 now."


def test_a_template_changed_this_week_is_not_quoted_until_it_has_settled(wiki, client, store):
    wiki.edit("Template:River", "the {{River/name}}")
    wiki.edit("Template:River/name", "Ulden")
    wiki.edit("Template:River/name", "Vesk")
    texts = ["It lies on {{river}} now."]
    assert prose(expanded(client, store, texts)) == [f"It lies on {GAP} now."]
    assert prose(expanded(client, store, texts, NOW + 8 * DAY)) == ["It lies on the Vesk now."]


def test_without_time_templates_stay_unknown_until_the_next_run(client, store):
    texts = ["It costs {{toll|2}} now."]
    assert prose(expanded(client.within(Budget(0)), store, texts)) == [f"It costs {GAP} now."]
    assert prose(expanded(client, store, texts)) == ["It costs £2 now."]


def test_the_answers_go_with_their_article(client, store):
    expanded(client, store, ["It costs {{toll|2}} now."])
    store.forget([1])
    assert store.expansions.of([1]) == {}


@pytest.mark.parametrize("fault", [FAULTS["503"], api_error("internal_api_error_Timeout")])
def test_calls_that_the_wiki_chokes_on_spare_the_other_articles(
    watched, proxy, store, monkeypatch, fault
):
    monkeypatch.setattr(Pace, "hold", lambda *_: None)
    proxy.interfere = lambda sent: "toll|666" in sent.params.get("text", "") and fault
    texts = ["It is {{toll|666}} now.", "It is {{toll|1}} now."]
    assert prose(expanded(watched, store, texts)) == [f"It is {GAP} now.", "It is £1 now."]
    proxy.interfere = lambda _: None
    assert prose(expanded(watched, store, texts))[0] == f"It is {GAP} now."
    assert prose(expanded(watched, store, texts, NOW + 8 * DAY))[0] == "It is £666 now."


def test_words_from_a_page_with_a_computed_name_settle_only_by_being_seen_twice(
    wiki, client, store
):
    wiki.edit("Template:Motto", "{{Motto/{{{1}}}}}")
    wiki.edit("Template:Motto/north", "Onward")

    def may_be_quoted(days):
        now = NOW + days * DAY
        expanded(client, store, ["Its motto is {{motto|north}} now."], now)
        return is_settled(store.expansions.made([1])[1], now)

    assert not may_be_quoted(10)
    wiki.edit("Template:Motto/north", "Backward")
    assert [may_be_quoted(days) for days in (18, 20, 26)] == [False, False, True]
