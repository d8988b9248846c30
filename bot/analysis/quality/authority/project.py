"""Assembles a stream of prepared articles into the matrices of one project."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

import numpy as np

from bot.analysis.quality.authority.contributions import Contributions, Indexes
from bot.analysis.quality.authority.model import Prepared
from bot.analysis.quality.authority.peerreview import Reviews
from bot.analysis.quality.authority.probreview import Overlaps

OVERLAPS_IN_MEMORY = 32 << 20


@dataclass(frozen=True, slots=True, eq=False)
class ProjectMatrices:
    editors: tuple[str, ...]
    words: Indexes  # of each article
    written: Contributions  # c of equations 1 and 2, in the order of the articles
    read: Contributions  # f of equation 7, summed over each article's words
    seen: Contributions  # the words that each editor wrote or reviewed
    seen_by_authors: Indexes  # the same, for each entry of `written`
    reviews: Reviews
    overlaps: Overlaps


@contextmanager
def assemble(articles: Iterable[Prepared]) -> Iterator[ProjectMatrices]:
    with tempfile.SpooledTemporaryFile(OVERLAPS_IN_MEMORY) as file:
        yield _assemble(articles, Overlaps(file))


def _assemble(articles: Iterable[Prepared], overlaps: Overlaps) -> ProjectMatrices:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    reviews = Reviews()
    sizes: list[tuple[int, int, int]] = []  # each article's words, editors and authors
    editors, seen, authors, written, seen_by_authors, read = (bytearray() for _ in range(6))
    for prepared in articles:
        numbered = np.fromiter(map(numbers.__getitem__, prepared.editors), np.int32)
        places = prepared.written.nonzero()[0]
        sizes.append((prepared.words, len(numbered), len(places)))
        if len(numbered):
            reviews.add(numbered, prepared)
            editors += numbered.tobytes()
            seen += prepared.seen.tobytes()
        if len(places):
            overlaps.add(numbered[places], prepared.overlaps)
            authors += numbered[places].tobytes()
            written += prepared.written[places].tobytes()
            seen_by_authors += prepared.seen[places].tobytes()
            read += prepared.read.tobytes()
    reviews.finish()
    overlaps.finish()

    shape = len(sizes), len(numbers)
    words, editor_counts, author_counts = np.array(sizes, dtype=np.int32).reshape(-1, 3).T
    rows = np.arange(shape[0], dtype=np.int32)
    by_author = rows.repeat(author_counts), _integers(authors)
    return ProjectMatrices(
        editors=tuple(numbers),
        words=words,
        written=Contributions(shape, *by_author, _integers(written)),
        read=Contributions(shape, *by_author, np.frombuffer(read, np.float64)),
        seen=Contributions(shape, rows.repeat(editor_counts), _integers(editors), _integers(seen)),
        seen_by_authors=_integers(seen_by_authors),
        reviews=reviews,
        overlaps=overlaps,
    )


def _integers(packed: bytearray) -> Indexes:
    return np.frombuffer(packed, np.int32)
