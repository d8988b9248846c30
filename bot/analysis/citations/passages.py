"""A source's text, read once for all the sentences that cite it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from bot.analysis.citations.claim import Term
from bot.analysis.citations.concordance import Concordance
from bot.analysis.citations.tokens import Token, plain_text, tokens_around, without_dots
from bot.analysis.citations.vocabulary import key_of, paraphrases
from bot.analysis.language.dates import MONTHS
from bot.analysis.language.figures import find_figures
from bot.analysis.language.model import Figure
from bot.analysis.language.numbers import NUMBER_WORDS, ORDINAL_WORDS
from bot.analysis.language.spelling import name_outline, tidy
from bot.analysis.text.sentences import split_sentences

_LONGEST = 600  # or a page with no full stops would be one passage that has it all
_PASSAGE = re.compile(rf"\S.{{0,{_LONGEST - 1}}}(?!\S)|\S{{{_LONGEST}}}")
_MIN_ROOT, _MAX_ENDING = 5, 3
_INNER_STOP = re.compile(r"[.!?]\W{0,3} \S")
_DIGIT = re.compile(r"\d")
_CAPITALISED_RUN = re.compile(
    r"[A-Z](?<!\w.)\w{1,30}+(?: (?:(?:of|and|for|the) ){0,2}[A-Z]\w{1,30}+){1,6}"
)
_YEAR = re.compile(r"[12]\d{3}")
_MONTH_KEYS = frozenset(key_of(form) for month in MONTHS for form in (month, month[:3], "Sept"))
_NUMBER_KEYS = frozenset(map(key_of, (*NUMBER_WORDS, *ORDINAL_WORDS)))
_opening_sounds = lru_cache(10_000)(name_outline)


class Passages:
    """A page's sentences. Look-ups give indexes of `texts`; costly ones wait until needed."""

    def __init__(self, text: str) -> None:
        # Split first, because normalising is quadratic in a run of accents.
        self.texts = [each if each.isascii() else tidy(each) for each in _split(text)]
        self._concordance = Concordance(self.texts)
        self._figures: dict[int, tuple[str, list[Figure]]] = {}
        self._tokens: dict[int, list[Token]] = {}

    def tokens(self, place: int) -> list[Token]:
        if place not in self._tokens:
            self._tokens[place] = tokens_around(*self._read(place))
        return self._tokens[place]

    def holding(self, keys: Iterable[str]) -> set[int]:
        return self._concordance.holding(keys)

    def forms_of(self, term: Term) -> set[str]:
        """The keys under which this page has a word: its own, or those of other spellings."""
        key = term.token.key
        if key in self._concordance.words:
            return {key}
        respelled = self._respelled(term.text) if term.token.is_capitalised else set()
        return respelled or self._derived(key)

    def abbreviating(self, term: Term) -> set[int]:
        """The passages with initials for a name that is written out, or the reverse."""
        if term.text.isupper() and len(term.text) > 1:
            return set(self._initials.get(term.text, ()))
        initials = _initials(term.name)
        places = self.holding([key_of(initials)]) if len(initials) > 1 else ()
        return {place for place in places if initials in without_dots(self.texts[place])}

    def paraphrasing(self, term: Term) -> set[int]:
        return set() if term.name else self.holding(paraphrases(term.token.key))

    def figures_like(self, ours: Figure) -> Sequence[tuple[int, Figure]]:
        """The page's figures that could be compared with one, each after its passage."""
        return self.dates if ours.is_time else self._all_figures

    @cached_property
    def dates(self) -> list[tuple[int, Figure]]:
        """The figures of the passages that have a year, a month or a century."""
        return self._figures_where(_YEAR, {*_MONTH_KEYS, key_of("century")})

    @cached_property
    def _all_figures(self) -> list[tuple[int, Figure]]:
        return self._figures_where(_DIGIT, _NUMBER_KEYS)

    def _figures_where(
        self, digits: re.Pattern[str], keys: Iterable[str]
    ) -> list[tuple[int, Figure]]:
        spelled = self.holding(keys)
        places = [at for at, text in enumerate(self.texts) if at in spelled or digits.search(text)]
        return [(place, figure) for place in places for figure in self._read(place)[1]]

    def _read(self, place: int) -> tuple[str, list[Figure]]:
        """A passage as plain text, with its figures."""
        if place not in self._figures:
            text = plain_text(self.texts[place])
            self._figures[place] = text, find_figures(text)
        return self._figures[place]

    def _derived(self, key: str) -> set[str]:
        """What the stemmer leaves apart, such as Libya and Libyan."""
        if len(key) < _MIN_ROOT or not key.isalpha():
            return set()
        start, end = (bisect_left(self._keys, key[:_MIN_ROOT] + last) for last in ("", "~"))
        return {
            other
            for other in self._keys[start:end]
            if (other.startswith(key) or key.startswith(other))
            and abs(len(other) - len(key)) <= _MAX_ENDING
        }

    def _respelled(self, name: str) -> set[str]:
        outline = name_outline(name)
        alike = self._names.get(outline[:1], ())
        return {key_of(word) for word in alike if name_outline(word) == outline} - {""}

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self._concordance.words)

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """The capitalised words, by their first sound."""
        names = defaultdict(set)
        for word in chain.from_iterable(self._concordance.words.values()):
            if word[0].isupper():
                names[_opening_sounds(word[:3])[:1]].add(word)
        return names

    @cached_property
    def _initials(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, text in enumerate(self.texts):
            for name in _CAPITALISED_RUN.findall(text):
                places[_initials(name)].append(place)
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
