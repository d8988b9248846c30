"""How much an uncited sentence is like those that editors tag "citation needed"."""

import math
import re
from collections import Counter
from functools import cached_property

from bot.analysis.flaws.article import Article
from bot.analysis.logistic import Features, load_logistic

MODEL = "citation-need"
_TERM = re.compile("[a-z]+")


class CitationNeed:
    """Scores the sentences of one article, sharing what is known of their surroundings."""

    def __init__(self, article: Article) -> None:
        self._article = article
        self._sentences = article.document.sentences

    def probability(self, number: int) -> float:
        """The chance that, of two uncited sentences of which one is tagged, it is this one."""
        return load_logistic(MODEL).probability(self.features(number))

    def by_wording(self, number: int) -> float:
        """That chance without the place, since editors tag the end of whatever they doubt."""
        sentence = self._sentences[number]
        terms = set(_TERM.findall(sentence.text.lower()))
        return load_logistic(MODEL).probability(Features(_wording(sentence.text), terms))

    def features(self, number: int) -> Features:
        sentence = self._sentences[number]
        terms = set(_TERM.findall(sentence.text.lower()))
        terms.update(self._heading_terms[sentence.section])
        return Features(self._place(number) | _wording(sentence.text), terms)

    def _place(self, number: int) -> dict[str, float]:
        sentences = self._sentences
        sentence = sentences[number]
        first, size, references = self._paragraphs[sentence.paragraph]
        before, after = number - first, first + size - 1 - number
        follows_reference = before > 0 and sentences[number - 1].own_reference
        in_section, covered_in_section = self._sections[sentence.section]
        following = sentences[number + 1].section if number + 1 < len(sentences) else None
        return {
            "last": not after,
            "first": not before,
            "alone": size == 1,
            "sentences before": math.log1p(before),
            "sentences after": math.log1p(after),
            "covered": bool(sentence.citations),
            "follows a reference": follows_reference,
            "trails a reference": follows_reference and not after,
            "precedes a reference": after > 0 and sentences[number + 1].own_reference,
            "paragraph's references": references / size,
            "section's sentences": math.log1p(in_section),
            "section's cover": covered_in_section / in_section,
            "ends its section": following != sentence.section,
            "opens its section": number == 0 or sentences[number - 1].section != sentence.section,
            "opens the article": number == 0,
            "place": number / len(sentences),
            "log place": math.log1p(number),
            "lead": sentence.section == 0,
            "list": sentence.in_list,
            "ends a list item": sentence.in_list and not after,
            "block quotation": sentence.in_quote,
            "self-sourced": sentence.section in self._article.self_sourced,
            "markup": math.log1p((sentence.end - sentence.start) / len(sentence.text)),
        }

    @cached_property
    def _paragraphs(self) -> dict[int, tuple[int, int, int]]:
        return {
            group[0].paragraph: (first, len(group), sum(s.own_reference for s in group))
            for first, group in self._article.paragraphs
        }

    @cached_property
    def _sections(self) -> dict[int, tuple[int, int]]:
        sizes = Counter(sentence.section for sentence in self._sentences)
        covered = Counter(sentence.section for sentence in self._sentences if sentence.citations)
        return {section: (size, covered[section]) for section, size in sizes.items()}

    @cached_property
    def _heading_terms(self) -> list[list[str]]:
        own = [heading_terms(section.title) for section in self._article.document.sections]
        return [[term for n in path for term in own[n]] for path in self._article.outline]


def heading_terms(title: str) -> list[str]:
    return ["=" + term for term in _TERM.findall(title.lower())]


def _wording(text: str) -> dict[str, float]:
    words = text.split()
    initials = "".join([word[0] for word in words])
    return {
        "words": math.log1p(len(words)),
        "fragment": len(words) < 6,
        "figures": sum(map(str.isdigit, initials)) / len(words),
        "names": sum(map(str.isupper, initials)) / len(words),
        "quotation marks": '"' in text,
        "brackets": "(" in text,
        "commas": text.count(",") / len(words),
        "word length": math.log1p(len(text) / len(words)),
        "full stop": text[-1] in '."',
        "colon": text[-1] == ":",
    }
