"""Shares articles among pages so that an edit to one of them moves hardly any other.

Each article has a fixed hash, and a page holds those whose hashes end in the same bits. A page
that is too large splits on the next bit: half stay, and half go to a page of a new number. This
is extendible hashing (Fagin et al. 1979). When article 4 grows, only its own page splits:

>>> paginate({1: 40, 2: 40, 4: 40, 5: 40}, limit=100)
{1: [4, 5], 2: [1, 2]}
>>> paginate({1: 40, 2: 40, 4: 90, 5: 40}, limit=100)
{1: [4], 2: [1, 2], 3: [5]}
"""

from collections.abc import Iterator, Mapping
from zlib import crc32

_HASHES = 2**32


def paginate(sizes: Mapping[int, int], limit: int) -> dict[int, list[int]]:
    """The page ids on each page, by its number. Only a lone article can pass the limit."""

    def pages(page_ids: list[int], ending: int, bit: int) -> Iterator[tuple[int, list[int]]]:
        if len(page_ids) > 1 and bit < _HASHES and sum(sizes[n] for n in page_ids) > limit:
            for half in (0, bit):
                chosen = [n for n in page_ids if crc32(b"%d" % n) & bit == half]
                yield from pages(chosen, ending + half, 2 * bit)
        elif page_ids:
            yield ending + 1, page_ids

    return dict(sorted(pages(list(sizes), 0, 1)))
