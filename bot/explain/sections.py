"""What the text and the web page both say, as the report's blocks."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from bot.analysis.citations.model import SentenceCheck, Verdict
from bot.analysis.facts.model import CheckedFact
from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted
from bot.explain.model import SUPPORTED, UNCOVERED, UNSUPPORTED, Explanation, status_of
from bot.report import layout
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, joined, quiet
from bot.report.pages.parts import NO_SUGGESTIONS, UNKNOWN, bar

AUTHORS_LISTED = 10
# Each score's name, what it measures, and the signal without which it is unknown.
_SCORES = {
    "quality": ("Quality", "structure, history and support together", "text"),
    "history": ("History", "who wrote and kept it, with no editor dominant", "history"),
    "probreview": ("ProbReview", "authority of authors and likely readers", "history"),
    "peerreview": ("PeerReview", "authority of authors and all later editors", "history"),
    "basic": ("Basic", "authority of authors", "history"),
    "support": ("Support", "how well external sources confirm its facts", "support"),
}
_SHARES_OF_A_PROJECT = ("probreview", "peerreview", "basic")


def headline(explanation: Explanation) -> layout.Tiles:
    article = explanation.article
    estimate = article.estimate.predicted_class if article.estimate else UNKNOWN
    figures = [
        (article.member.assessed_class or UNKNOWN, "assessed class"),
        (estimate, "estimated class"),
        (f"{len(explanation.document.words):,}", "scored words"),
    ]
    if explanation.project and article.rank:
        figures.insert(
            0, (f"{article.rank:,} of {explanation.ranked:,}", f"rank in {explanation.project}")
        )
    else:
        figures.append((str(len(article.flaws)), "suggestions"))
    return layout.Tiles(figures)


def scores(explanation: Explanation) -> PageSection:
    rows: list[list[Inline]] = []
    for key, (name, meaning, signal) in _SCORES.items():
        value = getattr(explanation.article, key)
        if explanation.project or key not in _SHARES_OF_A_PROJECT:
            why = explanation.article.missing.get(signal, "this kind of page is not graded")
            shown = (UNKNOWN, f"not known: {why}") if value is None else (_figure(value), meaning)
            rows.append([name, shown[0], bar(explanation.percentiles.get(key)), quiet(shown[1])])
    columns = [Column("Score"), Column("Value", right=True), Column("Percentile"), Column("")]
    blocks: list[Block] = [layout.Table(columns, rows)]
    if change := explanation.article.reassessment:
        proposal = f"Worth assessing as {change.proposed_class} ({change.change})"
        blocks.append(Paragraph("; ".join([proposal, *change.reasons]) + "."))
    if not explanation.project:
        alone = "Rank and authority compare the articles of a project: give --project or --members."
        blocks.append(Paragraph(quiet(alone)))
    return PageSection("Scores", blocks)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"


def authors(explanation: Explanation) -> PageSection:
    return PageSection("Who wrote it", _authors(explanation))


def _authors(explanation: Explanation) -> list[Block]:
    authorship = explanation.authorship
    if authorship is None:
        return [Paragraph(f"Not known: {explanation.article.missing['history']}.")]
    total, shares = len(authorship.credits), authorship.shares
    if not total:
        return [Paragraph("The article has no prose.")]
    listed, rest = shares[:AUTHORS_LISTED], shares[AUTHORS_LISTED:]
    if rest:
        listed.append((f"{len(rest):,} more", sum(words for _, words in rest)))
    rows = [[name, f"{words:,}", f"{words / total:.1%}"] for name, words in listed]
    columns = [Column("Author"), Column("Words", right=True), Column("Share", right=True)]
    steps = counted(len(authorship.attribution.step_editor), "counted revision")
    median = median_low(authorship.reviewers)
    kept = f"Half of the words were kept by at least {counted(median, 'other editor')}. "
    reviewed = (
        f"From {steps}. {kept if median else ''}"
        f"Words that nobody else has kept yet: {authorship.reviewers.count(0):,}."
    )
    return [layout.Table(columns, rows), Paragraph(quiet(reviewed))]


def flaws(explanation: Explanation) -> PageSection:
    items = [_flaw(explanation.title, flaw) for flaw in explanation.article.flaws]
    nothing = Paragraph(NO_SUGGESTIONS)
    return PageSection("Suggestions", [layout.Items(items, numbered=True) if items else nothing])


def _flaw(title: str, flaw: Flaw) -> list[Inline]:
    place = layout.WikiLink(title, flaw.section or "lead", flaw.anchor)
    tag: Inline = flaw.template and ("Tag: ", layout.Styled("code", flaw.template))
    return [
        joined(
            [layout.strong(KINDS[flaw.kind].title), "" if flaw.section_number is None else place]
        ),
        _quotation(flaw.passage),
        joined([flaw.evidence, _quotation(flaw.quoted_evidence)], " "),
        quiet(joined([flaw.advice, "Already tagged" if flaw.tagged else tag], " ")),
    ]


def facts(explanation: Explanation) -> PageSection:
    support = explanation.support
    blocks: list[Block] = []
    if support.missing:
        blocks.append(Paragraph(f"Support is not known: {support.missing}."))
    conflicts: list[list[Inline]] = [
        [
            f"{c.matter}: {c.in_article} here, {c.in_source} on Wikidata",
            _quotation(explanation.document.sentences[c.sentence].text),
        ]
        for c in support.conflicts
    ]
    blocks += _group("Disagreements", conflicts)
    for status in (SUPPORTED, UNSUPPORTED, UNCOVERED):
        chosen = [_fact(fact) for fact in support.facts if status_of(fact) == status]
        blocks += _group(status.capitalize(), chosen)
    return PageSection("Facts", blocks or [Paragraph("No facts were found in the text.")])


def _fact(checked: CheckedFact) -> list[Inline]:
    evidence = [
        quiet(f"{e.source}: {e.statement}", f" ({e.occurrences:,} times)" * (e.occurrences > 1))
        for e in checked.evidence
    ]
    return [checked.fact.text, *evidence]


def cited_pages(explanation: Explanation) -> PageSection:
    checks = explanation.checks
    blocks: list[Block] = []
    for verdict in (Verdict.NOT_FOUND, Verdict.PARTLY_SUPPORTED, Verdict.SUPPORTED):
        chosen = [
            _check(explanation, check) for check in checks.sentences if check.verdict == verdict
        ]
        blocks += _group(verdict.capitalize(), chosen)
    unchecked = Counter(c.detail for c in checks.sentences if c.verdict == Verdict.UNCHECKED)
    reasons = [[f"{counted(count, 'sentence')}: {why}"] for why, count in unchecked.most_common()]
    blocks += _group(Verdict.UNCHECKED.capitalize(), reasons, unchecked.total())
    blocks += _group("Dead links", [[url] for url in checks.dead_urls])
    return PageSection("Cited pages", blocks or [Paragraph("No cited page was checked.")])


def _check(explanation: Explanation, check: SentenceCheck) -> list[Inline]:
    return [
        explanation.document.sentences[check.sentence].text,
        _quotation(check.passage),
        quiet(joined([check.detail, check.url or ""])),
    ]


def _group(title: str, items: Sequence[Sequence[Inline]], count: int = 0) -> list[Block]:
    section = PageSection(title, [layout.Items(items)], folded=f"{count or len(items):,}")
    return [section] if items else []


def _quotation(text: str) -> Inline:
    return layout.Styled("quote", text) if text else ""
