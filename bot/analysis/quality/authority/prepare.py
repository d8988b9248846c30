"""Reduces one article's attribution to what the iterations need.

Ann writes 20 words and Bob adds one. He has certainly read his own and the 7 before it, and the
other 13 with chances of 1/2, 1/3 and so on. Ann never saw his.

>>> from bot.analysis.quality.authority.examples import written_in_turn
>>> prepared = prepare(written_in_turn(Ann=20, Bob=1))
>>> prepared.written.tolist(), prepared.read.round(2).tolist()
([20, 1], [20.0, 10.25])
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.analysis.history.model import Attribution
from bot.analysis.quality.authority.cohorts import Cohorts, find_cohorts, seen_by, words_seen
from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.authority.decay import PAPERS_DECAY, Decay
from bot.analysis.quality.authority.model import Prepared
from bot.common.errors import Skipped

MAX_AUTHORS = 4000  # their overlaps then take about 300 MB to compute
BLOCK_ENTRIES = 1 << 20


def prepare(attribution: Attribution, decay: Decay = PAPERS_DECAY) -> Prepared:
    cohorts = find_cohorts(attribution)
    count = len(cohorts.editors)
    written = np.bincount(cohorts.author, minlength=count + 1)[:count]
    authors = written.nonzero()[0]
    if len(authors) > MAX_AUTHORS:
        raise Skipped(f"{len(authors):,} editors wrote the text; the limit is {MAX_AUTHORS:,}")

    read = np.zeros(len(authors))
    overlaps = np.zeros((len(authors), len(authors)))
    if len(authors):
        for block in _review_probabilities(cohorts, authors, decay):
            read += block.sum(axis=1)
            overlaps += block @ block.T
    return Prepared(
        words=len(cohorts.author),
        editors=tuple([attribution.editors[editor].key for editor in cohorts.editors]),
        written=written.astype(np.int32),
        seen=words_seen(cohorts),
        cohort_sizes=cohorts.sizes,
        runs=cohorts.runs,
        read=read,
        overlaps=overlaps[authors[:, None] >= authors].astype(np.float32),
    )


def _review_probabilities(
    cohorts: Cohorts, authors: NDArray[np.intp], decay: Decay
) -> Iterator[Vector]:
    """Hu et al. 2007, equation 7: f(word, author), a row for each author, some words at a time."""
    length = len(cohorts.author)
    own, starts, stops = _nearest_stretches(cohorts)
    probabilities = decay.probabilities(length)
    seen = np.ascontiguousarray(seen_by(cohorts, authors).T)
    width = BLOCK_ENTRIES // len(authors)
    for low in range(0, length, width):
        high = min(low + width, length)
        spans = np.maximum(np.minimum(stops, high) - np.maximum(starts, low), 0)
        distances = own.repeat(spans).reshape(len(authors), high - low)
        distances -= np.arange(low, high)
        block = probabilities.take(np.abs(distances, out=distances))
        block *= seen.take(cohorts.cohort[low:high], axis=1)
        yield block


def _nearest_stretches(
    cohorts: Cohorts,
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Each author's words in turn, with the stretch of text to which each is their nearest."""
    length = len(cohorts.author)
    authored = np.count_nonzero(cohorts.author < len(cohorts.editors))
    own = cohorts.author.argsort(kind="stable")[:authored]
    author = cohorts.author[own]
    stops = np.full(authored, length)
    np.copyto(stops[:-1], (own[:-1] + own[1:]) // 2 + 1, where=author[:-1] == author[1:])
    starts = np.zeros(authored, dtype=np.intp)
    starts[1:] = stops[:-1] % length  # the end of one author's text is the start of the next's
    return own, starts, stops
