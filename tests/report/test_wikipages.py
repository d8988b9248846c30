"""What a member can reach from the wiki pages alone."""

import random
import re
from dataclasses import replace

import pytest

from bot.analysis.facts.model import FactCounts
from bot.analysis.quality.account import ScoreAccount
from bot.analysis.quality.model import Change, Reassessment
from bot.report.pages import names
from bot.report.paging import paginate
from bot.report.wikipages import QUICK_BYTES, ignore_page, wiki_pages
from tests.support.reports import DAY, NOW, article, flaw, report_of, unread, varied_articles

HOME = "Project:Report"


def pages_of(articles, page_bytes=1_000_000, **options):
    return wiki_pages(report_of(articles, **options), HOME, page_bytes)


def entries(pages):
    return {name: text for name, text in pages.items() if name.startswith("Worklist/")}


def titles(text):
    return re.findall(r"^\| (?:.*? \|\| )?\[\[:(Article \d+)\]\]", text, re.MULTILINE)


def test_every_task_is_in_the_entry_that_the_ranking_links():
    articles = list(varied_articles(400))
    pages = pages_of(articles)
    assert all(map(names.is_written_by_bot, pages))
    assert len(entries(pages)) > 1
    assert max(len(text.encode()) for text in entries(pages).values()) < 1.05 * QUICK_BYTES
    links = re.findall(rf"\[\[:{HOME}/(Worklist/\d+)#(page-\d+)\|(\d+)\]\]", pages["Ranking"])
    for scored, (name, anchor, count) in zip(articles, links, strict=True):
        entry = pages[name].partition(f'id="{anchor}"')[2].partition("\n== ")[0]
        assert f"[[:{scored.member.title}]]" in entry
        assert int(count) == len(scored.flaws)
        assert set(re.findall(r"<code>\*(\w+)", entry)) == {each.key for each in scored.flaws}


def test_an_edit_to_one_article_rewrites_one_page_of_entries_though_every_rank_and_view_moves():
    before = list(varied_articles(120))
    last = replace(before[-1], quality=9.0, flaws=(flaw("New."),))
    after = [replace(a, rank=n, views=n) for n, a in enumerate([last, *before[:-1]], 1)]
    old, new = (entries(pages_of(articles, 60_000)) for articles in (before, after))
    assert len(old) >= 8
    assert sum(old[name] != new[name] for name in old) == 1


@pytest.mark.parametrize("seed", range(20))
def test_paging_loses_nothing_and_a_change_touches_only_its_own_page(seed):
    chance = random.Random(seed)
    sizes = {chance.randrange(10**8): chance.randint(1, 60) for _ in range(200)}
    before = paginate(sizes, 200)
    assert sorted(n for page in before.values() for n in page) == sorted(sizes)
    assert max(sum(sizes[n] for n in page) for page in before.values()) <= 200
    grown = chance.choice(list(sizes))
    after = paginate(sizes | {grown: 150}, 200)
    assert all(after[number] == page for number, page in before.items() if grown not in page)


def test_a_large_project_has_its_neediest_on_the_wiki_and_says_where_the_rest_are():
    articles = [article(n, flaws=(flaw(),) * (n == 2)) for n in range(1, 11)]
    pages = pages_of(articles, entries=3, public_url="https://tools.example/Rivers")
    assert re.findall(r'id="page-(\d+)"', pages["Worklist/1"]) == [
        "10",
        "2",
        "9",
    ]  # 2 is to fix first
    assert "The 3 of 10 articles" in pages["Worklist"]
    assert "https://tools.example/Rivers/index.html web report" in pages["Worklist"]
    assert "https://tools.example/Rivers/index.html?open=1#ranking 0]" in pages["Ranking"]
    assert "operator" in pages_of(articles, entries=3)["Ranking"]


def test_an_entry_too_large_for_any_page_is_cut_and_says_so():
    many = tuple(flaw(f"Claim {n}.") for n in range(200))
    (text,) = entries(pages_of([article(1, flaws=many)], 40_000)).values()
    assert len(text.encode()) < 40_000
    assert f"{200 - text.count('Dismiss')} more tasks would not fit" in text


@pytest.mark.parametrize("name", ["", "Suggestions", "Worklist/1"])
def test_a_task_has_its_place_its_quotation_or_why_not_and_its_dismiss_line(name):
    quoted = flaw("It is long.", place="paragraph 3, sentence 2")
    dead = flaw("", kind="dead-link", url="http://gone.example/a", withheld="Not quoted yet.")
    text = pages_of([article(1, flaws=(quoted,)), article(2, flaws=(dead,))])[name]
    expected = [
        "|Early history]], paragraph 3, sentence 2",
        "It is long.",
        "Not quoted yet.",
        "[https://web.archive.org/web/*/gone.example/a ",
        f"*{quoted.key}",
        f"[[:{HOME}/Ignore|",
    ]
    assert [part for part in expected if part not in text] == []


