"""Invented scored projects, for tests of reports and of publishing."""

import hashlib
import random
from dataclasses import replace

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.model import (
    ESTIMATED_CLASSES,
    Agreement,
    Change,
    ClassEstimate,
    PageKind,
    Reassessment,
)
from bot.common.durations import DAY
from bot.common.records import IMPORTANCES, Editor, Member, WikiInfo
from bot.report.build import build_report
from bot.report.model import Baseline, Community, Drive, Preferences, ReportOptions
from bot.score.model import ScoredArticle, ScoredEditor, ScoredProject

NOW = 1_800_000_000  # 15 January 2027
WIKI = WikiInfo("testwiki", index_url="https://wiki.example/w/index.php")

MARKUP = [
    *("{{", "}}", "{{{", "[[", "]]", "[", "]", "|", "||", "|-", "|}", "{|", "!!", "-{", "}-"),
    *("{{Bomb}}", "{{subst:Bomb}}", "{{nobots}}", "{{#if:1|x}}", "{{DISPLAYTITLE:x}}", "{{!}}"),
    *("~~~", "~~~~", "~", "[[User:Victim]]", "[[Category:Harm]]", "[[File:X.png]]", "[[de:X]]"),
    *("http://spam.example/a", "[//spam.example x]", "mailto:a@spam.example", "urn:x", "news:x"),
    *("ISBN 978-0-306-40615-7", "RFC 2616", "PMID 1", "__NOINDEX__", "__TOC__", "#REDIRECT [[X]]"),
    *("<!-- wpq:begin -->", "<!-- wpq:end -->", "<!--", "-->", '<span class="wpq-date">'),
    "<!-- wpq:counts members=9999 text=9999 history=9999 support=9999 -->",
    *("<nowiki>", "</nowiki>", "<ref>x</ref>", "<math>x</math>", "<pre>", "<noinclude>", "</div>"),
    *("<script>window.hacked=1</script>", "</script>", "<img src=x onerror=window.hacked=1>"),
    *("''", "'''", "'", '"', "==", "=", "----", "*", "#", ":", ";", "=1+1", "@SUM(A1)", "+", "-"),
    *("&lt;", "&#123;", "&", "%7B", "%", "$data", "$", "\\", "_", "/", "../", ","),
    *("\n", "\n\n", "\r", "\t", " ", "\x00", "\x7f", "\u202e", "\u0338", "e\u0301", "\ufeff"),
    *("word", "Эрзянь", "日本", "שלום", "😀", "1"),
]
AWKWARD_TITLES = (
    *("Salt+ mines", "Miller's weir", "Orvia Ltd.", "Ebb/Flow", "V=lwh", "*Tesk", "/dev/null"),
    *("''Heroes''", "!!!", "-ism", "+44 (band)", "=LOVE", "@midnight", "100% Pure", "R&B", "A;B"),
    *("ISBN 0306406152", "Http://spam.example", "Mailto:x", "Star Trek: Voyager", '"Weird" Al'),
)


def hostile(chance: random.Random) -> str:
    return "".join(chance.choices(MARKUP, k=chance.randint(1, 6)))


def estimate(name):
    return ClassEstimate(name, ESTIMATED_CLASSES.index(name), cuts=(0.5, 1.5, 2.5, 3.5, 4.5))


def flaw(passage="The river is the longest in the land.", **changes):
    kind = changes.get("kind", "uncited-passage")
    usual = Flaw(
        kind=kind,
        key=hashlib.sha1(f"{kind} {passage}".encode()).hexdigest()[:10],
        section="Early history",
        anchor="Early_history",
        section_number=2,
        passage=passage,
        evidence="No citation covers it.",
        quoted_evidence="",
        confidence=0.8,
        advice=KINDS[kind].advice,
        template="{{Citation needed|{{subst:DATE}}}}",
        tagged=False,
        priority=1.0,
    )
    return replace(usual, **changes)


