"""What a sentence asserts, as the terms to look for."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from bot.analysis.citations.terms import NEGATION, is_number, key_of, keys_in, split_terms
from bot.analysis.language.numbers import quantities
from bot.analysis.language.spelling import tidy

MAX_CLAIM_CHARACTERS = 2_000
# An editor's conversion, as in "5 miles (8.0 km)", is not in the source.
_BRACKETED = re.compile(r" \(([^()]{1,40})\)")


class TermKind(Enum):
    NUMBER = auto()
    NAME = auto()
    WORD = auto()
    SUBJECT = auto()  # in the article's title, which a source often takes as read


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    key: str
    kind: TermKind
    name: str  # the run of capitalised words that it belongs to, if any


def read_claim(title: str, sentence: str) -> list[Term]:
    """Each term once, in reading order."""
    subject = keys_in(title)
    written = split_terms(_without_conversions(tidy(sentence)))
    terms: dict[str, Term] = {}
    position = 0
    for capitalised, group in groupby(written, lambda text: text[0].isupper()):
        run = list(group)
        # A capital says nothing about a lone word at the start of the sentence.
        named = capitalised and (position > 0 or sum(map(bool, map(key_of, run))) > 1)
        position += len(run)
        for text in run:
            if key := key_of(text):
                kind = TermKind.SUBJECT if key in subject else _kind(text, key, named)
                terms.setdefault(key, Term(text, key, kind, " ".join(run) if named else ""))
    return list(terms.values())


def _kind(text: str, key: str, named: bool) -> TermKind:
    if is_number(key):
        return TermKind.WORD if text.lower() in ("one", "first") else TermKind.NUMBER
    return TermKind.NAME if named and key != NEGATION else TermKind.WORD


def _without_conversions(sentence: str) -> str:
    if "(" not in sentence:
        return sentence
    ends = {quantity.end for quantity in quantities(sentence) if quantity.unit}

    def keep(bracket: re.Match[str]) -> str:
        converted = bracket.start() in ends and any(each.unit for each in quantities(bracket[1]))
        return "" if converted else bracket[0]

    return _BRACKETED.sub(keep, sentence)
