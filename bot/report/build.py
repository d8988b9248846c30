"""From a scored project to its report."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.analysis.history.model import NO_CREDITED_WORD, NO_PROSE
from bot.common.records import WikiInfo
from bot.report import choosing
from bot.report.changes import advance
from bot.report.model import Coverage, Preferences, Report, ReportOptions, Row
from bot.report.quoting import Clear, clearance, fit_to_quote
from bot.report.snapshot import Memory
from bot.report.standings import Standings, percentiles
from bot.score.model import ScoredProject

_NO_PREFERENCES = Preferences()


def build_report(
    name: str,
    scored: ScoredProject,
    wiki: WikiInfo,
    earlier: Memory | None,
    options: ReportOptions,
    now: int,
    preferences: Preferences = _NO_PREFERENCES,
    clear: Clear | None = None,
) -> Report:
    """Without `clear`, nothing is quoted of an article that was edited in the last week."""
    clear = clear or partial(clearance, now, lambda page_id: None)
    articles = scored.articles
    standings = Standings(articles)
    qualities = percentiles([article.quality for article in articles])
    rows = tuple(
        Row(fit_to_quote(article, clear), quality, standings)
        for article, quality in zip(articles, qualities, strict=True)
    )
    kinds = choosing.by_kind(rows, options.suggestions_per_kind, options.suggestions_per_article)
    community = preferences.community
    return Report(
        name=name,
        wiki=wiki,
        created=now,
        options=options,
        coverage=_coverage(scored),
        reasons=_commonest_reasons(scored),
        rows=rows,
        fix_first=choosing.fix_first(rows),
        kinds=kinds,
        ratings=Counter((a.member.assessed_class, a.member.importance) for a in articles),
        reassessments=_reassessments(rows),
        agreement=scored.agreement,
        drive=preferences.drive,
        editors=choosing.editors_to_invite(scored.editors, community) if community else None,
        notes=scored.notes,
        memory=advance(earlier, rows, preferences, scored.method, now),
    )


def _coverage(scored: ScoredProject) -> Coverage:
    articles = scored.articles
    return Coverage(
        members=len(articles),
        text=sum(article.revision_id is not None for article in articles),
        history=sum(article.probreview is not None for article in articles),
        support=sum(article.support is not None for article in articles),
        history_uncredited=sum(
            article.missing.get("history") in (NO_PROSE, NO_CREDITED_WORD) for article in articles
        ),
        history_rough=sum(article.history_rough for article in articles),
        facts=sum(article.fact_counts.total for article in articles if article.fact_counts.checked),
        facts_checked=sum(article.fact_counts.checked for article in articles),
        cited_pages=scored.cited_pages,
        cited_pages_tried=scored.cited_pages_tried,
    )


def _commonest_reasons(scored: ScoredProject) -> dict[str, str]:
    counts = Counter(pair for article in scored.articles for pair in article.missing.items())
    rarest_first = sorted(counts, key=lambda pair: (counts[pair], pair))
    return {signal: reason.rstrip(".") for signal, reason in rarest_first}


def _reassessments(rows: Sequence[Row]) -> tuple[Row, ...]:
    proposed = [(-r.article.reassessment.confidence, r) for r in rows if r.article.reassessment]
    return tuple(row for _, row in sorted(proposed, key=lambda pair: pair[0]))
