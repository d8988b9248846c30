"""Statements that no citation covers."""

import re
from collections.abc import Iterator, Sequence

from bot.facts.model import CheckedFact, Support
from bot.flaws.article import Article, counted, length, passage_flaw
from bot.flaws.conventions import uncited_body, worked_sections
from bot.flaws.model import Flaw
from bot.flaws.need import CitationNeed
from bot.flaws.tags import kinds_stated
from bot.text.model import Sentence

_SHORTEST_STATEMENT = 8
_LEAST_NEED = 0.6
_LONG_PARAGRAPH = 40  # scored words
_SURE_FACT = 0.5
_WRONG_IF_UNMATCHED = 0.5  # as often, the source is worded otherwise or is of another year
_LONGEST_CHECKABLE_FACT = 12  # words; a longer one seldom matches anything, true or not
# Sentences that introduce, point elsewhere, define, illustrate, or name the work that they retell.
_NO_CLAIM = re.compile(
    r"\b(?:[Tt]he following|as follows|[Ii]n this (?:case|example)|(?:listed|shown|given|described"
    r"|discussed|see|table|list|figure|diagram|chart|map|section)s? (?:below|above|at (?:the )?"
    r"(?:left|right))|shown in the)\b|[=≤≥∈−]"
    r"|\b(?:[Ff]or example|example of|(?:is|are) (?:called|termed|calculated|defined))\b"
    r"|^(?:See|Note|Let|Suppose|Consider|Below|Thus|Hence|For (?:more|a list|details|further)"
    r"|In (?:his|her|their) (?:\d{4} )?(?:book|novel|essay|memoir|autobiography)"
    r"|In (?:this (?:book|treatise|work|essay|paper)|Proposition|Chapter|Book))\b"
)

Numbered = Sequence[tuple[int, Sentence]]


def uncited_flaws(article: Article, support: Support | None) -> Iterator[Flaw]:
    """For each paragraph, what external sources say of it, or else its neediest sentence."""
    checked: dict[int, list[CheckedFact]] = {}
    for fact in support.facts if support else ():
        telling = fact.evidence or fact.fact.text.count(" ") < _LONGEST_CHECKABLE_FACT
        if fact.checkable and telling and fact.fact.confidence >= _SURE_FACT:
            checked.setdefault(fact.fact.sentence, []).append(fact)
    need = CitationNeed(article)
    worked = worked_sections(article)
    for paragraph in uncited_body(article):
        sourced = [_against_sources(article, s, checked[n]) for n, s in paragraph if n in checked]
        yield from sourced
        # With no footnote anywhere, the article as a whole is what needs them.
        if not sourced and article.document.footnotes:
            yield from _neediest(article, paragraph, need, worked)


def _against_sources(article: Article, sentence: Sentence, facts: list[CheckedFact]) -> Flaw:
    supported = [fact for fact in facts if fact.evidence]
    if supported:
        best = max(supported, key=lambda checked: checked.fact.confidence)
        found = best.evidence[0]
        evidence = f"A source supports {len(supported)} of {counted(len(facts), 'checked fact')}."
        quoted = f"{found.source}: {found.statement}"
        return passage_flaw(
            article, "source-lead", sentence, best.fact.confidence, evidence, quoted
        )
    fact = max((checked.fact for checked in facts), key=lambda fact: fact.confidence)
    evidence = "A source covers this matter, and nothing in it matches the statement."
    confidence = fact.confidence * _WRONG_IF_UNMATCHED
    return passage_flaw(article, "unsupported-fact", sentence, confidence, evidence, fact.text)


def _neediest(
    article: Article, paragraph: Numbered, need: CitationNeed, worked: set[int]
) -> Iterator[Flaw]:
    first, last = paragraph[0][1], paragraph[-1][1]
    extent = "it" if first is last else f"its passage of {counted(len(paragraph), 'sentence')}"
    evidence = f"No citation covers {extent}."
    for _, sentence in paragraph:
        if sentence.tags and "uncited-passage" in kinds_stated(sentence.tags):
            yield passage_flaw(article, "uncited-passage", sentence, 0.9, evidence)
            return
    if first.in_quote or first.section in worked or _only_introduces(article, paragraph):
        return
    if not article.wiki.is_english:
        if (words := len(article.word_range(first, last))) >= _LONG_PARAGRAPH:
            confidence = 0.7 * words / (words + _LONG_PARAGRAPH / 2)
            yield passage_flaw(article, "uncited-passage", first, confidence, evidence)
        return
    scored = [(need.probability(n), s) for n, s in paragraph if _is_statement(s)]
    probability, sentence = max(scored, key=lambda pair: pair[0], default=(0.0, first))
    if probability >= _LEAST_NEED:
        yield passage_flaw(article, "uncited-passage", sentence, probability, evidence)


def _only_introduces(article: Article, paragraph: Numbered) -> bool:
    """A lone sentence that opens a section, a list or a subsection sums up what follows."""
    number, sentence = paragraph[0]
    following = article.document.sentences[number + 1 : number + 2]
    if len(paragraph) > 1 or not following:
        return False
    if following[0].section != sentence.section:
        return sentence.section in article.outline[following[0].section]
    opens_section = article.document.sentences[number - 1].section != sentence.section
    return opens_section or following[0].in_list


def _is_statement(sentence: Sentence) -> bool:
    text = sentence.text
    whole = text[0].isupper() and text.rstrip("\"”')").endswith(".")
    return whole and length(sentence) >= _SHORTEST_STATEMENT and not _NO_CLAIM.search(text)
