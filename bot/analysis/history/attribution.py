"""Finds each current word's author and reviewers (Hu et al. 2007, section 4.2).

Here each text stands for its own hash. Bob adds a sentence, and Cy a word:

>>> from bot.analysis.history.editors import Bots
>>> from bot.analysis.history.selection import select
>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import Editor, Revision, WikiInfo
>>> texts = {"Ann": "Cats eat.", "Bob": "Cats eat. Dogs bark.", "Cy": "Cats eat mice. Dogs bark."}
>>> history = [Revision(n, n, Editor(name), t, len(t)) for n, (name, t) in enumerate(texts.items())]
>>> document = parse(texts["Cy"], WikiInfo("example"))
>>> found = attribute(select(history, Bots()), str, document)
>>> [(word, found.editors[author].name) for word, author in zip(document.words, found.authors)]
[('Cats', 'Ann'), ('eat', 'Ann'), ('mice', 'Cy'), ('Dogs', 'Bob'), ('bark', 'Bob')]
"""

from collections.abc import Callable, Container

import numpy as np

from bot.analysis.history.guessing import guess_origins
from bot.analysis.history.model import Attribution
from bot.analysis.history.selection import Selection
from bot.analysis.history.sketch import Undecided
from bot.analysis.history.tracing import Trace
from bot.analysis.text.model import Document
from bot.common.errors import Skipped

_BEHIND = "the history does not reach the current text"


def attribute(
    selection: Selection,
    read_text: Callable[[str], str],
    document: Document,
    stored: Container[str] | None = None,
) -> Attribution:
    """Traces the document's words back through the texts, which are read by hash, newest first.

    `stored` names the texts that can be read. If it lacks any, the result is rough.
    """
    steps = selection.steps
    hashes = [step.sha1 or "" for step in steps]
    trace = _start(selection, read_text, document)
    is_rough = stored is not None and not all(sha1 in stored for sha1 in hashes)
    if stored is not None and is_rough:
        origin = guess_origins(selection, stored, read_text, trace).origin
    else:
        for step in range(len(steps) - 1, 0, -1) if document.words else ():
            if hashes[step - 1] != hashes[step]:
                trace.undo(step, read_text(hashes[step - 1]))
        origin = np.array(trace.origin[1:], np.int32)
    return Attribution(
        editors=selection.editors,
        step_editor=np.array(selection.step_editor, np.int32),
        step_revision=np.array([step.revision_id for step in steps], np.int64),
        step_time=np.array([step.timestamp for step in steps], np.int64),
        origin=origin,
        gaps=np.array(trace.gaps, np.int32).reshape(-1, 3),
        is_rough=is_rough,
    )


def undecided_words(
    selection: Selection,
    read_text: Callable[[str], str],
    document: Document,
    stored: Container[str],
) -> list[Undecided]:
    """Where in the history a rough attribution has had to guess."""
    trace = _start(selection, read_text, document)
    return guess_origins(selection, stored, read_text, trace).undecided


def _start(selection: Selection, read_text: Callable[[str], str], document: Document) -> Trace:
    if document.words and not selection.steps:
        raise Skipped(_BEHIND)
    text = read_text(selection.steps[-1].sha1 or "") if document.words else ""
    if not all(map(text.startswith, document.words, document.word_starts)):
        raise Skipped(_BEHIND)
    return Trace(text, document.words, document.word_starts)
