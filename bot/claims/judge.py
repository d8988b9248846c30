"""The verdict on one sentence, against all of its sources together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.claims.claim import MAX_CLAIM_CHARACTERS, Kind, Term, read_claim
from bot.claims.comparison import Comparison, compare
from bot.claims.doubts import credits_wikipedia, doubt_from_text
from bot.claims.model import Judgement, SourcePage, Verdict
from bot.claims.passages import Passages
from bot.claims.scoring import Model, fitted_model
from bot.claims.terms import NEGATION, TOKEN, key_of

COPY_OF_WIKIPEDIA = "the page is Wikipedia or a copy of it"
_TERMS_NAMED = 5
_NEARLY_ALL = 0.9
_NEXT_TO_NOTHING = 0.2


@dataclass(frozen=True, slots=True)
class Source:
    url: str | None
    passages: Passages
    problem: str | None  # why it cannot fault a sentence


def open_source(page: SourcePage, url: str | None = None) -> Source:
    page = page.shortened()
    if credits_wikipedia(page.text):
        page = SourcePage(problem=COPY_OF_WIKIPEDIA)
    return Source(url, Passages(page.text), page.problem or doubt_from_text(page.text))


def judge(
    title: str, sentence: str, sources: Sequence[Source], model: Model | None = None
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
    model = model or fitted_model()
    verdict, detail = _verdict(terms, comparison, model)
    if problem and verdict is not Verdict.SUPPORTED:
        verdict, detail = Verdict.UNCHECKED, problem
    score = model.wholly.chance(comparison.features)
    return Judgement(verdict, score, readable[comparison.source].url, comparison.passage, detail)


def _unchecked(reason: str) -> Judgement:
    return Judgement(Verdict.UNCHECKED, None, None, "", reason)


def _verdict(terms: Sequence[Term], comparison: Comparison, model: Model) -> tuple[Verdict, str]:
    features, missing = comparison.features, comparison.missing
    detail = _describe(missing)
    coverage = features[0]
    # The model saw few short claims, so the two plain cases do not depend on it.
    doubtful = model.at_all.chance(features) < model.not_found_below
    if coverage < _NEXT_TO_NOTHING or (doubtful and coverage < 0.5):
        return Verdict.NOT_FOUND, detail or "the source has these words only far apart"
    if _denies(comparison.passage, terms):
        return Verdict.PARTLY_SUPPORTED, "the source may say the opposite"
    lacks_a_fact = any(
        term.kind in (Kind.NUMBER, Kind.NAME) or term.key == NEGATION for term in missing
    )
    if not lacks_a_fact and (coverage >= _NEARLY_ALL or model.wholly.chance(features) >= 0.5):
        return Verdict.SUPPORTED, detail
    return Verdict.PARTLY_SUPPORTED, detail or "the source has these words only far apart"


def _denies(passage: str, terms: Sequence[Term]) -> bool:
    """Whether the passage negates a word that the claim affirms, and never affirms it."""
    claimed = {term.key for term in terms}
    if NEGATION in claimed:
        return False
    text = passage.replace("not only", "").replace("No.", "")
    keys = [key for key in map(key_of, TOKEN.findall(text)) if key]
    return any(
        before == NEGATION and key in claimed and keys.count(key) == 1
        for before, key in pairwise(keys)
    )


def _describe(missing: Sequence[Term]) -> str:
    telling_first = sorted(missing, key=lambda term: term.kind.value)[:_TERMS_NAMED]
    if not telling_first:
        return ""
    *others, last = (f"'{term.text}'" for term in telling_first)
    return f"the source has no {', '.join(others)}{' or ' if others else ''}{last}"
