"""Statements that no citation covers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bot.analysis.flaws.article import Article, passage_flaw, words_in
from bot.analysis.flaws.conventions import (
    is_supposition,
    retelling_sections,
    uncited_body,
    worked_sections,
)
from bot.analysis.flaws.external import against_sources, facts_by_sentence
from bot.analysis.flaws.grounds import ground_for_challenge
from bot.analysis.flaws.living import is_living_person
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.need import CitationNeed
from bot.analysis.flaws.wording import quotation_flaws
from bot.analysis.text.model import Document, Sentence

_SHORTEST_STATEMENT = 8
_LEAST_NEED = 0.6
_LONG_PARAGRAPH = 40  # scored words
_SHORTEST_PROSE = 7  # words to a sentence; a bibliography or verse has fewer
# Sentences that introduce, point elsewhere, define, illustrate, or name the work that they retell.
_NO_CLAIM = re.compile(
    r"\b(?:[Tt]he following|as follows|[Ii]n this (?:case|example)|(?:listed|shown|given|described"
    r"|discussed|see|table|list|figure|diagram|chart|map|section)s? (?:below|above|at (?:the )?"
    r"(?:left|right))|shown in the|[Ff]or (?:example|instance)|example of"
    r"|(?:is|are) (?:called|termed|calculated|defined))\b"
)
_NO_CLAIM_SIGN = re.compile(r"[=≤≥∈−(](?:(?<!\()|see\b)")
_NO_CLAIM_OPENING = re.compile(
    r"(?:See|Note|Let|Suppose|Consider|Below|Thus|Hence|For (?:more|a list|details|further)"
    r"|In (?:his|her|their) (?:\d{4} )?(?:book|novel|essay|memoir|autobiography)"
    r"|In (?:this (?:book|treatise|work|essay|paper)|Proposition|Chapter|Book))\b"
    r"|(?:Later i|I)n (?:the|an?|one) (?:[\w'-]+ ){0,4}(?:episode|film|movie|novel|video|story)\b"
)

Numbered = Sequence[tuple[int, Sentence]]


def uncited_flaws(article: Article) -> Iterator[Flaw]:
    """Uncited quotations, and the other statements that need a citation.

    What an editor has tagged "citation needed" is left to `tag_flaws`.
    """
    quotations = list(quotation_flaws(article))
    yield from quotations
    quoting = {flaw.passage for flaw in quotations}
    checked = facts_by_sentence(article.support)
    judge = _PassageJudge(article)
    for paragraph in uncited_body(article):
        compared = (against_sources(article, s, checked[n]) for n, s in paragraph if n in checked)
        flaws = list(filter(None, compared)) or filter(None, [judge.flaw(paragraph)])
        yield from (flaw for flaw in flaws if flaw.passage not in quoting)


def count_uncited_sentences(document: Document) -> tuple[int, ...]:
    """For each section, whether they need a citation or not."""
    counts = Counter(sentence.section for sentence in document.sentences if not sentence.citations)
    return tuple(counts[number] for number in range(len(document.sections)))


class _PassageJudge:
    def __init__(self, article: Article) -> None:
        self._article = article
        self._need = CitationNeed(article)
        self._exempt = worked_sections(article) | retelling_sections(article)
        self._living = is_living_person(article)

    def flaw(self, paragraph: Numbered) -> Flaw | None:
        article, stretch = self._article, [sentence for _, sentence in paragraph]
        first = stretch[0]
        # With no footnote anywhere, the article as a whole is what needs them.
        if not article.document.footnotes or any(map(article.is_challenged, stretch)):
            return None
        if first.in_quote or first.section in self._exempt or _only_introduces(article, paragraph):
            return None
        chosen = self._neediest(paragraph) if article.wiki.is_english else self._if_long(stretch)
        if chosen is None:
            return None
        sentence, confidence, reason = chosen
        if len(stretch) == 1:
            subject, extent = "It", "it"
        else:
            subject = f"Sentence {article.places.sentence_number(sentence)}"
            extent = f"this passage of {len(stretch):,} sentences"
        evidence = f"{subject} {reason}. " * bool(reason) + f"No citation covers {extent}."
        kind = "uncited-passage"
        return passage_flaw(article, kind, sentence, confidence, evidence, stretch=stretch)

    def _neediest(self, paragraph: Numbered) -> tuple[Sentence, float, str] | None:
        """The model says whether the passage would be tagged, and the wording what to quote."""
        stretch = [sentence for _, sentence in paragraph]
        grounded = [
            (ground, number, sentence)
            for number, sentence in paragraph
            if _is_statement(sentence)
            if (ground := ground_for_challenge(sentence.text, stretch, self._living))
        ]
        judged = {number for _, number, _ in grounded}
        # Editors tag the end of a passage, wherever in it the claim that they doubt stands.
        if any(ground.is_grave for ground, _, _ in grounded) and _is_statement(stretch[-1]):
            judged.add(paragraph[-1][0])
        need = max(map(self._need.probability, judged), default=0)
        if need < _LEAST_NEED:
            return None
        ground, _, sentence = max(
            grounded, key=lambda found: (found[0].gravity, self._need.by_wording(found[1]))
        )
        return sentence, need, ground.reason

    def _if_long(self, stretch: Sequence[Sentence]) -> tuple[Sentence, float, str] | None:
        """In another language only length can be judged, and which sentence has most figures."""
        words = len(self._article.word_range(stretch[0], stretch[-1]))
        if words < _LONG_PARAGRAPH or words_in(stretch) < _SHORTEST_PROSE * len(stretch):
            return None
        sentence = max(stretch, key=lambda sentence: sum(map(str.isdigit, sentence.text)))
        return sentence, 0.7 * words / (words + _LONG_PARAGRAPH / 2), ""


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
    if not whole or sentence.word_count < _SHORTEST_STATEMENT:
        return False
    no_claim = _NO_CLAIM_OPENING.match(text) or _NO_CLAIM_SIGN.search(text)
    return not (no_claim or _NO_CLAIM.search(text) or is_supposition(sentence))
