import pytest

from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.source_lists import SourceList, parse_rules
from bot.analysis.flaws.suggest import suggest
from tests.support.flaws import ENGLISH, body, findings_of, flaws_of

KIND = "unreliable-source"
PAGE = """
=== enRspBlacklisted ===
* {{CULink|spam.example}}
=== enRspDeprecated ===
* {{CULink|url=gossip.example|exclude=gossip.example/sport}}
* {{CULink|url=turned.example|date=>=2015,<2020;2023}}
* {{CULink|url=shop.}}
* {{CULink|url_str=/sponsored-post/}}
* {{CULink|url=columns.example|author=(a+)+$}}
* {{CULink|url=org}} {{CULink|url_str=e}} <!-- {{CULink|url=hidden.example}} -->
=== enRspGenerallyUnreliable ===
* {{CULink|url=youtube.com}} {{CULink|url=blogspot.com}} {{CULink|url=wikipedia.org}}
* {{CULink|url=paper.example/blogs}} {{CULink|url=fans.example}}
=== enRspGenerallyReliable ===
* {{CULink|url=paper.example}} {{CULink|url=staff.gossip.example}}
=== news ===
* {{CULink|url=news.example}}
"""
LIST = SourceList("lists/RSP.wiki", "RSP", parse_rules(PAGE))


def citing(*urls, template="cite web"):
    refs = (
        f"<ref>{{{{{template} |url={url} |title=Page {n}}}}}</ref>" for n, url in enumerate(urls)
    )
    return body("It is old." + "".join(refs))


@pytest.mark.parametrize(
    ("url", "year", "standing"),
    [
        ("http://WWW.Spam.example:80/a", None, "BLACKLISTED"),
        ("https://nospam.example/spam.example", None, None),
        ("https://spam.example.org/", None, None),
        ("https://gossip.example/sporting", None, "DEPRECATED"),
        ("https://gossip.example/sport/1", None, None),
        ("https://staff.gossip.example/", None, None),
        ("https://paper.example/blogs/1", None, "UNRELIABLE"),
        ("https://paper.example/news/1", None, None),
        ("https://www.shop.co.example/1", None, "DEPRECATED"),
        ("https://any.example/sponsored-post/1", None, "DEPRECATED"),
        ("https://turned.example/", 2015, "DEPRECATED"),
        ("https://turned.example/", 2023, "DEPRECATED"),
        ("https://turned.example/", 2020, None),
        ("https://turned.example/", None, None),
        ("https://columns.example/", None, None),
        ("https://hidden.example/", None, None),
        ("https://news.example/", None, None),
        ("http://[broken", None, None),
    ],
)
def test_which_addresses_a_list_speaks_against(url, year, standing):
    rule = LIST.rule_for(url, year)
    assert (rule and rule.standing.name) == standing


def test_a_site_is_one_task_that_names_its_list():
    text = citing("https://gossip.example/1", "https://news.example", "http://www.gossip.example/2")
    (flaw,) = flaws_of(text, KIND, source_lists=[LIST])
    assert flaw.evidence == "The cited site is deprecated, according to the list RSP."
    assert flaw.excerpts == ("gossip.example",)


@pytest.mark.parametrize(
    ("text", "sites"),
    [
        (citing("https://www.youtube.com/watch?v=1"), []),
        (citing("https://veltrania-news.blogspot.com/1"), []),
        (citing("https://stranger.blogspot.com/1"), ["stranger.blogspot.com"]),
        (citing("https://fans.example/1", template="cite book"), []),
        (body("It is old.") + "== External links ==\n* [https://gossip.example A]", []),
        (citing("https://web.archive.org/web/2020/http://gossip.example/1"), ["gossip.example"]),
        (citing("https://www.paper.example/blogs/1"), ["paper.example/blogs"]),
        (citing("https://de.wikipedia.org/wiki/Ulm"), ["wikipedia.org"]),
        (citing("https://en.wikipedia.org/wiki/File:Charter.jpg"), []),
    ],
)
def test_what_is_allowed_is_not_reported(text, sites):
    assert [flaw.excerpts[0] for flaw in flaws_of(text, KIND, source_lists=[LIST])] == sites


def test_a_project_sees_only_its_own_lists_and_each_site_once():
    other = SourceList("other", "Other", LIST.rules)
    text = citing("https://gossip.example/1", "https://en.wikipedia.org/wiki/Ulm")
    subject = RatedArticle(findings_of(text, source_lists=[LIST, other]))

    def sites(*names):
        (flaws,) = suggest([subject], wiki=ENGLISH, now=0, source_lists=names)
        return sorted(flaw.excerpts[0] for flaw in flaws if flaw.kind == KIND)

    assert sites() == ["wikipedia.org"]
    assert sites("other") == sites("other", LIST.name) == ["gossip.example", "wikipedia.org"]
