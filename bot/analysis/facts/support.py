"""An article's external factual support, from any mix of sources."""

from collections.abc import Sequence

from bot.analysis.citations.model import CitationChecks, Verdict
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import (
    Answer,
    CheckedFact,
    Evidence,
    EvidenceSource,
    Fact,
    Matching,
    Support,
)
from bot.analysis.facts.variants import support_variants
from bot.analysis.text.model import Document

# On country articles no variant beat chance (benchmarks/fact_support.py), and C did better than U.
# T would give nothing for two thirds of facts. F holds up while sources are only part read.
SCORE_VARIANT = "CBF"

NOT_ENGLISH = "facts can be extracted only from English"
NO_SOURCES = "no external source was given"
NO_FACTS = "no facts were found in the article"
NOT_COVERED = "no source covers this subject"
NOT_CHECKABLE = "the sources on this subject speak of none of the article's facts"

_NO_CHECKS = CitationChecks()
_DEFAULT_MATCHING = Matching()

BEYOND_SOURCES = Support(None, NOT_COVERED, 0.0, {}, (), ())  # its facts are not counted


def unavailable(reason: str) -> Support:
    return Support(None, reason, None, {}, (), ())


def is_beyond_sources(
    page_id: int, title: str, document: Document, sources: Sequence[EvidenceSource]
) -> bool:
    """Whether part of the text is enough to show that no source can check any of its facts.

    A paragraph is read up to the last sentence that matters, so that its pronouns are understood.
    """
    unread, paragraph = set(), None
    for index, sentence in reversed(list(enumerate(document.sentences))):
        if sentence.paragraph != paragraph:
            if any(source.may_check(title, sentence.text) for source in sources):
                paragraph = sentence.paragraph
            else:
                unread.add(index)
    if not unread:
        return False
    part = measure_support(
        page_id, title, document, extract_facts(title, document, unread), sources
    )
    return part.missing in (NO_FACTS, NOT_COVERED) and not part.conflicts


def measure_support(
    page_id: int,
    title: str,
    document: Document,
    facts: Sequence[Fact],
    sources: Sequence[EvidenceSource],
    checks: CitationChecks = _NO_CHECKS,
    matching: Matching = _DEFAULT_MATCHING,
) -> Support:
    answers = [source.consult(page_id, title, facts, matching) for source in sources]
    if checks.sentences:
        answers.append(_cited_pages(facts, checks))
    checked = _merged(facts, answers)
    conflicts = tuple(conflict for answer in answers for conflict in answer.conflicts)
    words = len(document.words)
    density = len(facts) / words if words else None
    down = next(filter(None, (answer.unavailable for answer in answers)), None)
    known = facts and answers and not down
    coverage = sum(each.checkable for each in checked) / len(facts) if known else None
    if not coverage:
        missing = down or _why_unknown(facts, answers)
        return Support(None, missing, coverage, {}, checked, conflicts, density)
    variants = support_variants(checked, len(document.sentences), words)
    return Support(variants[SCORE_VARIANT], None, coverage, variants, checked, conflicts, density)


def _why_unknown(facts: Sequence[Fact], answers: Sequence[Answer]) -> str:
    if not answers:
        return NO_SOURCES
    if not facts:
        return NO_FACTS
    return NOT_CHECKABLE if any(answer.covers_subject for answer in answers) else NOT_COVERED


def _merged(facts: Sequence[Fact], answers: Sequence[Answer]) -> tuple[CheckedFact, ...]:
    by_source = [answer.facts for answer in answers if answer.facts]
    if len(by_source) <= 1:
        return by_source[0] if by_source else tuple(CheckedFact(fact, False, ()) for fact in facts)
    return tuple(
        CheckedFact(
            fact,
            any(each.checkable for each in opinions),
            tuple(evidence for each in opinions for evidence in each.evidence),
        )
        for fact, *opinions in zip(facts, *by_source, strict=True)
    )


def _cited_pages(facts: Sequence[Fact], checks: CitationChecks) -> Answer:
    """A supported sentence is one occurrence of each of its facts.

    "Partly supported" is as common for true sentences as for others, so it counts neither way.
    """
    judged = {
        check.sentence: (Evidence(check.url or "the cited page", check.passage, 1),)
        if check.verdict is Verdict.SUPPORTED
        else ()
        for check in checks.sentences
        if check.verdict not in (Verdict.UNCHECKED, Verdict.PARTLY_SUPPORTED)
    }
    checked = (
        CheckedFact(fact, fact.sentence in judged, judged.get(fact.sentence, ())) for fact in facts
    )
    return Answer(bool(judged), tuple(checked))
