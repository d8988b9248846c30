"""The keys by which words are compared, and which of them mean the same or the opposite."""

from collections import defaultdict
from functools import lru_cache
from itertools import permutations

from bot.analysis.data import read_list
from bot.analysis.language.negation import NEGATIONS
from bot.analysis.language.spelling import root
from bot.analysis.text.words import STOP_WORDS

DENIALS = NEGATIONS | frozenset(read_list("words/refusals.txt"))
_IGNORED = STOP_WORDS | DENIALS | frozenset(read_list("words/linking-words.txt"))
LIGHT_VERBS = frozenset(map(root, read_list("words/light-verbs.txt")))
_NOT_IGNORED = ("US", "WHO", "May")
_REVERSING = ("un", "in", "im", "il", "ir", "dis", "non", "anti")
_SHORTEST_REVERSED = 5  # letters, so that "unit" is not the opposite of "it"


@lru_cache(maxsize=50_000)
def key_of(word: str) -> str:
    """A word's key, which is empty if it says nothing that can be checked."""
    if word.isdigit():
        return word
    return "" if word.lower() in _IGNORED and word not in _NOT_IGNORED else root(word)


def paraphrases(key: str) -> set[str]:
    return _PARAPHRASES.get(key, set())


@lru_cache(maxsize=5_000)
def opposites(key: str) -> set[str]:
    """Keys that contradict this one, by the list or by a prefix such as "un"."""
    plain = [key.removeprefix(prefix) for prefix in _REVERSING if key.startswith(prefix)]
    found = {each for each in plain if len(each) >= _SHORTEST_REVERSED}
    if len(key) >= _SHORTEST_REVERSED:
        found.update(prefix + key for prefix in _REVERSING)
    return found | _OPPOSITES.get(key, set())


def _read_relations() -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    alike: dict[str, set[str]] = defaultdict(set)
    opposed: dict[str, set[str]] = defaultdict(set)
    for line in read_list("words/paraphrases.txt") + read_list("words/opposites.txt"):
        groups = [set(map(root, group.split())) for group in line.split("|")]
        for group in groups:
            for key in group:
                alike[key] |= group - {key}
        for group, other in permutations(groups, 2):
            for key in group:
                opposed[key] |= other
    return {key: keys - opposed[key] for key, keys in alike.items()}, dict(opposed)


_PARAPHRASES, _OPPOSITES = _read_relations()
