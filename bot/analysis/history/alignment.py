"""Which words of a changed passage were there before the edit.

>>> old = "the old mill stands by the river".split()
>>> new = "the old mill now stands by a wide river".split()
>>> kept = align(new, old, wanted=set(range(len(new))))
>>> [word for index, word in enumerate(new) if index not in kept]
['now', 'a', 'wide']
"""

from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import pairwise

from rapidfuzz.distance import Indel

MAX_CELLS = 200_000_000  # the alignment keeps one bit for each pair of tokens
_MIN_RUN = 3  # tokens in a row that are no coincidence in one edit
_SMALL_CHANGE = 1  # tokens; a shorter run counts if no more than this parts it from a long one
_REWORDING = 0.34  # the share of its telling words that a passage keeps if it is only reworded
_MAX_REWORDED = 300  # tokens; longer passages share words by chance
_CLAUSE = 8  # tokens
_LINK = 5  # tokens from a link's target to its label

Run = tuple[int, int, int]  # start in the new tokens, start in the old tokens, length


def align(new: list[str], old: list[str], wanted: Set[int]) -> dict[int, int]:
    """The index in `old` of each token of `new` that the edit kept, at least for those `wanted`.

    Runs of equal tokens are kept. Between two runs, single words are kept, in any order, only if
    the passages have much in common: a new sentence may share a word with the one it replaces.
    """
    if not old or len(new) * len(old) > MAX_CELLS:
        return {}
    pairs: dict[int, int] = {}
    gaps = []
    i = j = 0
    for a, b, size in [*_runs(new, old), (len(new), len(old), 0)]:
        gaps.append((range(i, a), range(j, b)))
        i, j = a + size, b + size
        pairs.update(zip(range(a, i), range(b, j), strict=True))
    if wanted <= pairs.keys():
        return pairs

    for new_part, old_part in gaps:
        if old_part and not wanted.isdisjoint(new_part):
            pairs.update(_reworded(new, old, new_part, old_part, wanted))
    pairs.update(_swapped_clauses(new, old, gaps, pairs, wanted))
    for index in sorted(wanted - pairs.keys()):
        # In [[Mercury (planet)|Mercury]] a run may have taken the target; the label is the word.
        for near in range(max(0, index - _LINK), min(len(new), index + _LINK + 1)):
            if near in pairs and near not in wanted and new[near] == new[index]:
                pairs[index] = pairs.pop(near)
                break
    return pairs


def _runs(new: list[str], old: list[str]) -> list[Run]:
    """The runs of a longest common subsequence that are long, or close behind a long one."""
    runs: list[Run] = []
    i = j = 0
    for a, b, size in Indel.editops(new, old).as_matching_blocks()[:-1]:
        # The subsequence may have spent the start of this run on strays earlier on.
        while a > i and b > j and new[a - 1] == old[b - 1]:
            a, b, size = a - 1, b - 1, size + 1
        if size >= _MIN_RUN or (runs and max(a - i, b - j) <= _SMALL_CHANGE):
            runs.append((a, b, size))
            i, j = a + size, b + size
    return runs


def _reworded(
    new: list[str], old: list[str], new_part: range, old_part: range, wanted: Set[int]
) -> list[tuple[int, int]]:
    if min(len(new_part), len(old_part)) > _MAX_REWORDED:
        return []
    new_words, old_words = new[new_part.start : new_part.stop], old[old_part.start : old_part.stop]
    common = set(new_words).intersection(old_words)
    if not common:
        return []
    shared = [index for index in new_part if new[index] in common]
    pairs = _equal_tokens(new, old, sorted(shared, key=lambda i: i not in wanted), old_part)
    kept = _telling([new[index] for index, _ in pairs])
    return pairs if kept >= _REWORDING * min(_telling(new_words), _telling(old_words)) else []


def _swapped_clauses(
    new: list[str],
    old: list[str],
    gaps: list[tuple[range, range]],
    pairs: dict[int, int],
    wanted: Set[int],
) -> list[tuple[int, int]]:
    """Words that hopped over one short run, as in "the singer Ann" and "Ann, the singer"."""
    found: list[tuple[int, int]] = []
    taken = set(pairs.values())
    for before, after in pairwise(gaps):
        if after[0].start - before[0].stop > 2 * _CLAUSE:
            continue
        for new_part, old_part in ((before[0], after[1]), (after[0], before[1])):
            if max(len(new_part), len(old_part)) <= _CLAUSE:
                unpaired = [i for i in new_part if i in wanted and i not in pairs]
                found += _equal_tokens(new, old, unpaired, [j for j in old_part if j not in taken])
    return found


def _equal_tokens(
    new: list[str], old: list[str], new_part: Sequence[int], old_part: Sequence[int]
) -> list[tuple[int, int]]:
    places = defaultdict(list)
    for index in reversed(old_part):
        places[old[index]].append(index)
    return [(index, free.pop()) for index in new_part if (free := places.get(new[index]))]


def _telling(tokens: list[str]) -> int:
    return len([token for token in tokens if len(token) > 3 or not token.isascii()])