def article(page_id, title=None, rated="C", importance="Mid", **changes):
    """The lower its id, the better it is."""
    score = 1 / page_id
    usual = ScoredArticle(
        member=Member(page_id, title or f"Article {page_id}", rated, importance),
        revision_id=1000 + page_id,
        edited=NOW - 30 * DAY,
        kind=PageKind.ARTICLE,
        living_person=False,
        words=500,
        views=None,
        rank=page_id,
        **dict.fromkeys(("quality", "history", "probreview", "peerreview", "basic"), score),
        support=score,
        support_coverage=0.5,
        estimate=estimate("C"),
        reassessment=None,
        flaws=(),
        missing={},
    )
    return replace(usual, **changes)


def without_history(scored):
    unknown = dict.fromkeys(("history", "probreview", "peerreview", "basic"))
    return replace(scored, **unknown, missing={"history": "not read yet"})


def unread(page_id):
    unknown = dict.fromkeys(("revision_id", "edited", "words", "rank", "quality", "estimate"))
    bare = without_history(article(page_id, support=None, support_coverage=None, **unknown))
    return replace(bare, missing={"text": "not read yet"})


def editor(name, last_edit=NOW - DAY):
    return ScoredEditor(Editor(name), 1200, 4, last_edit, prose_words=2000)


def report_of(
    articles,
    earlier=None,
    *,
    name="Rivers",
    now=NOW,
    preferences=None,
    editors=(),
    agreement=None,
    notes=(),
    wiki=WIKI,
    **options,
):
    scored = ScoredProject(tuple(articles), tuple(editors), agreement, 0, 0, notes)
    memory = earlier.memory if earlier else None
    return build_report(
        name, scored, wiki, memory, ReportOptions(**options), now, preferences or Preferences()
    )


def varied_articles(count, seed=0):
    chance = random.Random(seed)
    for page_id in range(1, count + 1):
        step = min(5, max(0, round(5 - 5.5 * page_id / count + chance.gauss(0, 0.7))))
        flaws = [
            flaw(f"Statement {n} of {page_id}.", kind=kind, priority=chance.random())
            for n, kind in enumerate(chance.choices(list(KINDS), k=chance.randint(0, 5)))
        ]
        yield article(
            page_id,
            rated=chance.choice([ESTIMATED_CLASSES[step]] * 9 + [None]),
            importance=chance.choice([*IMPORTANCES, None]),
            views=int(10 ** chance.uniform(1, 5)),
            estimate=estimate(ESTIMATED_CLASSES[step]),
            flaws=tuple(sorted(flaws, key=lambda each: -each.priority)),
        )


def hostile_report(seed):
    """Markup in every field that an article, a source, a name or an error can fill."""
    chance = random.Random(seed)

    def text():
        return hostile(chance)

    def hostile_flaw():
        fields = ("section", "anchor", "evidence", "quoted_evidence", "advice", "template")
        fields += ("place", "url", "citation", "withheld", "tag")
        kind = chance.choice([*KINDS, *["dead-link"] * 9])
        more = {"excerpts": (text(),), "spots": ((2, text()),) * chance.randint(0, 1)}
        return flaw(text(), kind=kind, group="Links", **more, **{name: text() for name in fields})

    titles = [*AWKWARD_TITLES, *(text() for _ in range(25))]
    proposal = Reassessment(Change.TOO_LOW, "B", 0.9, (text(),))
    articles = [
        article(n, title, flaws=(hostile_flaw(), hostile_flaw()), reassessment=proposal)
        for n, title in enumerate(titles, 1)
    ]
    drive = Drive(text(), NOW - DAY, tuple(range(1, 40)), {1: Baseline(5, 100, None)}, text())
    return report_of(
        articles,
        report_of(article(n, text()) for n in range(30, 60)),
        preferences=Preferences(drive=drive, community=Community(frozenset(), frozenset())),
        editors=[editor(text()) for _ in range(10)],
        agreement=Agreement(40, 0.8, 0.7, None, None),
        notes=tuple(text() for _ in range(5)),
    )
