"""Invented attributions of any size, with the skew of real ones.

A few editors are in most articles and most are in one. A few authors wrote most of an article, in
passages scattered through it. One passage in twenty was absent for a while.
"""

from dataclasses import dataclass

import numpy as np

from bot.analysis.history.model import Attribution
from bot.common.records import Editor


@dataclass(frozen=True)
class Shape:
    articles: int
    words: int
    authors: int
    reviewers: int  # further editors of each article, who have no surviving word


def generate(shape: Shape, number: int, seed: int = 0) -> Attribution:
    random = np.random.default_rng([seed, number])
    count = shape.authors + shape.reviewers
    pool = max(shape.articles * count, 100 * count)
    drawn = (pool ** random.random(4 * count + 20)).astype(int)
    user_ids = list(dict.fromkeys(drawn.tolist()))[:count]
    returning = (count ** random.random(count // 2)).astype(int) - 1
    step_editor = random.permutation(np.concatenate([np.arange(count), returning]))
    steps = len(step_editor)

    first_step = np.unique(step_editor, return_index=True)[1]
    passages = min(3 * shape.authors, shape.words)
    prolific = (shape.authors ** random.random(passages - shape.authors)).astype(int) - 1
    born = first_step[random.permutation(np.concatenate([np.arange(shape.authors), prolific]))]
    shares = random.dirichlet(np.full(passages, 0.5))
    lengths = 1 + random.multinomial(shape.words - passages, shares)

    ends, gaps = lengths.cumsum(), []
    for passage in np.flatnonzero((random.random(passages) < 0.05) & (born < steps - 2)):
        start = random.integers(born[passage] + 1, steps - 1)
        stop = min(start + random.geometric(0.1), steps - 1)
        words = range(ends[passage] - lengths[passage], ends[passage])
        gaps += [(word, start, stop) for word in words]
    return Attribution(
        editors=tuple(Editor(f"Editor {user_id}", user_id) for user_id in user_ids),
        step_editor=step_editor.astype(np.int32),
        step_revision=np.arange(steps),
        step_time=np.arange(steps),
        origin=born.repeat(lengths).astype(np.int32),
        gaps=np.array(gaps, dtype=np.int32).reshape(-1, 3),
    )


def created_by(editor: Editor, words: int) -> Attribution:
    """An article of one revision."""
    steps = np.zeros(1, dtype=np.int64)
    origin, gaps = np.zeros(words, dtype=np.int32), np.zeros((0, 3), dtype=np.int32)
    return Attribution((editor,), steps.astype(np.int32), steps, steps, origin, gaps)


def edited_by(editor: Editor, article: Attribution, words: int, at: int = 0) -> Attribution:
    """The article after one more revision, which inserts some words or none."""
    editors = tuple(dict.fromkeys([*article.editors, editor]))
    step = len(article.step_editor)
    gaps = article.gaps.copy()
    gaps[gaps[:, 0] >= at, 0] += words
    return Attribution(
        editors=editors,
        step_editor=np.append(article.step_editor, np.int32(editors.index(editor))),
        step_revision=np.append(article.step_revision, step),
        step_time=np.append(article.step_time, step),
        origin=np.insert(article.origin, at, [step] * words),
        gaps=gaps,
    )


def disturbances(articles: list[Attribution]) -> dict[str, list[Attribution]]:
    """The project after one new editor has been very busy. Its own articles stay first."""
    newcomer = Editor("Newcomer")
    longest = max(len(article.origin) for article in articles)
    created = [created_by(newcomer, longest)] * len(articles)
    word_in_each = [edited_by(newcomer, a, 1, len(a.origin) // 2) for a in articles]
    # One article in fifty joins the newcomer to the other editors.
    joined = [word_in_each[n] if n % 50 == 0 else a for n, a in enumerate(articles)]
    return {
        "mass creation": joined + created,
        "a word in each": word_in_each,
        "markup in each": [edited_by(newcomer, article, 0) for article in articles],
    }
