"""ProbReview's word by editor matrix times itself, as a sum of each article's overlaps."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.authority.contributions import Indexes, Vector
from bot.analysis.quality.authority.iteration import Links

BATCH_BYTES = 1 << 17
MOST_UNPACKED = 64  # with more authors, one BLAS call for each article costs little


@dataclass(frozen=True, slots=True, eq=False)
class AuthorBatch:
    """Articles with equally many authors, a row each."""

    authors: Indexes
    offset: int
    size: int


class Overlaps:
    """Keeps the overlaps in a file: 250 articles of 800 authors have 320 MB of them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._pending: defaultdict[int, tuple[bytearray, bytearray]] = defaultdict(
            lambda: (bytearray(), bytearray())
        )
        self._batches: list[AuthorBatch] = []
        self.links: list[Links] = []

    def add(self, authors: Indexes, overlaps: NDArray[np.float32]) -> None:
        pending_authors, pending_overlaps = self._pending[len(authors)]
        pending_authors += authors.tobytes()
        pending_overlaps += overlaps.tobytes()
        if len(pending_overlaps) > BATCH_BYTES:
            self._write(len(authors))

    def finish(self) -> None:
        for width in list(self._pending):
            self._write(width)

    def step(self, authority: Vector) -> Vector:
        """Hu et al. 2007, equations 5 and 6 in one."""
        grown = np.zeros(len(authority))
        for batch in self._batches:
            given = authority[batch.authors]
            if given.any():
                self._file.seek(batch.offset)
                overlaps = np.frombuffer(self._file.read(batch.size), np.float32)
                earned = _multiply(overlaps.astype(np.float64), given)
                np.add.at(grown, batch.authors.ravel(), earned.ravel())
        return grown

    def _write(self, width: int) -> None:
        pending_authors, pending_overlaps = self._pending.pop(width)
        authors = np.frombuffer(pending_authors, np.int32).reshape(-1, width)
        overlaps = np.frombuffer(pending_overlaps, np.float32).reshape(len(authors), -1)
        self.links.extend(_links(authors, overlaps))
        if width <= MOST_UNPACKED:
            row, column = np.indices((width, width))
            later = np.maximum(row, column)
            overlaps = overlaps[:, later * (later + 1) // 2 + np.minimum(row, column)]
        self._batches.append(AuthorBatch(authors, self._file.tell(), overlaps.nbytes))
        self._file.write(overlaps.tobytes())


def _multiply(overlaps: Vector, given: Vector) -> Vector:
    rows, width = given.shape
    if width <= MOST_UNPACKED:
        return overlaps.reshape(rows, width, width) @ given[:, :, None]
    from scipy.linalg.blas import dspmv  # slow to import, and small articles do without it

    # A lower triangle by rows is what BLAS calls an upper triangle by columns.
    pairs = zip(overlaps.reshape(rows, -1), given, strict=True)
    return np.array([dspmv(width, 1.0, packed, vector) for packed, vector in pairs])


def _links(authors: Indexes, overlaps: NDArray[np.float32]) -> Iterator[Links]:
    """The last author has nearly always seen a word of every other, which links them all."""
    width = authors.shape[1]
    with_last = overlaps[:, -width:] > 0
    yield authors[with_last], authors[:, -1].repeat(with_last.sum(axis=1))
    row_starts = np.arange(width).cumsum()
    for article, author in np.argwhere(~with_last):
        packed = overlaps[article]
        earlier = packed[row_starts[author] : row_starts[author] + author]
        shared = np.concatenate([earlier, packed[row_starts[author:] + author]]) > 0
        yield authors[article, shared], authors[article, author].repeat(shared.sum())
