"""Which words of a changed passage were there before the edit."""

from collections import defaultdict
from collections.abc import Iterator, Set

from rapidfuzz.distance import Indel

MAX_CELLS = 200_000_000  # the alignment keeps one bit for each pair of tokens
_MIN_RUN = 3  # tokens in a row that are no coincidence in one edit
_REWORDING = 0.34  # the share of its telling words that a passage keeps if it is only reworded
_MAX_REWORDED = 300  # tokens; longer passages share words by chance


def align(new: list[str], old: list[str], wanted: Set[int]) -> dict[int, int]:
    """The index in `old` of each token of `new` that the edit kept, at least for those `wanted`.

    Runs of equal tokens are kept. Between two runs, single words are kept, in any order, only if
    the passages have much in common: a new sentence may share a word with the one it replaces.
    """
    if not old or len(new) * len(old) > MAX_CELLS:
        return {}
    pairs: dict[int, int] = {}
    i = j = 0
    for a, b, size in _runs(new, old):
        if i < a and j < b:
            pairs.update(_reworded(new, old, range(i, a), range(j, b), wanted))
        pairs.update(zip(range(a, a + size), range(b, b + size), strict=True))
        i, j = a + size, b + size
    for index in wanted - pairs.keys():
        # In [[Mercury (planet)|Mercury]] the run may have taken the target; the label is the word.
        for near in range(max(0, index - 5), min(len(new), index + 6)):
            if near in pairs and near not in wanted and new[near] == new[index]:
                pairs[index] = pairs.pop(near)
                break
    return pairs


def _runs(new: list[str], old: list[str]) -> Iterator[tuple[int, int, int]]:
    """Long runs of a longest common subsequence, then an empty run at the end of both lists."""
    i = j = 0
    for a, b, size in Indel.editops(new, old).as_matching_blocks():
        # The subsequence may have spent the start of this run on strays earlier on.
        while size and a > i and b > j and new[a - 1] == old[b - 1]:
            a, b, size = a - 1, b - 1, size + 1
        if size >= _MIN_RUN or not size:
            yield a, b, size
            i, j = a + size, b + size


def _reworded(
    new: list[str], old: list[str], new_part: range, old_part: range, wanted: Set[int]
) -> list[tuple[int, int]]:
    if min(len(new_part), len(old_part)) > _MAX_REWORDED:
        return []
    places = defaultdict(list)
    for index in reversed(old_part):
        places[old[index]].append(index)
    pairs = []
    for index in sorted(new_part, key=wanted.__contains__, reverse=True):
        if free := places.get(new[index]):
            pairs.append((index, free.pop()))
    shared = sum(_is_telling(new[index]) for index, _ in pairs)
    fewest = min(
        sum(_is_telling(new[index]) for index in new_part),
        sum(_is_telling(old[index]) for index in old_part),
    )
    return pairs if shared >= _REWORDING * fewest else []


def _is_telling(token: str) -> bool:
    return len(token) > 3 or not token.isascii()
