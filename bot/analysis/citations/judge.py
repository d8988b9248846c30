"""The verdict on one sentence, against all of its sources together."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.citations.claim import MAX_CLAIM_CHARACTERS, Term, read_claim
from bot.analysis.citations.comparison import Comparison, compare
from bot.analysis.citations.doubts import COPY_OF_WIKIPEDIA, credits_wikipedia, doubt_from_text
from bot.analysis.citations.model import Judgement, SourcePage, Verdict
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.scoring import VerdictModels, fitted_models
from bot.analysis.logistic import Features

_TERMS_NAMED = 5
_NEARLY_ALL = 0.9
_HALF = 0.5
_NEXT_TO_NOTHING = 0.2


@dataclass(frozen=True, slots=True)
class CitedSource:
    url: str | None
    passages: Passages
    problem: str | None  # why it cannot fault a sentence


def open_source(page: SourcePage, url: str | None = None) -> CitedSource:
    page = page.shortened()
    if credits_wikipedia(page.text):
        page = SourcePage(problem=COPY_OF_WIKIPEDIA)
    return CitedSource(url, Passages(page.text), page.problem or doubt_from_text(page.text))


def judge(
    title: str, sentence: str, sources: Sequence[CitedSource], model: VerdictModels | None = None
) -> Judgement:
    problem = next((source.problem for source in sources if source.problem), None)
    readable = [source for source in sources if source.passages.texts]
    if not readable:
        return _unchecked(problem or "the sentence cites nothing")
    if len(sentence) > MAX_CLAIM_CHARACTERS:
        return _unchecked("the sentence is too long")
    terms = read_claim(title, sentence)
    if not terms:
        return _unchecked("the sentence has nothing to look for")
    comparison = compare(terms, [source.passages for source in readable])
    model = model or fitted_models()
    verdict, detail = _verdict(comparison, model)
    if problem and verdict is not Verdict.SUPPORTED:
        verdict, detail = Verdict.UNCHECKED, problem
    score = model.wholly.probability(Features(comparison.features._asdict()))
    return Judgement(verdict, score, readable[comparison.source].url, comparison.passage, detail)


def _unchecked(reason: str) -> Judgement:
    return Judgement(Verdict.UNCHECKED, None, None, "", reason)


def _verdict(comparison: Comparison, model: VerdictModels) -> tuple[Verdict, str]:
    features = comparison.features
    named = Features(features._asdict())
    detail = _describe(comparison.missing)
    fault = detail or "the source has these words only far apart"
    # The model saw few short claims, so the plain cases do not depend on it.
    doubtful = model.at_all.probability(named) < model.not_found_below
    if features.coverage < (_HALF if doubtful else _NEXT_TO_NOTHING):
        return Verdict.NOT_FOUND, fault
    if comparison.opposite:
        return Verdict.PARTLY_SUPPORTED, "the source may say the opposite"
    likely = features.coverage >= _NEARLY_ALL or model.wholly.probability(named) >= _HALF
    if likely and not features.numbers_missing and not features.names_missing:
        return Verdict.SUPPORTED, detail
    return Verdict.PARTLY_SUPPORTED, fault


def _describe(missing: Sequence[Term]) -> str:
    telling_first = sorted(missing, key=lambda term: term.kind.value)[:_TERMS_NAMED]
    if not telling_first:
        return ""
    *others, last = (f"'{term.text}'" for term in telling_first)
    return f"the source has no {', '.join(others)}{' or ' if others else ''}{last}"
