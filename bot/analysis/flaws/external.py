"""What external sources say of a sentence that has no citation."""

import re

from bot.analysis.facts.model import CheckedFact, Fact, Support
from bot.analysis.flaws.article import Article, passage_flaw, word_count
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.model import Sentence
from bot.analysis.text.plurals import counted
from bot.analysis.text.words import find_words, stop_words

_SURE_FACT = 0.5
_WRONG_IF_UNMATCHED = 0.5  # as often, the source is worded otherwise or is of another year
_LONGEST_CHECKABLE_FACT = 12  # words; a longer one seldom matches anything, true or not
_MAIN_POINT = 0.5  # of a sentence; a source for less would not do as its citation
_STEM = 5  # letters
_FIGURE = re.compile(r"\b\d+\b")
_QUANTITY = re.compile(r"\b(?!(?:1\d|20)\d\d\b)\d")


def facts_by_sentence(support: Support | None) -> dict[int, list[CheckedFact]]:
    """Those of which a source's answer, yes or no, means something."""
    checked: dict[int, list[CheckedFact]] = {}
    for fact in support.facts if support else ():
        telling = fact.evidence or fact.fact.text.count(" ") < _LONGEST_CHECKABLE_FACT
        if fact.checkable and telling and fact.fact.confidence >= _SURE_FACT:
            checked.setdefault(fact.fact.sentence, []).append(fact)
    return checked


def against_sources(article: Article, sentence: Sentence, facts: list[CheckedFact]) -> Flaw | None:
    if any(fact.evidence for fact in facts):
        return _source_lead(article, sentence, facts)
    definite = [c.fact for c in facts if _is_definite(c.fact, sentence, article.title)]
    if not definite:
        return None
    fact = max(definite, key=lambda fact: fact.confidence)
    evidence = "A source covers this matter, and nothing in it matches the statement."
    confidence = fact.confidence * _WRONG_IF_UNMATCHED
    return passage_flaw(article, "unsupported-fact", sentence, confidence, evidence, fact.text)


def _source_lead(article: Article, sentence: Sentence, facts: list[CheckedFact]) -> Flaw | None:
    supported = [fact for fact in facts if fact.evidence]
    statements = " ".join(found.statement for fact in supported for found in fact.evidence)
    said = _stems(sentence.text, article) - _stems(article.title, article)
    share = len(said & _stems(statements, article)) / max(len(said), 1)
    # A source may say the same in other words, so a fact that fills the sentence will do too.
    best = max(supported, key=lambda checked: checked.fact.confidence)
    if share < _MAIN_POINT and not _fills(best.fact, sentence):
        return None
    found = best.evidence[0]
    # The source is named outside the quotation, which a report often has to leave out.
    tally = f"{len(supported)} of {counted(len(facts), 'checked fact')}"
    evidence = f"Support was found for {tally}. Try {found.source}."
    # The fewer its words, the more it is like "The capital is Paris", which nobody challenges.
    confidence = best.fact.confidence * (len(said) + 1) / (len(said) + 4)
    return passage_flaw(article, "source-lead", sentence, confidence, evidence, found.statement)


def _is_definite(fact: Fact, sentence: Sentence, title: str) -> bool:
    """A source's silence on a vague remark, or on an aside, tells nothing."""
    if set(find_words(fact.arg1)).isdisjoint(find_words(title)):
        return bool(_QUANTITY.search(fact.text))
    return bool(_FIGURE.search(fact.text)) or _fills(fact, sentence)


def _fills(fact: Fact, sentence: Sentence) -> bool:
    return fact.text.count(" ") + 1 >= 0.75 * word_count(sentence)


def _stems(text: str, article: Article) -> set[str]:
    words = set(find_words(text.lower())) - stop_words(article.wiki)
    return {word[:_STEM] for word in words}
