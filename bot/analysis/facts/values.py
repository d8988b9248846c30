"""A fact about an article's subject, read as one value for one attribute.

>>> from bot.analysis.facts.reading import read
>>> fact = Statement("Orvia", "had", "a population of 7.3 million", "in 2011")
>>> value = read_value(fact, read(fact, "Orvia"))
>>> set(value.attribute), value.text, value.year, value.plain
({'popul'}, '7.3 million', 2011, True)
"""

import re
from typing import NamedTuple

from bot.analysis.data import read_list
from bot.analysis.facts.model import Fact, Statement
from bot.analysis.facts.reading import NormalisedFact
from bot.analysis.facts.terms import is_number, phrase
from bot.analysis.language.figures import find_figures
from bot.analysis.language.hedges import find_hedge
from bot.analysis.language.model import YEAR, Figure

# Other verbs, such as "incorporated", "launched" or "closed", may or may not be the same event.
_EVENT = re.compile(
    r"(?:was |were )?(?:born|died|founded|established|formed|created|built"
    r"|dissolved|abolished|disbanded|demolished) (?:in|on|at|by|to)",
    re.IGNORECASE,
)
_AFTER_A_DATE = re.compile(r"$|,? (?:in|on|at|by|to|from|with|aged)\b")
_IN_PART = re.compile(r"\b(?:as|who|which|that|legend|tradition|Old Style|O\.S\.)(?!\w)|\bre-")
_MEASURING = re.compile(r"(?:is|are|was|were|has|have|had|covers?)(?: an? \w+ of)?")
_REMARKS = re.compile(r"\([^()]*\)|\b(?:in|as of) \d{4}|\b(?:people|inhabitants)\b")
_PAST = re.compile(r"(?:was|were|had)\b")
_OF_A_COUNT = frozenset(phrase("according to the United States national census").terms)
_SINGLE_VALUED = {frozenset(phrase(each).terms) for each in read_list("words/single-valued.txt")}


class Value(NamedTuple):
    attribute: frozenset[str]
    text: str
    figures: tuple[Figure, ...] = ()  # an amount, or the parts of a date; none for a name
    year: int | None = None  # for which an amount is given
    plain: bool = True  # nothing in the wording makes it doubtful, or true of only a part
    past: bool = False

    @property
    def is_date(self) -> bool:
        return bool(self.figures) and self.figures[0].is_time


def read_value(said: Fact | Statement, reading: NormalisedFact) -> Value | None:
    topic = frozenset(reading.topic.terms)
    if reading.negated or not topic:
        return None
    words = frozenset(term for term in reading.core - topic if not is_number(term))
    text = f"{said.arg2} {said.context}".rstrip()
    figures = find_figures(text)
    amounts = [figure for figure in figures if not figure.is_time]
    if not figures:
        return _name(said, reading, words)
    if not topic.issubset(reading.arg1.terms):
        return None
    if len(amounts) == 1 and amounts[0].start < len(said.arg2):
        return _amount(said, words, amounts[0], figures)
    if amounts or len({figure.start for figure in figures}) > 1:
        return None
    if _EVENT.fullmatch(said.relation):
        words = frozenset(reading.arg1.terms + reading.relation.terms) - topic
    date = figures[0]
    before = f"{said.relation} {text[: date.start]}"
    dates_it = before.endswith((" in ", " on ")) and _AFTER_A_DATE.match(text, date.end)
    doubted = find_hedge(f"{said.relation} {text}") or _IN_PART.search(f"{said.relation} {text}")
    exact = figures[-1].unit is YEAR and figures[-1].low == figures[-1].high
    return Value(words, date.text, tuple(figures), plain=bool(dates_it and exact and not doubted))


def source_value(statement: Statement, reading: NormalisedFact) -> Value | None:
    """A table's row has no grammar to judge it by, and may add a remark after its value."""
    value = read_value(statement, reading)
    if value is None or statement.topic:
        return value
    if value.figures and not value.figures[0].start:
        plain = not _REMARKS.sub("", statement.arg2[len(value.text) :]).strip(" .,")
        own = frozenset(reading.relation.terms).difference(reading.topic.terms)
        return value._replace(attribute=own, plain=plain, past=False)
    return value._replace(plain=value.plain or not value.figures)


def _amount(
    said: Fact | Statement, words: frozenset[str], amount: Figure, figures: list[Figure]
) -> Value | None:
    years = {int(each.high) for each in figures + find_figures(said.arg1) if each.unit is YEAR}
    if len(years) > 1:
        return None
    # "Per square mile", "in its urban area", "on average": the figure is of something else.
    rest = set(phrase(said.context).terms) - _OF_A_COUNT
    doubted = find_hedge(said.text.replace(amount.text, ""))
    plain = _MEASURING.fullmatch(said.relation) and all(map(is_number, rest)) and not doubted
    past = bool(_PAST.match(said.relation))
    return Value(words, amount.text, (amount,), min(years, default=None), bool(plain), past)


def _name(said: Fact | Statement, reading: NormalisedFact, words: frozenset[str]) -> Value | None:
    """'Peru's capital is Lima', 'Lima is the capital of Peru' or 'Peru | capital | Lima'."""
    for text, named, other in (
        (said.arg2, reading.arg2, reading.arg1),
        (said.arg1, reading.arg1, reading.arg2),
    ):
        attribute = words - named.names
        of_topic = set(other.terms).issuperset(reading.topic.terms)
        if named.names and attribute in _SINGLE_VALUED and of_topic:
            return Value(attribute, text, plain=said.relation == "is" and not said.context)
    return None
