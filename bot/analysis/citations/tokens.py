"""A sentence as the words and figures that carry its meaning.

>>> [(t.key, t.before, t.denied) for t in read_tokens("It was not built by Orla in 1887.")]
[('build', ('it', 'was', 'not'), True), ('orla', ('by',), False), ('', ('in',), False)]
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.analysis.citations.vocabulary import DENIALS, key_of
from bot.analysis.language.figures import find_figures
from bot.analysis.language.model import Figure
from bot.analysis.language.negation import plain_negations
from bot.analysis.language.spelling import tidy
from bot.analysis.language.tagging import is_name

WORD = re.compile(r"\w+")
_PIECE = re.compile(r"\w+|[,;:()]")
_PAUSES = {",": 0.5, "(": 0.5, ")": 0.5, ":": 0.0, ";": 3.0, "and": 1.0, "but": 2.0, "while": 2.0}
_DOTTED = re.compile(r"[A-Z](?<!\w.)\.(?:[A-Z]\.){1,5}")
_THOUSANDS_GAP = re.compile(r" (?<=\d )(?<!\d{4} )(?=\d{3}\b)")


class Token(NamedTuple):
    text: str
    key: str  # empty for a figure
    place: float  # counted in tokens, with more across a pause
    before: tuple[str, ...]  # the small words and stops since the last token, in lower case
    figure: Figure | None = None

    @property
    def denied(self) -> bool:
        clause = self.before[self.before.index(",") :] if "," in self.before else self.before
        return not DENIALS.isdisjoint(clause)

    @property
    def is_capitalised(self) -> bool:
        return self.figure is None and self.text[0].isupper()


def without_dots(text: str) -> str:
    """The text with "U.S." as "US"."""
    return _DOTTED.sub(lambda letters: letters[0].replace(".", "") + " ", text)


def plain_text(sentence: str) -> str:
    return _THOUSANDS_GAP.sub(",", plain_negations(without_dots(tidy(sentence))))


def read_tokens(sentence: str) -> list[Token]:
    text = plain_text(sentence)
    return tokens_around(text, find_figures(text))


def tokens_around(text: str, figures: list[Figure]) -> list[Token]:
    """The tokens of a plain text whose figures have been found."""
    tokens: list[Token] = []
    before: list[str] = []
    place = 0.0
    for piece in _pieces(text, figures):
        if isinstance(piece, Figure):
            # The day and the year of one date stand in one place.
            same_date = tokens and tokens[-1].figure and tokens[-1].figure.start == piece.start
            place += not same_date
            tokens.append(Token(piece.text, "", place, tuple(before), piece))
        elif key := piece not in _PAUSES and key_of(piece):
            place += 1
            tokens.append(Token(piece, key, place, tuple(before)))
        else:
            place += _PAUSES.get(piece, 0.0)
            before.append(piece.lower())
            continue
        before = []
    return tokens


def name_runs(tokens: list[Token]) -> list[tuple[str, list[Token]]]:
    """The tokens in runs, each with the name that it spells or an empty string."""
    runs: list[tuple[str, list[Token]]] = []
    for capitalised, group in groupby(tokens, lambda token: token.is_capitalised):
        parts: list[list[Token]] = []
        for token in group:
            if not parts or token.before not in ((), ("of",), ("of", "the"), ("for",)):
                parts.append([])
            parts[-1].append(token)
        for part in parts:
            opens = part[0] is tokens[0] and not part[0].before and len(part) == 1
            named = capitalised and (not opens or is_name(part[0].text))
            runs.append((" ".join(token.text for token in part) if named else "", part))
    return runs


def _pieces(text: str, figures: list[Figure]) -> Iterator[str | Figure]:
    position = 0
    for figure in figures:
        yield from _PIECE.findall(text, position, figure.start)
        yield figure
        position = max(position, figure.end)
    yield from _PIECE.findall(text, position)
