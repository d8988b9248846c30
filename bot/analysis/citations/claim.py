"""What a sentence asserts: the terms to look for, and who does what.

>>> claim = read_claim("Acme", "Acme bought Brandt in 2004.")
>>> [(term.text, term.kind.name) for term in claim.terms]
[('Acme', 'TOPIC'), ('bought', 'WORD'), ('Brandt', 'NAME'), ('2004', 'FIGURE')]
>>> claim.subject, claim.action
(('acm',), 'buy')
"""

import math
from dataclasses import dataclass
from enum import Enum
from itertools import dropwhile, takewhile

from bot.analysis.citations.tokens import WORD, Token, name_runs, read_tokens, without_dots
from bot.analysis.citations.vocabulary import key_of
from bot.analysis.language.chunks import chunk, without_brackets
from bot.analysis.language.clauses import ClauseRole, find_clauses
from bot.analysis.language.model import Figure

MAX_CLAIM_CHARACTERS = 2_000
_PERSONAL = ("he", "she", "his", "her")


class TermKind(Enum):
    """The value of each kind is its weight."""

    FIGURE = 2.0
    NAME = 1.5
    WORD = 1.0
    TOPIC = 0.5  # in the article's title, which a source often takes as read


@dataclass(frozen=True, slots=True)
class Term:
    token: Token
    kind: TermKind
    name: str  # the run of capitalised words that it belongs to, if any

    @property
    def text(self) -> str:
        return self.token.text

    @property
    def weight(self) -> float:
        """A name of many words, or a date of two figures, is not many things."""
        parts = (self.name or self.text).count(" ") + 1
        is_date = self.token.figure is not None and self.token.figure.is_time
        return self.kind.value / math.sqrt(parts if self.name or is_date else 1)


@dataclass(frozen=True, slots=True)
class Claim:
    tokens: tuple[Token, ...]
    terms: tuple[Term, ...]  # each word once, and each figure
    topic: frozenset[str]  # the keys of the article's title
    subject: tuple[str, ...]  # the keys of the name that it is about, if it is about a name
    action: str  # the key of its main verb, unless that is "is", "has" or the like
    actor: tuple[str, ...]  # the keys of its whole subject, whether that is a name or not

    @property
    def keys(self) -> set[str]:
        return {token.key for token in self.tokens if token.key}

    @property
    def object(self) -> list[Token]:
        """The words that follow the action, as far as the next small word."""
        after = list(dropwhile(lambda token: token.key != self.action, self.tokens))[1:]
        phrase = [*after[:1], *takewhile(lambda token: not token.before, after[1:])]
        return [token for token in phrase if token.key and self.action]

    @property
    def figures(self) -> list[Figure]:
        return [token.figure for token in self.tokens if token.figure]

    def is_name(self, token: Token) -> bool:
        return any(term.name and term.token.key == token.key for term in self.terms)


def read_claim(title: str, sentence: str) -> Claim:
    topic = frozenset(_keys(title))
    tokens = _without_conversions(read_tokens(sentence))
    terms: dict[str | Figure, Term] = {}
    for name, run in name_runs(tokens):
        for token in run:
            kind = TermKind.TOPIC if token.key in topic else _kind(token, name)
            terms.setdefault(token.figure or token.key, Term(token, kind, name))
    names = {term.token.key for term in terms.values() if term.name}
    subject, verb = _main_clause(sentence)
    if subject.lower().startswith(_PERSONAL) and subject.lower().split()[0] in _PERSONAL:
        named = _keys(title.partition(" (")[0])
    else:
        named = [key for key in _keys(subject) if key in names or key in topic]
    if named and topic.issuperset(named):
        named = _keys(title.partition(" (")[0]) or named
    action = next((key for key in reversed(_keys(verb)) if key in terms), "")
    return Claim(
        tuple(tokens),
        tuple(terms.values()),
        topic,
        tuple(named),
        action,
        tuple(named or _keys(subject)),
    )


def _keys(text: str) -> list[str]:
    return [key for word in WORD.findall(without_dots(text)) if (key := key_of(word))]


def _kind(token: Token, name: str) -> TermKind:
    if token.figure:
        return TermKind.WORD if token.text.lower() in ("first", "one") else TermKind.FIGURE
    return TermKind.NAME if name else TermKind.WORD


def _main_clause(sentence: str) -> tuple[str, str]:
    """The words of the subject, and of the verb."""
    chunks = chunk(without_brackets(sentence))
    clause = next((each for each in find_clauses(chunks) if each.role is ClauseRole.MAIN), None)
    return (chunks.text(*clause.subject), chunks.word(clause.verb)) if clause else ("", "")


def _without_conversions(tokens: list[Token]) -> list[Token]:
    """An editor's conversion, as in "5 miles (8.0 km)", is not in the source."""
    kept: list[Token] = []
    measure = ""
    for token in tokens:
        figure = token.figure
        converts = figure and figure.unit.measure == measure and token.before in (("(",), (";",))
        if not converts:
            kept.append(token)
        measure = figure.unit.measure if figure and figure.unit.code and not figure.is_time else ""
    return kept
