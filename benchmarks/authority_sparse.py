"""ProbReview beside the literal sparse word by editor matrix, at a size where that fits.

    python -m benchmarks.authority_sparse

The articles are as large as the paper's average. Times are CPU seconds.
"""

import argparse
import time
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from benchmarks.generated_projects import Shape, generate
from bot.analysis.history.model import Attribution
from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.authority.decay import PAPERS_DECAY
from bot.analysis.quality.authority.iteration import MAX_ITERATIONS, TOLERANCE
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.project import assemble
from bot.analysis.quality.authority.solve import solve_probreview


def literal_probreview(articles: Sequence[Attribution]) -> Vector:
    """Equations 5 to 7 as written, stopped by the bot's rule. The project must be connected."""
    keys = dict.fromkeys(editor.key for article in articles for editor in article.editors)
    columns = {key: column for column, key in enumerate(keys)}
    matrix = sparse.vstack([_rows(article, columns) for article in articles], format="csr")
    authority = np.full(len(columns), 1 / len(columns))
    for _ in range(MAX_ITERATIONS):
        quality = matrix @ authority
        earlier, authority = authority, matrix.T @ quality
        authority /= authority.sum()
        if (np.abs(authority - earlier) <= TOLERANCE * authority).all():
            break
    starts = np.cumsum([0, *(len(article.origin) for article in articles[:-1])])
    return np.add.reduceat(quality, starts) / quality.sum()


def _rows(article: Attribution, columns: dict[str, int]) -> sparse.csr_array:
    words, authors = np.arange(len(article.origin)), article.authors
    present = np.arange(len(article.step_editor))[:, None] >= article.origin
    for word, start, stop in article.gaps:
        present[start:stop, word] = False
    probabilities = PAPERS_DECAY.probabilities(len(words))
    writers = np.unique(authors)
    block = np.zeros((len(writers), len(words)))
    for row, writer in enumerate(writers):
        own = np.flatnonzero(authors == writer)
        nearest = own[np.searchsorted((own[:-1] + own[1:]) / 2, words)]
        seen = present[article.step_editor == writer].any(axis=0)
        block[row] = probabilities[np.abs(nearest - words)] * seen
    rows = sparse.csr_array(block.T)
    numbers = np.array([columns[article.editors[writer].key] for writer in writers], np.int32)
    entries = rows.data, numbers[rows.indices], rows.indptr
    return sparse.csr_array(entries, shape=(len(words), len(columns)))


def our_probreview(articles: Sequence[Attribution]) -> Vector:
    with assemble(map(prepare, articles)) as project:
        return solve_probreview(project).quality


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--articles", type=int, default=100)
    shape = Shape(parser.parse_args().articles, words=3881, authors=228, reviewers=178)
    articles = [generate(shape, number) for number in range(shape.articles)]
    seconds, scores = [], []
    for model in (literal_probreview, our_probreview):
        model(articles[:1])  # so that no import is timed
        started = time.process_time()
        scores.append(model(articles))
        seconds.append(time.process_time() - started)
    print(shape)
    print(f"literal {seconds[0]:.2f} s, bot {seconds[1]:.2f} s: {seconds[0] / seconds[1]:.1f}x")
    print(f"largest relative difference of a score: {np.abs(scores[1] / scores[0] - 1).max():.1e}")


if __name__ == "__main__":
    main()
