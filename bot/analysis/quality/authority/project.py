"""Assembles a stream of prepared articles into the matrices of one project."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

import numpy as np

from bot.analysis.quality.authority.iteration import Contributions
from bot.analysis.quality.authority.model import Prepared
from bot.analysis.quality.authority.peerreview import Reviews
from bot.analysis.quality.authority.probreview import Overlaps

OVERLAPS_IN_MEMORY = 32 << 20


@dataclass(frozen=True, slots=True, eq=False)
class ProjectMatrices:
    editors: tuple[str, ...]
    written: Contributions  # c of equations 1 and 2, in the order of the articles
    read: Contributions  # f of equation 7, summed over each article's words
    seen: Contributions  # the words that each editor wrote or reviewed
    reviews: Reviews
    overlaps: Overlaps


@contextmanager
def assemble(articles: Iterable[Prepared]) -> Iterator[ProjectMatrices]:
    with tempfile.SpooledTemporaryFile(OVERLAPS_IN_MEMORY) as file:
        yield _assemble(articles, Overlaps(file))


def _assemble(articles: Iterable[Prepared], overlaps: Overlaps) -> ProjectMatrices:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    reviews = Reviews()
    author_counts: list[int] = []
    authors, written, read = bytearray(), bytearray(), bytearray()
    for article, prepared in enumerate(articles):
        editors = np.fromiter(map(numbers.__getitem__, prepared.editors), np.int32)
        if len(editors):
            reviews.add(article, editors, prepared)
        places = prepared.written.nonzero()[0]
        author_counts.append(len(places))
        if len(places):
            overlaps.add(editors[places], prepared.overlaps)
            authors += editors[places].tobytes()
            written += prepared.written[places].astype(np.float64).tobytes()
            read += prepared.read.tobytes()
    reviews.finish()
    overlaps.finish()

    shape = len(author_counts), len(numbers)
    rows = np.arange(shape[0], dtype=np.int32).repeat(author_counts)
    columns = np.frombuffer(authors, np.int32)
    return ProjectMatrices(
        editors=tuple(numbers),
        written=Contributions(shape, rows, columns, np.frombuffer(written, np.float64)),
        read=Contributions(shape, rows, columns, np.frombuffer(read, np.float64)),
        seen=reviews.words_seen(shape),
        reviews=reviews,
        overlaps=overlaps,
    )
