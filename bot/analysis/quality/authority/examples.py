"""Tiny histories for the worked examples."""

import numpy as np

from bot.analysis.history.model import Attribution
from bot.common.records import Editor


def written_in_turn(**words: int) -> Attribution:
    """An article to whose end each named editor, in turn, added so many words."""
    steps = np.arange(len(words), dtype=np.int32)
    return Attribution(
        editors=tuple(map(Editor, words)),
        step_editor=steps,
        step_revision=steps.astype(np.int64),
        step_time=steps.astype(np.int64),
        origin=steps.repeat(list(words.values())),
        gaps=np.zeros((0, 3), dtype=np.int32),
    )
