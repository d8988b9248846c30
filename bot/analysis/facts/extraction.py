"""An article's facts: (argument, relation, argument), each with a confidence."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from bot.analysis.facts.lifespan import lifespan
from bot.analysis.facts.model import Fact
from bot.analysis.facts.patterns import extractions
from bot.analysis.facts.subject import Subject, find_subject, has_empty_it
from bot.analysis.logistic import Features, load_logistic
from bot.analysis.text.model import Document

CONFIDENCE_MODEL = "fact-confidence"
# Not fitted: the labelled sentences have too few of these, and the pattern leaves little doubt.
_LIFESPAN_CONFIDENCE = 0.95


def extract_facts(title: str, document: Document, unread: Container[int] = ()) -> tuple[Fact, ...]:
    """Quotations are left out, because the article does not assert them.

    So are the sentences numbered in `unread`. Those before them in a paragraph keep their facts.
    """
    prose = [("" if each.in_quote else each.text, each.paragraph) for each in document.sentences]
    return tuple(facts_of_prose(title, prose, unread))


def facts_of_prose(
    title: str, prose: Sequence[tuple[str, int]], unread: Container[int] = ()
) -> Iterator[Fact]:
    """The facts of a text, given as its sentences with the number of each one's paragraph."""
    if not prose:
        return
    subject = find_subject(title, [sentence for sentence, _ in prose])
    for each in lifespan(subject.name, prose[0][0], subject.is_person):
        yield Fact(each.arg1, each.relation, each.arg2, _LIFESPAN_CONFIDENCE, 0, each.context)
    in_focus, last_paragraph = True, prose[0][1]
    for index, (sentence, paragraph) in enumerate(prose):
        if index in unread:
            continue
        in_focus = (in_focus or paragraph != last_paragraph) and not has_empty_it(sentence)
        before = prose[index - 1][0] if index and paragraph == last_paragraph else ""
        facts, in_focus = _resolved(sentence_facts(sentence, index), subject, in_focus, before)
        last_paragraph = paragraph
        yield from facts


def sentence_facts(sentence: str, index: int = 0) -> list[Fact]:
    """The facts of one sentence, in its own words."""
    return [
        Fact(each.arg1, each.relation, each.arg2, _confidence(each.features), index, each.context)
        for each in extractions(sentence)
    ]


@lru_cache(20_000)
def _confidence(features: tuple[str, ...]) -> float:
    """The probability that an extraction is right, from a logistic model as in ReVerb."""
    return round(load_logistic(CONFIDENCE_MODEL).probability(Features({}, features)), 3)


def _resolved(
    facts: list[Fact], subject: Subject, in_focus: bool, before: str
) -> tuple[list[Fact], bool]:
    """A sentence's facts with the subject named, and whether it is in focus afterwards."""
    resolved: list[Fact] = []
    for fact in facts:
        arg1 = subject.resolve(fact.arg1, in_focus)
        if not resolved and (focus := subject.takes_focus(arg1)) is not None:
            in_focus = focus
        arg2 = subject.resolve(fact.arg2, in_focus=False)
        if (arg1, arg2) != (fact.arg1, fact.arg2):
            unclear = subject.may_mean_another(fact.arg1, before)
            fact = Fact(
                arg1, fact.relation, arg2, fact.confidence, fact.sentence, fact.context, unclear
            )
        resolved.append(fact)
    return resolved, in_focus