def test_an_entry_says_what_holds_the_article_back_and_links_its_authors():
    why = ScoreAccount("its peers", 2.0, (), ("69% is uncited",), "B", ("8 more citations",))
    report = report_of([article(1, why=lambda: why)], public_url="https://tools.example/R")
    text = wiki_pages(replace(report, article_pages=frozenset({1})), HOME)["Worklist/1"]
    assert "Beside its peers: 69% is uncited." in text
    assert "What B would take.</b> 8 more citations." in text
    assert "[https://tools.example/R/articles/1.html " in text


@pytest.mark.parametrize(
    ("rating", "goal"),
    [(None, "B"), ("C", "B"), ("B", "an estimate of B"), ("FA", "an estimate of B")],
)
def test_an_entry_does_not_offer_a_rating_that_the_article_has(rating, goal):
    why = ScoreAccount("its peers", 2.0, (), (), "B", ("8 more citations",))
    report = report_of([article(1, "Volga", rating, why=lambda: why)])
    assert f"What {goal} would take." in wiki_pages(report, HOME)["Worklist/1"]


def test_cleanup_tags_are_grouped_with_the_oldest_first():
    def tagged(page_id, *dates, group="Neutrality"):
        tags = (flaw(f"{n}", tag="POV", group=group, tag_date=d) for n, d in enumerate(dates))
        return article(page_id, flaws=tuple(tags))

    articles = [tagged(1, ""), tagged(2, "2021-01"), tagged(3, "2024-05", "2009-11")]
    text = pages_of([*articles, tagged(4, "2001-01", group="Content")])["Cleanup"]
    content, neutrality = text.split("== Neutrality ==")
    assert titles(content) == ["Article 4"]
    assert titles(neutrality) == ["Article 3", "Article 2", "Article 1"]
    orders = re.findall(r'\]\] \|\| data-sort-value="(\d+)" \| [A-Za-z]', neutrality)
    assert orders == ["200911", "202101", "1000000000"]


def test_each_review_list_gives_its_evidence_and_the_last_review():
    def listed(page_id, rated, change, proposed):
        return article(page_id, rated=rated, reassessment=Reassessment(change, proposed, 1, ("x",)))

    featured = listed(6, "FA", Change.DECAYED, "C")
    articles = [
        listed(1, None, Change.UNASSESSED, "C"),
        listed(2, "Stub", Change.TOO_LOW, "Start"),
        listed(3, "Start", Change.TOO_LOW, "C"),
        listed(4, "B", Change.NO_LONGER_B, "C"),
        listed(5, "B", Change.READY_FOR_GA, "GA"),
        replace(featured, member=replace(featured.member, reviewed=NOW - 365 * DAY)),
    ]
    text = pages_of(articles)["Reassessment"]
    outline = re.findall(r"^=+ (.*) =+$|<b>\[\[:Article (\d)", text, re.MULTILINE)
    assert [heading or int(number) for heading, number in outline] == [
        *("Not rated yet", "Unrated → C", 1, "May move up", "Start → C", 3, "Stub → Start", 2),
        *("May no longer be B", 4, "May be ready for a GA nomination", 5, "GA and FA to review", 6),
    ]
    assert "X; last reviewed 15 January 2026." in text


def test_a_ranking_of_several_pages_says_so_and_the_lowest_come_from_all_of_them():
    def checked(page_id, supported, of, history):
        return article(page_id, fact_counts=FactCounts(supported, of, 99), history=history)

    articles = [checked(1, 2, 30, 0.5), checked(2, 0, 1, 0.1), checked(3, 0, 0, None), unread(4)]
    pages = pages_of(articles, rows=2)
    assert "Rows 3 to 4 of all 4 articles" in pages["Ranking/2"]
    assert "sorts this page only" in pages["Ranking"]
    assert "this page only" not in pages_of(articles)["Ranking"]
    lists = [[int(t[-1]) for t in titles(part)] for part in pages["Lowest"].split("\n== ")[1:]]
    assert lists == [[3, 2, 1], [2, 1], [1, 2]]


def test_the_overview_counts_exact_histories_and_checked_facts():
    articles = [
        article(1, support=0.5, fact_counts=FactCounts(3, 4, 90)),
        article(2, history_rough=True, fact_counts=FactCounts(0, 0, 7)),
    ]
    text = pages_of(articles)[""]
    assert "exact for 1 of 2 articles" in text
    assert "4 of 90" in text
    assert "Articles with a fact checked" in text


def test_a_new_ignore_page_dismisses_nothing_and_has_no_part_that_the_bot_rewrites():
    text = ignore_page(HOME)
    assert not re.search(r"[0-9a-f]{10}|wpq:", text)
    assert text.endswith("== Dismissed tasks ==")
