"""The registered editors who wrote some of a project's current text."""

from collections.abc import Mapping, Sequence

import numpy as np

from bot.analysis.quality.authority.model import Solution
from bot.score.cache import Writer
from bot.score.model import ScoredEditor


def scored_editors(
    solution: Solution, is_exact: Sequence[bool], writers: Mapping[str, Writer]
) -> tuple[ScoredEditor, ...]:
    """Counts only the articles whose history `is_exact`: in a rough one, authors are a guess."""
    written = solution.written.only(np.array(is_exact, dtype=bool)[solution.written.article])
    words = written.totals().astype(np.int64).tolist()
    articles = np.bincount(written.editor, minlength=len(words)).tolist()
    return tuple(
        ScoredEditor(
            writer.editor, words[number], articles[number], writer.last_edit, writer.last_revision
        )
        for number, key in enumerate(solution.editors)
        if (writer := writers.get(key))
    )
