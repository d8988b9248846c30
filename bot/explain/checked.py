"""An article's facts and cited pages, with what was found for each, as the report's blocks."""

from collections import Counter
from collections.abc import Sequence

from bot.analysis.citations.model import SentenceCheck, Verdict
from bot.analysis.facts.model import CheckedFact
from bot.analysis.text.plurals import counted
from bot.explain.model import SUPPORTED, UNCOVERED, UNSUPPORTED, Explanation, status_of
from bot.report import layout
from bot.report.layout import Block, Inline, PageSection, Paragraph, joined, quiet


def facts(explanation: Explanation) -> PageSection:
    support, counts = explanation.support, explanation.article.fact_counts
    blocks: list[Block] = []
    if support.missing:
        blocks.append(Paragraph(f"Support is not known: {support.missing}."))
    elif counts.checked:
        found = f"{counts.supported:,} of the {counts.checked:,} that a source could check"
        blocks.append(Paragraph(f"It has {counted(counts.total, 'fact')}. Supported: {found}."))
    conflicts: list[list[Inline]] = [
        [
            f"{c.matter}: {c.difference.in_article} here, "
            f"{c.difference.in_source} in {c.evidence.source}",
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
    for verdict in [verdict for verdict in reversed(Verdict) if verdict != Verdict.UNCHECKED]:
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
