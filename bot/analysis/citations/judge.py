"""The verdict on one sentence, against all of its sources together."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.citations.claim import MAX_CLAIM_CHARACTERS, Claim, Term, TermKind, read_claim
from bot.analysis.citations.comparison import Comparison, compare
from bot.analysis.citations.differences import find_difference
from bot.analysis.citations.doubts import (
    COPY_OF_WIKIPEDIA,
    credits_wikipedia,
    doubt_from_text,
    without_frame,
)
from bot.analysis.citations.meaning import OPPOSITE, SWAPPED
from bot.analysis.citations.model import Judgement, SourcePage, Verdict
from bot.analysis.citations.passages import Passages
from bot.analysis.logistic import Logistic, load_logistic

SUPPORT_MODEL = "sentence-support"

_TERMS_NAMED = 5
_LIKELY = 0.4
_NEARLY_ALL = 0.9
_SPARE = 0.15  # the share of a claim that a source may put in other words
_IF_CONTRARY = 0.5
_A_PART = 0.4
_NEXT_TO_NOTHING, _HALF = 0.3, 0.5
_ENOUGH_TO_MISS = 6.0  # the weight of missing terms that no paraphrase would lose


@dataclass(frozen=True, slots=True)
class CitedSource:
    url: str | None
    passages: Passages
    problem: str | None  # why it cannot fault a sentence
    cited_in: int | None = None  # the year in which an editor read it
    superseded: bool = False  # an archived copy shows what was cited


def open_source(page: SourcePage, url: str | None = None) -> CitedSource:
    page = page.shortened()
    if credits_wikipedia(page.text):
        page = SourcePage(problem=COPY_OF_WIKIPEDIA)
    problem = page.problem or doubt_from_text(page.text)
    return CitedSource(url, Passages(without_frame(page.text)), problem)


def judge(
    title: str, sentence: str, sources: Sequence[CitedSource], model: Logistic | None = None
) -> Judgement:
    problem = next((source.problem for source in sources if source.problem), None)
    readable = [source for source in sources if source.passages.texts]
    if not readable:
        return _unchecked(problem or "the sentence cites nothing")
    if len(sentence) > MAX_CLAIM_CHARACTERS:
        return _unchecked("the sentence is too long")
    claim = read_claim(title, sentence)
    if not claim.terms:
        return _unchecked("the sentence has nothing to look for")
    comparison = compare(claim, [source.passages for source in readable])
    score = (model or load_logistic(SUPPORT_MODEL)).probability(comparison.features)
    # Too few labelled claims are reversed for the model to learn that this matters.
    score *= _IF_CONTRARY if comparison.objection in (OPPOSITE, SWAPPED) else 1
    if not problem and (
        found := find_difference(
            comparison, {n: s.cited_in for n, s in enumerate(readable) if not s.superseded}
        )
    ):
        source, passage, difference = found
        if not difference.in_source:
            detail = f"the source has no '{difference.in_article}'"
            return Judgement(
                Verdict.NOT_FOUND, score, readable[source].url, passage, detail, difference
            )
        later = "a later figure, " * difference.outdated
        detail = f"the source has {later}'{difference.in_source}' for '{difference.in_article}'"
        return Judgement(Verdict.DIFFERS, score, readable[source].url, passage, detail, difference)
    verdict, detail = _verdict(claim, comparison, score)
    if problem and verdict is not Verdict.SUPPORTED:
        verdict, detail = Verdict.UNCHECKED, problem
    return Judgement(
        verdict,
        score,
        readable[comparison.source].url,
        comparison.passage,
        detail,
        missing=_telling(comparison.missing),
    )


def _unchecked(reason: str) -> Judgement:
    return Judgement(Verdict.UNCHECKED, None, None, "", reason)


def _verdict(claim: Claim, comparison: Comparison, score: float) -> tuple[Verdict, str]:
    missing = comparison.missing
    lacks = _describe(missing)
    particular = any(term.kind in (TermKind.FIGURE, TermKind.NAME) for term in missing)
    if comparison.coverage < _A_PART:
        enough = particular or sum(term.weight for term in missing) >= _ENOUGH_TO_MISS
        if enough and comparison.coverage < _NEXT_TO_NOTHING and comparison.on_the_page < _HALF:
            return Verdict.NOT_FOUND, lacks
        return Verdict.UNCHECKED, "the source may say it in other words, or not at all"
    likely = comparison.coverage >= _NEARLY_ALL or score >= _LIKELY
    few_words = sum(term.weight for term in missing) <= _SPARE * sum(t.weight for t in claim.terms)
    if likely and few_words and not particular and not comparison.objection:
        return Verdict.SUPPORTED, lacks
    detail = comparison.objection or lacks or "the source has these words only far apart"
    return Verdict.PARTLY_SUPPORTED, detail


def _telling(missing: Sequence[Term]) -> tuple[str, ...]:
    in_order = sorted(missing, key=lambda term: -term.kind.value)
    return tuple(dict.fromkeys(term.text for term in in_order))[:_TERMS_NAMED]


def _describe(missing: Sequence[Term]) -> str:
    if not missing:
        return ""
    *others, last = (f"'{text}'" for text in _telling(missing))
    return f"the source has no {', '.join(others)}{' or ' if others else ''}{last}"
