"""The tables of Velázquez et al. for one project, and how well each variant finds its best work."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import EvidenceSource, Level, Matching
from bot.analysis.facts.support import SCORE_VARIANT, measure_support
from bot.analysis.facts.variants import CODES, NORMALISERS, SUPPORTS, WEIGHTS
from bot.analysis.quality.metrics import auc, interval
from bot.analysis.text.cleanup_tags import usual_name
from bot.analysis.text.model import Document
from bot.analysis.text.plurals import counted
from bot.common.records import Member
from bot.evaluation.table import Cell, EvaluationTable

_BEST_CLASSES = ("FA", "GA")
_RESEARCH_TAGS = ("Original research", "Original research inline")
_GROUPS = ("Featured or good", "Other", "Tagged as original research")


@dataclass(frozen=True, slots=True)
class _Measured:
    group: str
    assessed: bool
    sizes: dict[str, float]
    variants: dict[Level, dict[str, float]]  # empty where support is unknown


def support_tables(
    articles: Iterable[tuple[Member, Document]],
    sources: Sequence[EvidenceSource],
    checks_of: Callable[[Member, Document], CitationChecks] | None = None,
) -> list[EvaluationTable]:
    measured = []
    for member, document in articles:
        checks = checks_of(member, document) if checks_of else CitationChecks()
        measured.append(_measure(member, document, sources, checks))
    return [
        _codes(measured),
        _supported(2, "strict matching", measured, [Level.STRICT]),
        _supported(3, "strict, local and global matching", measured, list(Level)),
        _discrimination(measured),
    ]


def _measure(
    member: Member, document: Document, sources: Sequence[EvidenceSource], checks: CitationChecks
) -> _Measured:
    facts = extract_facts(member.title, document)
    supports = {
        level: measure_support(
            member.page_id, member.title, document, facts, sources, checks, Matching(level)
        )
        for level in Level
    }
    tagged = any(usual_name(template.name) in _RESEARCH_TAGS for template in document.templates)
    group = _GROUPS[0 if member.assessed_class in _BEST_CLASSES else 1 + tagged]
    sizes = {
        "length": float(len(document.words)),
        "fact count": float(len(facts)),
        "factual density": supports[Level.GLOBAL].density or 0.0,
    }
    variants = {level: dict(support.variants) for level, support in supports.items()}
    return _Measured(group, member.assessed_class is not None, sizes, variants)


def _codes(measured: list[_Measured]) -> EvaluationTable:
    known = [each.variants[Level.GLOBAL] for each in measured if each.variants[Level.GLOBAL]]
    rows = tuple(
        (
            *(code, WEIGHTS[code[0]], SUPPORTS[code[1]], NORMALISERS[code[2]]),
            sum(variants[code] for variants in known) / len(known) if known else None,
        )
        for code in CODES
    )
    return EvaluationTable(
        "support-table-1",
        "The variants of external factual support (Velázquez et al., table 1)",
        ("code", "weight", "support", "divided by", "mean"),
        rows,
        f"Means are over {counted(len(known), 'article')}, with global matching. "
        f"The support column is {SCORE_VARIANT}.",
    )


def _supported(
    number: int, how: str, measured: list[_Measured], levels: list[Level]
) -> EvaluationTable:
    rows: list[tuple[Cell, ...]] = []
    for group in _GROUPS:
        members = [each for each in measured if each.group == group]
        unknown = sum(not each.variants[Level.GLOBAL] for each in members)
        counts = [sum(bool(each.variants[at].get("UBN")) for each in members) for at in levels]
        rows.append((group, len(members), *counts, unknown))
    return EvaluationTable(
        f"support-table-{number}",
        f"Articles with any support, by {how} (Velázquez et al., table {number})",
        ("set", "articles", *(level.name.lower() for level in levels), "support unknown"),
        tuple(rows),
    )


def _discrimination(measured: list[_Measured]) -> EvaluationTable:
    usable = [each for each in measured if each.assessed and each.variants[Level.GLOBAL]]
    best = [each.group == _GROUPS[0] for each in usable]

    def row(name: str, by_level: list[list[float]]) -> tuple[Cell, ...]:
        if len(set(best)) < 2:
            return (name, *[math.nan] * (len(Level) + 2))
        areas = [auc(scores, best) for scores in by_level]
        return (name, *areas, *interval(auc, by_level[-1], best, rounds=200))

    rows = [
        row(name, [[each.sizes[name] for each in usable]] * len(Level))
        for name in ("length", "fact count", "factual density")
    ]
    rows += [
        row(code, [[each.variants[level].get(code, 0.0) for each in usable] for level in Level])
        for code in CODES
    ]
    return EvaluationTable(
        "support-auc",
        "AUC for featured or good articles against the rest",
        ("measure", *(level.name.lower() for level in Level), "global low", "global high"),
        tuple(rows),
        f"{len(usable)} assessed articles whose support is known, {sum(best)} of them featured or "
        "good. Low and high bound a 95% bootstrap interval.",
    )
