"""A source's text, indexed once for all the sentences that cite it."""

import re
import textwrap
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from bot.claims.claim import Kind, Term
from bot.claims.terms import TOKEN, is_number, key_of, keys_in, tidy
from bot.claims.vocabulary import ALIKE
from bot.text.numbers import MONTHS, normalise_numbers, quantities
from bot.text.sentences import split_sentences

MAX_PASSAGE_CHARACTERS = 600  # or a page with no full stops would be one passage that has it all
_COMPOUND_NUMBER = re.compile(r"\d[-–/,]\d|\d ?bn|illion|housand|undred|ty-")
_MIN_ROOT, _MAX_ENDING = 5, 3
_CAPITALISED_RUN = re.compile(
    r"\b[A-Z]\w{1,30}+(?: (?:(?:of|and|for|the) ){0,2}[A-Z]\w{1,30}+){1,6}"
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
        self.texts = [part for sentence in split_sentences(tidy(text)) for part in _cut(sentence)]
        self._places = _index(map(key_of, TOKEN.findall(passage)) for passage in self.texts)

    def stating(self, term: Term) -> set[int]:
        """The passages that hold the term, perhaps inflected, rounded or abbreviated."""
        if places := self._places.get(term.key):
            return set(places)
        if is_number(term.key) or term.text in MONTHS:
            keys = {term.key, *self._rounding_to(term)}
            return _holding(self._numeric, keys) | _holding(self._places, keys)
        return _holding(self._places, self._derived_forms(term.key)) or self._abbreviations(term)

    def paraphrasing(self, term: Term) -> set[int]:
        return _holding(
            self._places, _PARAPHRASES.get(term.key, ()) if term.kind is Kind.WORD else ()
        )

    def _derived_forms(self, key: str) -> set[str]:
        """What the stemmer leaves apart, such as Libya and Libyan."""
        if len(key) < _MIN_ROOT or not key.isalpha():
            return set()
        shorter = {key[:size] for size in range(max(_MIN_ROOT, len(key) - _MAX_ENDING), len(key))}
        start, end = bisect_left(self._keys, key), bisect_left(self._keys, key + "{")
        return shorter | {k for k in self._keys[start:end] if len(k) <= len(key) + _MAX_ENDING}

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
        if term.text.isupper() and len(term.text) > 1:
            return self._abbreviated(term.text) or set(self._initials.get(term.text, ()))
        initials = _initials(term.name)
        return self._abbreviated(initials) if len(initials) > 1 else set()

    def _abbreviated(self, initials: str) -> set[int]:
        dotted = ".".join(initials)
        plain = {at for at in self._places.get(key_of(initials), ()) if initials in self.texts[at]}
        return plain | {at for at, passage in enumerate(self.texts) if dotted in passage}

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self._places)

    @cached_property
    def _numeric(self) -> dict[str, list[int]]:
        """Numbers and dates of several tokens, such as "3.5 billion" or "1821-07-28"."""
        return _index(
            keys_in(normalise_numbers(passage)) if _COMPOUND_NUMBER.search(passage) else ()
            for passage in self.texts
        )

    @cached_property
    def _numbers(self) -> list[tuple[float, str]]:
        return sorted((float(key), key) for key in self._places | self._numeric if is_number(key))

    @cached_property
    def _initials(self) -> dict[str, list[int]]:
        return _index(map(_initials, _CAPITALISED_RUN.findall(passage)) for passage in self.texts)


def _index(keys_by_passage: Iterable[Iterable[str]]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, keys in enumerate(keys_by_passage):
        for key in keys:
            places[key].append(place)
    return places


def _holding(index: dict[str, list[int]], keys: Iterable[str]) -> set[int]:
    return {place for key in keys for place in index.get(key, ())}


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isupper() and key_of(word))


def _cut(sentence: str) -> list[str]:
    if len(sentence) <= MAX_PASSAGE_CHARACTERS:
        return [sentence]
    return textwrap.wrap(sentence, MAX_PASSAGE_CHARACTERS, break_on_hyphens=False)
