"""Tells a person named like a bot from a bot, by whether they wrote prose.

An export does not say who is a bot, and "Xqbot" looks no different from a surname:

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import Editor, WikiInfo
>>> edits = {"Gribot": "Cats hunt small birds, mice and moths."}
>>> edits["Xqbot"] = edits["Gribot"] + " [[Category:Cats]]"
>>> history = [Revision(n, n, Editor(name), t, len(t)) for n, (name, t) in enumerate(edits.items())]
>>> document = parse(edits["Xqbot"], WikiInfo("example"))
>>> attribute_history(history, Bots(), 1, str, document).editors
(Editor(name='Gribot', user_id=0),)
"""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

import numpy as np

from bot.analysis.history.attribution import attribute
from bot.analysis.history.editors import Bots
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.history.selection import Selection, select
from bot.analysis.text.model import Document
from bot.common.records import Revision

_SENTENCE = 4  # scored words from one edit; a bot that mends links or spelling changes fewer


def attribute_history(
    revisions: Sequence[Revision],
    bots: Bots,
    current: int,
    read_text: Callable[[str], str],
    document: Document,
    stored: Container[str] | None = None,
) -> Attribution:
    """Selects and attributes, taking each doubtful name for a person's if it wrote a sentence."""

    def with_people(names: frozenset[str]) -> tuple[Selection, Attribution]:
        selection = select(revisions, replace(bots, people=names), current)
        return selection, attribute(selection, read_text, document, stored)

    selection, found = with_people(frozenset())
    # Bots' edits in a row are one step, so only a second tracing tells whose words they are.
    suspects = frozenset(filter(bots.is_doubtful, _unnamed_writers(selection, found)))
    if not suspects:
        return found
    _, trial = with_people(suspects)
    writers = suspects & {trial.editors[e].name for e in trial.step_editor[_prose(trial)] if e >= 0}
    if writers == suspects:
        return trial
    return with_people(writers)[1] if writers else found


def _prose(found: Attribution) -> list[int]:
    """The steps that wrote at least a sentence."""
    steps: list[int] = np.flatnonzero(np.bincount(found.origin) >= _SENTENCE).tolist()
    return steps


def _unnamed_writers(selection: Selection, found: Attribution) -> Iterator[str]:
    """The names behind the steps whose sentences went to nobody."""
    if steps := {step for step in _prose(found) if found.step_editor[step] == NOBODY}:
        for edit, step in zip(selection.edits, selection.edit_steps, strict=True):
            if step in steps and edit.editor:
                yield edit.editor.name
