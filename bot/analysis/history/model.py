"""Who wrote and who saw each scored word of an article."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.common.records import Editor

NOBODY = -1  # a bot, a hidden name, or one of several who may have written a hidden text
NO_PROSE = "it has no prose whose writers could be found"
NO_CREDITED_WORD = "all its prose is by bots, or by editors whose names or edits are hidden"


@dataclass(frozen=True, slots=True, eq=False)
class Attribution:
    """A step is a counted revision, oldest first. A revert is a step that writes nothing.

    A word is present from its `origin` step to the last step, except in its `gaps`. Its author is
    the editor of its origin; its reviewers are the editors of the steps in which it is present.
    """

    editors: tuple[Editor, ...]  # people only, each once
    step_editor: NDArray[np.int32]  # an index of `editors`, or NOBODY
    step_revision: NDArray[np.int64]
    step_time: NDArray[np.int64]
    origin: NDArray[np.int32]  # one step for each of `Document.words`
    gaps: NDArray[np.int32]  # rows of (word, first step without it, first step with it again)
    is_rough: bool = False  # traced through only some of the texts, so no author is certain

    @property
    def authors(self) -> NDArray[np.int32]:
        return self.step_editor[self.origin]

    @property
    def why_unscored(self) -> str | None:
        """Without a credited word, every model would give 0, which is no finding of low quality."""
        if not len(self.origin):
            return NO_PROSE
        if (self.authors == NOBODY).all():
            return NO_CREDITED_WORD
        return None
