"""A source's text, read once for all the sentences that cite it."""

import re
import string
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from bot.analysis.citations.claim import Term, TermKind
from bot.analysis.citations.concordance import Concordance
from bot.analysis.citations.terms import is_number, key_of, keys_in
from bot.analysis.citations.vocabulary import ALIKE
from bot.analysis.language.dates import MONTHS
from bot.analysis.language.numbers import normalise_numbers, quantities
from bot.analysis.language.spelling import tidy
from bot.analysis.text.sentences import split_sentences

_LONGEST = 600  # or a page with no full stops would be one passage that has it all
_PASSAGE = re.compile(rf"\S.{{0,{_LONGEST - 1}}}(?!\S)|\S{{{_LONGEST}}}")
_MIN_ROOT, _MAX_ENDING = 5, 3
_INNER_STOP = re.compile(r"[.!?]\W{0,3} \S")
_THOUSANDS_GAP = re.compile(r" (?<=\d )(?<!\d{4} )(?=\d{3}\b)")
_COMPOUND_NUMBERS = [  # several patterns, because one that starts with a literal is found faster
    re.compile(pattern)
    for pattern in (
        r"[-–/](?<=\d{4}.)\d\d\b",
        "illion",
        r"bn\b",
        "thousand",
        "hundred",
        "ty-[efnost]",
        *(rf"[{sign}] ?[\d.,]++[kmbt]" for sign in "$£€"),
        _THOUSANDS_GAP.pattern,
    )
]
_CAPITALISED_RUN = re.compile(
    r"[A-Z](?<!\w.)\w{1,30}+(?: (?:(?:of|and|for|the) ){0,2}[A-Z]\w{1,30}+){1,6}"
)


def _paraphrases() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = defaultdict(set)
    for words in ALIKE:
        for word in words:
            alike[key_of(word)].update(map(key_of, words))
    return dict(alike)


_PARAPHRASES = _paraphrases()


class Passages:
    """Each look-up gives indexes of `texts`. Costly readings are made only when one fails."""

    def __init__(self, text: str) -> None:
        # Split first, because normalising is quadratic in a run of accents.
        self.texts = [each if each.isascii() else tidy(each) for each in _split(text)]
        self._words = Concordance(self.texts)

    def stating(self, term: Term) -> set[int]:
        """The passages that hold the term, perhaps inflected, rounded or abbreviated."""
        if places := self._words.holding([term.key]):
            return places
        if term.kind is TermKind.NUMBER or term.text in MONTHS:
            keys = {term.key, *self._rounding_to(term)}
            return self._words.holding(keys).union(*(self._compounds.get(key, ()) for key in keys))
        return self._words.holding(self._derived_forms(term.key)) or self._abbreviations(term)

    def paraphrasing(self, term: Term) -> set[int]:
        return self._words.holding(
            _PARAPHRASES.get(term.key, ()) if term.kind is TermKind.WORD else ()
        )

    def _derived_forms(self, key: str) -> set[str]:
        """What the stemmer leaves apart, such as Libya and Libyan."""
        if len(key) < _MIN_ROOT or not key.isalpha():
            return set()
        return {
            other
            for other in self._words.beginning(key[:_MIN_ROOT])
            if (other.startswith(key) or key.startswith(other))
            and len(other) >= _MIN_ROOT
            and abs(len(other) - len(key)) <= _MAX_ENDING
        }

    def _rounding_to(self, term: Term) -> set[str]:
        """Exact figures for a rounded one: 7,123,456 for "7.1 million"."""
        amounts = quantities(term.text)
        if not amounts:
            return set()
        value, reach = float(abs(amounts[0].value)), float(amounts[0].step) / 2
        start = bisect_left(self._numbers, (value - reach, ""))
        end = bisect_left(self._numbers, (value + reach, ""))
        return {key for _, key in self._numbers[start:end]}

    def _abbreviations(self, term: Term) -> set[int]:
        """Initials for a name that is written out, or the reverse."""
        is_short = term.text.isupper()
        initials = term.text if is_short else _initials(term.name)
        if len(initials) < 2:
            return set()
        dotted = re.compile(re.escape(".".join(initials.lower())))
        plain = self._words.beginning(initials.lower()).get(key_of(initials.lower()), ())
        places = {at for at in plain if initials in self.texts[at]}
        places |= self._words.containing(dotted)
        return places or (self._initials.get(initials, set()) if is_short else set())

    @cached_property
    def _compounds(self) -> dict[str, set[int]]:
        """Numbers and dates of several tokens, such as "3.5 billion", "12 500" or "1821-07-28"."""
        places = set().union(*map(self._words.containing, _COMPOUND_NUMBERS))
        joined = ((at, _THOUSANDS_GAP.sub(",", self.texts[at])) for at in places)
        return _index((at, keys_in(normalise_numbers(text))) for at, text in joined)

    @cached_property
    def _numbers(self) -> list[tuple[float, str]]:
        keys = set(self._compounds).union(*map(self._words.beginning, string.digits))
        return sorted((float(key), key) for key in keys if is_number(key))

    @cached_property
    def _initials(self) -> dict[str, set[int]]:
        return _index(enumerate(map(_initials, _CAPITALISED_RUN.findall(t)) for t in self.texts))


def _index(keys_by_passage: Iterable[tuple[int, Iterable[str]]]) -> dict[str, set[int]]:
    places = defaultdict(set)
    for place, keys in keys_by_passage:
        for key in keys:
            places[key].add(place)
    return places


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isupper() and key_of(word))


def _split(text: str) -> list[str]:
    passages = []
    for line in filter(None, map(str.strip, text.splitlines())):
        passages += split_sentences(line) if _INNER_STOP.search(line) else [line]
    if max(map(len, passages), default=0) <= _LONGEST:
        return passages
    return [part for passage in passages for part in _PASSAGE.findall(passage)]
