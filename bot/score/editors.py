"""What a project knows of the editors who wrote its current text."""

from collections.abc import Iterable, Sequence

import numpy as np

from bot.analysis.flaws.suggest import is_established
from bot.analysis.history.editors import is_registered
from bot.analysis.quality.authority.model import Solution
from bot.analysis.text.settled import is_settled
from bot.common.records import Editor
from bot.score.cache import Writer
from bot.score.model import ACTIVE_WITHIN, ScoredEditor


class ActiveWriters:
    """Gathers the registered editors who have lately edited an article that has their words.

    A user name can be an attack too, so a first edit to an article counts only once it has settled.
    """

    def __init__(self, now: int) -> None:
        self._now, self._since = now, now - ACTIVE_WITHIN
        self.latest: dict[str, Writer] = {}

    def add(self, writers: Iterable[Writer]) -> None:
        for writer in writers:
            is_active = writer.last_edit >= self._since and is_settled(writer.first_edit, self._now)
            if is_active and is_registered(writer.editor):
                known = self.latest.setdefault(writer.editor.key, writer)
                if writer.last_edit > known.last_edit:
                    self.latest[writer.editor.key] = writer


def tally_editors(
    solution: Solution,
    is_exact: Sequence[bool],
    word_ratios: Sequence[float],
    active: ActiveWriters,
) -> tuple[tuple[ScoredEditor, ...], frozenset[str]]:
    """The active editors, and the keys of the established ones.

    Only articles whose history `is_exact` count: in a rough one, the authors are a guess.
    `word_ratios` are each article's words as people count them, for each scored word.
    """
    written = solution.written.only(np.array(is_exact, dtype=bool)[solution.written.article])
    totals = written.totals().astype(np.int64).tolist()
    spreads = np.bincount(written.editor, minlength=len(totals)).tolist()
    as_read = written.to_editors(np.array(word_ratios)).round().astype(np.int64).tolist()
    scored, established = [], set()
    for key, words, articles, prose in zip(solution.editors, totals, spreads, as_read, strict=True):
        if writer := active.latest.get(key):
            when = writer.last_edit, writer.last_revision
            scored.append(ScoredEditor(writer.editor, words, articles, *when, prose))
        if is_established(words, articles) and is_registered(Editor(key)):
            established.add(key)
    return tuple(scored), frozenset(established)
