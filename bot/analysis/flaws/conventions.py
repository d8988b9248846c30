"""Where Wikipedia's conventions ask for no footnote."""

import re
from bisect import bisect_right
from functools import lru_cache

from bot.analysis.flaws.article import Article
from bot.analysis.flaws.lists import any_word, whole_names
from bot.analysis.language.dates import MONTHS
from bot.analysis.text.model import Sentence

# A citation in brackets, as in "(Smith 1999, p. 4)", or a source named with its date.
_BRACKETED_CITATION = re.compile(
    rf"\((?:see |e\.g\.,? |cf\. )?(?!(?:{'|'.join(MONTHS)})\b)"
    r"[A-Z][^\W\dA-Z]+(?:,? (?:and|&) [A-Z][a-z]+| et al\.?)?,? "
    r"(?:1[6-9]|20)\d\d[a-z]?[,:;)]|\b(?:pp?|vol|ch)\. ?\d|\b[A-Z][a-z]+\.? \d{1,3}:\d{1,3}\b"
    r"|\((?:1[6-9]|20)\d\d[a-z]?: ?\d|\([A-Z][\w ]{2,30},? (?:[IVX]+|\d+)\.\d+[,.)]"
)
_AFTER_QUOTATION = re.compile(r'["”]\.? \((?:[A-Z][^()]{2,40} \d{1,4}\)|["“][A-Z])')
_OTHER_MARK = re.compile(r"<ref[ >]|\[https?:|\{\{(?:[Ee]fn|[Rr]ef[n |]|#tag:ref|[Hh]arv|[Bb]ible)")
_MARK_ROOM, _BRACKET_ROOM = 12, 50  # how far past the sentence's end each may reach
_FORMULAS = re.compile(r"<math[ >]"), re.compile(r"\{\{[Mm](?:ath|var)\|")  # quicker apart
_EXAMPLES = any_word("headings/worked.txt")
_SUPPOSITION = re.compile(r"^(?:If|So|Therefore|Imagine)\b|\bsomeone says\b")
_RETELLING = any_word("headings/retelling.txt", re.IGNORECASE)
_FICTION_CATEGORY = whole_names("categories/fictional.txt")
_FICTION_TEMPLATE = whole_names("templates/fictional.txt")
_REAL_WORLD = whole_names("headings/real-world.txt")


@lru_cache(1)
def uncited_body(article: Article) -> list[list[tuple[int, Sentence]]]:
    """By paragraph, the numbered sentences that no citation covers and that should have one."""
    stretches = []
    for first, sentences in article.paragraphs:
        opening = sentences[0]
        if not opening.section or opening.in_list or opening.section in article.self_sourced:
            continue
        uncited = [(n, s) for n, s in enumerate(sentences, first) if not s.citations]
        if not uncited or leads_into_a_citation(article, uncited[-1][0]):
            continue
        if not any(may_be_cited(article, sentence) for _, sentence in uncited):
            stretches.append(uncited)
    return stretches


def leads_into_a_citation(article: Article, number: int) -> bool:
    """The footnote of a quotation or a list serves the words that introduce it."""
    sentences = article.document.sentences
    sentence = sentences[number]
    for following in range(number + 1, len(sentences)):
        item = sentences[following]
        introduced = item.in_quote or (item.in_list and sentence.text.endswith(":"))
        if sentence.in_quote or sentence.in_list or not introduced:
            break
        if item.citations:
            return item.section == sentence.section
    return False


def may_be_cited(article: Article, sentence: Sentence) -> bool:
    """Whether a sentence may name its source in a template, brackets, a link or a note."""
    text, end = article.document.wikitext, sentence.end
    return bool(
        sentence.may_be_cited
        or _OTHER_MARK.search(text, sentence.start, end + _MARK_ROOM)
        or _BRACKETED_CITATION.search(sentence.text)
        or _AFTER_QUOTATION.search(text, sentence.start, end + _BRACKET_ROOM)
    )


def is_supposition(sentence: Sentence) -> bool:
    """Whether a sentence is an invented case or a step of reasoning, which nobody has published."""
    return _SUPPOSITION.search(sentence.text) is not None


@lru_cache(1)
def worked_sections(article: Article) -> set[int]:
    """Derivations and examples, which a reader can check (Scientific citation guidelines)."""
    sections = article.document.sections
    starts = [section.start for section in sections]
    formulas = (found for kind in _FORMULAS for found in kind.finditer(article.document.wikitext))
    return {bisect_right(starts, formula.start()) - 1 for formula in formulas} | {
        number for number, section in enumerate(sections) if _EXAMPLES.search(section.title)
    }


@lru_cache(1)
def retelling_sections(article: Article) -> set[int]:
    """The sections that describe what a work shows. On a fictional subject, nearly all do."""
    document = article.document
    titles = [section.title for section in document.sections]
    fictional = any(map(_FICTION_CATEGORY.match, document.categories)) or any(
        _FICTION_TEMPLATE.match(template.name) for template in document.templates
    )
    return {
        number
        for number, path in enumerate(article.outline)
        if any(_RETELLING.search(titles[n]) for n in path)
        or (fictional and not any(_REAL_WORLD.match(titles[n]) for n in path))
    }
