"""Flaws that show in the English of a sentence: uncited quotations, and praise."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from bot.analysis.flaws.article import Article, passage_flaw
from bot.analysis.flaws.conventions import is_supposition, leads_into_a_citation, may_be_cited
from bot.analysis.flaws.lists import any_word
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted

_OPENING_MARK = r'["“](?<!\w.)'  # with the mark first, a search skips plain text quickly
_QUOTED = re.compile(rf'{_OPENING_MARK}([^"“”]+)["”]')
_SHORTEST_QUOTATION = 6
_SHORTEST_BLOCK = 15  # scored words
_ATTRIBUTION = any_word("words/attribution.txt")
# A nickname, a motto or a saying has no one speaker to cite.
_EPITHET = re.compile(
    r"(?:(?:is|are|was|were|been|often|sometimes|also|[a-z]+ly) (?:called|described as)|known as"
    r"|referred to as|nicknamed|titled|motto|slogan|phrase|proverb|the saying|such as"
    r"|expressions? (?:as|like))[,:]? (?:the |an? )?$"
)
_EPITHET_ROOM = 40  # characters before the quotation
_OPEN_QUOTATION = re.compile(rf"{_OPENING_MARK}\w.*")
_PRAISE = any_word("words/praise.txt")
# Advertisements are written in the present.
_PRESENT = re.compile(
    r"\b(?:is|are|has|have|offers?|provides?|features?|boasts?|includes?|enjoy)\b"
)
_PAST = re.compile(r"\b(?:was|were|had|became)\b|\b(?:[Hh]e|[Ss]he|[Tt]hey|who|[Ii]t) \w+ed\b")
_AS_A_VERB = re.compile(r"\b\w+ing (?=(?:the|an?|his|her|its|their|him|them|every\w*|all)\b)")
_PRAISE_IN_A_PARAGRAPH = 2  # one such word is usually fair comment, or meant literally


def quotation_flaws(article: Article) -> Iterator[Flaw]:
    """Quotations need a citation even in the lead or a plot summary."""
    yield from _block_quotations(article)
    if article.wiki.is_english:
        yield from _inline_quotations(article)


def _block_quotations(article: Article) -> Iterator[Flaw]:
    document = article.document
    runs = [list(run) for _, run in groupby(document.sentences, attrgetter("in_quote"))]
    for number, run in enumerate(runs):
        if not run[0].in_quote or len(article.word_range(run[0], run[-1])) < _SHORTEST_BLOCK:
            continue
        before = runs[number - 1][-2:] if number else []
        after = runs[number + 1][:1] if number + 1 < len(runs) else []
        beside = [sentence for sentence in before + after if sentence.section == run[0].section]
        if any(s.citations or may_be_cited(article, s) for s in run + beside):
            continue
        if not any(map(article.is_challenged, run)):
            evidence = "No citation stands in this block quotation or beside it."
            yield passage_flaw(article, "uncited-quotation", run[0], 0.7, evidence)


def _inline_quotations(article: Article) -> Iterator[Flaw]:
    sentences = article.document.sentences
    cited = None
    for number, sentence in enumerate(sentences):
        quotation = None if sentence.citations or sentence.in_quote else _quotation(sentence.text)
        if not quotation or is_supposition(sentence) or article.is_challenged(sentence):
            continue
        if cited is None:
            cited = {_gist(q) for s in sentences if s.citations for q in _QUOTED.findall(s.text)}
        if _gist(quotation) in cited:
            continue
        if not (may_be_cited(article, sentence) or leads_into_a_citation(article, number)):
            evidence = f"It quotes {counted(len(quotation.split()), 'word')} with no citation."
            confidence = 0.5 if sentence.section in article.self_sourced else 0.85
            yield passage_flaw(article, "uncited-quotation", sentence, confidence, evidence)


def _gist(quotation: str) -> str:
    """The start of a quotation: enough to know it where the article repeats it with a citation."""
    return quotation.lower().strip(".,")[:30]


def _quotation(text: str) -> str | None:
    """Words that someone is said to have used. Titles have capitals, and glosses no speaker.

    >>> _quotation('Marl said that the quay was "the best that money could buy".')
    'the best that money could buy'
    >>> _quotation('The name means "the place where two rivers meet".') is None
    True
    """
    for match in _QUOTED.finditer(text):
        if _EPITHET.search(text, max(match.start() - _EPITHET_ROOM, 0), match.start()):
            continue
        words = match[1].split()
        capitals = sum(word[0].isupper() for word in words)
        if len(words) >= _SHORTEST_QUOTATION and capitals < 0.4 * len(words):
            return match[1] if _ATTRIBUTION.search(_QUOTED.sub("", text)) else None
    return None


def without_quotations(text: str) -> str:
    return _OPEN_QUOTATION.sub("", _QUOTED.sub("", text))


def promotional_flaws(article: Article) -> Iterator[Flaw]:
    if not article.wiki.is_english:
        return
    for _, paragraph in article.paragraphs:
        opening = paragraph[0]
        if opening.in_quote or opening.section in article.self_sourced:
            continue
        # A source may bear out what it is cited for, and that is for a person to judge.
        uncited = [s for s in paragraph if not (s.citations or s.may_be_cited)]
        if not any(_PRAISE.search(sentence.text) for sentence in uncited):
            continue
        unquoted = set(_PRAISE.findall(without_quotations(" ".join(s.text for s in paragraph))))
        praising = [
            (sentence, [word for word in _praise_in(sentence.text) if word in unquoted])
            for sentence in uncited
        ]
        praise = dict.fromkeys(word for _, words in praising for word in words)
        if len(praise) >= _PRAISE_IN_A_PARAGRAPH:
            sentence, _ = max(praising, key=lambda pair: len(pair[1]))
            evidence = (
                f"Its paragraph has {len(praise)} expressions of praise, and no source for them."
            )
            confidence = len(praise) / (len(praise) + 1.5)
            kind, stretch = "promotional", [sentence for sentence, words in praising if words]
            yield passage_flaw(
                article,
                kind,
                sentence,
                confidence,
                evidence,
                excerpts=list(praise),
                stretch=stretch,
            )


def _praise_in(text: str) -> list[str]:
    """The praise that a sentence gives in its own voice, to something as it is now.

    >>> _praise_in("The inn offers stunning views.")
    ['stunning']
    >>> _praise_in("He lived in a luxurious flat."), _praise_in("She has won, amazing the crowd.")
    ([], [])
    """
    if _ATTRIBUTION.search(text) or _PAST.search(text) or not _PRESENT.search(text):
        return []
    return _PRAISE.findall(_AS_A_VERB.sub("", text))
