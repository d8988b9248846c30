"""Statements that no citation covers."""

import re
from collections.abc import Iterator, Sequence

from bot.analysis.flaws.article import Article, passage_flaw, word_count
from bot.analysis.flaws.conventions import (
    is_supposition,
    retelling_sections,
    uncited_body,
    worked_sections,
)
from bot.analysis.flaws.external import against_sources, facts_by_sentence
from bot.analysis.flaws.grounds import ground_for_challenge
from bot.analysis.flaws.kinds import kinds_stated
from bot.analysis.flaws.living import is_living_person
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.need import CitationNeed
from bot.analysis.flaws.wording import quotation_flaws
from bot.analysis.text.model import Sentence
from bot.analysis.text.plurals import counted

_SHORTEST_STATEMENT = 8
_LEAST_NEED = 0.6
_LONG_PARAGRAPH = 40  # scored words
_SHORTEST_PROSE = 7  # words to a sentence; a bibliography or verse has fewer
# Sentences that introduce, point elsewhere, define, illustrate, or name the work that they retell.
_NO_CLAIM = re.compile(
    r"\b(?:[Tt]he following|as follows|[Ii]n this (?:case|example)|(?:listed|shown|given|described"
    r"|discussed|see|table|list|figure|diagram|chart|map|section)s? (?:below|above|at (?:the )?"
    r"(?:left|right))|shown in the)\b|[=≤≥∈−]"
    r"|\b(?:[Ff]or example|example of|(?:is|are) (?:called|termed|calculated|defined))\b"
    r"|^(?:See|Note|Let|Suppose|Consider|Below|Thus|Hence|For (?:more|a list|details|further)"
    r"|In (?:his|her|their) (?:\d{4} )?(?:book|novel|essay|memoir|autobiography)"
    r"|In (?:this (?:book|treatise|work|essay|paper)|Proposition|Chapter|Book))\b"
    r"|^(?:Later i|I)n (?:the|an?|one) (?:[\w'-]+ ){0,4}(?:episode|film|movie|novel|video|story)\b"
    r"|\b[Ff]or instance\b|\(see\b"
)

Numbered = Sequence[tuple[int, Sentence]]


def uncited_flaws(article: Article) -> Iterator[Flaw]:
    """Uncited quotations, and the other statements that need a citation."""
    quotations = list(quotation_flaws(article))
    yield from quotations
    quoting = {flaw.passage for flaw in quotations}
    yield from (flaw for flaw in _statements(article) if flaw.passage not in quoting)


def _statements(article: Article) -> Iterator[Flaw]:
    """For each paragraph, what external sources say of it, or else its neediest sentence."""
    checked = facts_by_sentence(article.support)
    need = CitationNeed(article)
    exempt = worked_sections(article) | retelling_sections(article)
    living = is_living_person(article)
    for paragraph in uncited_body(article):
        compared = (against_sources(article, s, checked[n]) for n, s in paragraph if n in checked)
        sourced = list(filter(None, compared))
        yield from sourced
        # With no footnote anywhere, the article as a whole is what needs them.
        if not sourced and article.document.footnotes:
            yield from _neediest(article, paragraph, need, exempt, living)


def _neediest(
    article: Article, paragraph: Numbered, need: CitationNeed, exempt: set[int], living: bool
) -> Iterator[Flaw]:
    first, last = paragraph[0][1], paragraph[-1][1]
    extent = "it" if first is last else f"its passage of {counted(len(paragraph), 'sentence')}"
    evidence = f"No citation covers {extent}."
    for _, sentence in paragraph:
        if sentence.tags and "uncited-passage" in kinds_stated(sentence.tags):
            yield passage_flaw(article, "uncited-passage", sentence, 0.9, evidence)
            return
    if first.in_quote or first.section in exempt or _only_introduces(article, paragraph):
        return
    if not article.wiki.is_english:
        words = len(article.word_range(first, last))
        prose = sum(word_count(s) for _, s in paragraph) >= _SHORTEST_PROSE * len(paragraph)
        if prose and words >= _LONG_PARAGRAPH:
            confidence = 0.7 * words / (words + _LONG_PARAGRAPH / 2)
            yield passage_flaw(article, "uncited-passage", first, confidence, evidence)
        return
    scored = [(need.probability(n), s) for n, s in paragraph if _is_statement(s)]
    for probability, sentence in sorted(scored, key=lambda pair: -pair[0]):
        if probability < _LEAST_NEED:
            return
        if ground := ground_for_challenge(sentence.text, [s for _, s in paragraph], living):
            evidence = f"It {ground}. {evidence}"
            yield passage_flaw(article, "uncited-passage", sentence, probability, evidence)
            return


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
    if text.count('"') % 2:
        return False  # the start or the end of a longer quotation
    claims = not (_NO_CLAIM.search(text) or is_supposition(sentence))
    return whole and word_count(sentence) >= _SHORTEST_STATEMENT and claims
