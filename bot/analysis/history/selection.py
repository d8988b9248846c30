"""Which revisions count, decided from metadata alone so that the others are never downloaded.

With a letter for each text, the history A B C A D counts as A, A, D. The edits that made B and C
were reverted; the second A writes nothing and needs no text, but its editor reviewed A.

>>> edits = zip(["Ann", "Vandal", "Vandal", "Bob", "Cy"], "ABCAD")
>>> history = [Revision(n, n, Editor(name), text, 500) for n, (name, text) in enumerate(edits)]
>>> selection = select(history, Bots())
>>> [(step.editor.name, step.sha1) for step in selection.steps]
[('Ann', 'A'), ('Bob', 'A'), ('Cy', 'D')]
>>> [revision.sha1 for revision in selection.needed]
['A', 'D']
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from bot.analysis.history.editors import Bots
from bot.analysis.history.model import NOBODY
from bot.common.errors import Skipped
from bot.common.records import Editor, Revision

MAX_REVISIONS = 500_000
# Two equal texts that are far apart or tiny may be a coincidence, with real work between them.
REVERT_RADIUS = 50
MIN_REVERT_BYTES = 100
_WIPED = 2  # a text this many times shorter than the page before and after it
_REPAIRED = 0.25  # how far a repair's size may be from that of the text it brings back


@dataclass(frozen=True, slots=True)
class Selection:
    """The revisions of one article that count, and who made them."""

    steps: tuple[Revision, ...]  # the counted revisions, oldest first
    step_editor: tuple[int, ...]  # an index of `editors`, or NOBODY
    editors: tuple[Editor, ...]  # people only, each under their newest name
    edits: tuple[Revision, ...]  # all that were not reverted; a step is the last of a run of them
    edit_steps: tuple[int, ...]  # the step to which each of those belongs

    @property
    def needed(self) -> tuple[Revision, ...]:
        """One revision for each text that attribution reads, oldest first."""
        newest_first = {step.sha1: step for step in reversed(self.steps)}
        return tuple(reversed(newest_first.values()))


def select(revisions: Sequence[Revision], bots: Bots, current: int | None = None) -> Selection:
    """The counted revisions of a history given in any order, up to the revision `current`."""
    if len(revisions) > MAX_REVISIONS:
        raise Skipped(f"the history has more than {MAX_REVISIONS:,} revisions")
    history = _in_order(revisions, current)
    newest_names = {r.editor.key: r.editor for r in history if r.editor}
    people = {key: editor for key, editor in newest_names.items() if editor.name not in bots}

    steps: list[Revision] = []
    keys: list[str | None] = []  # "" for every bot alike; None for a hidden name
    edits = _with_unknown_writers(_unreverted([r for r in history if r.sha1 and r.size]), history)
    edit_steps = []
    for revision in edits:
        key = revision.editor.key if revision.editor else None
        if key not in people:
            key = key and ""
        if not key and steps and steps[-1].sha1 == revision.sha1:
            pass  # it neither writes nor reviews, so it does not break a run
        elif keys and key is not None and keys[-1] == key:
            steps[-1] = revision
        else:
            steps.append(revision)
            keys.append(key)
        edit_steps.append(len(steps) - 1)

    numbers = {key: number for number, key in enumerate(dict.fromkeys(filter(None, keys)))}
    return Selection(
        steps=tuple(steps),
        step_editor=tuple(numbers[key] if key else NOBODY for key in keys),
        editors=tuple(people[key] for key in numbers),
        edits=tuple(edits),
        edit_steps=tuple(edit_steps),
    )


def _in_order(revisions: Sequence[Revision], current: int | None) -> list[Revision]:
    """MediaWiki's order. Ids alone would not do: an import gives old revisions new ids."""
    by_id = {revision.revision_id: revision for revision in revisions}
    history = sorted(by_id.values(), key=attrgetter("timestamp", "revision_id"))
    if current is None or current not in by_id or history[-1].revision_id == current:
        return history
    last = by_id[current]
    earlier = (r for r in history if r.timestamp < last.timestamp or r.revision_id < current)
    return [*earlier, last]


def _with_unknown_writers(edits: list[Revision], history: list[Revision]) -> list[Revision]:
    """Gives to nobody what is new in a text that follows another editor's hidden one.

    Either of them may have written it. The later editor is then a reviewer of that text.
    """
    unsure = set()
    hidden: set[Editor | None] = set()
    for revision in history:
        if revision.sha1 is None:
            hidden.add(revision.editor)
        elif hidden and revision.size:
            if revision.editor and hidden != {revision.editor}:
                unsure.add(revision.revision_id)
            hidden = set()
    marked: list[Revision] = []
    for edit in edits:
        if edit.revision_id in unsure and not (marked and marked[-1].sha1 == edit.sha1):
            marked.append(replace(edit, editor=None))
        marked.append(edit)
    return marked


def _unreverted(history: list[Revision]) -> list[Revision]:
    """Walk back from the newest revision, jumping from each revert to the text it restored."""
    previous: list[int] = []
    last_seen: dict[str | None, int] = {}
    for index, revision in enumerate(history):
        same = last_seen.get(revision.sha1)
        if same is None or index - same > REVERT_RADIUS or revision.size < MIN_REVERT_BYTES:
            same = index - 1
        previous.append(same)
        last_seen[revision.sha1] = index

    kept: list[Revision] = []
    index = len(history) - 1
    repair = 0  # the size of the next text that is not itself wiped
    while index >= 0:
        revision = history[index]
        # A page may be wiped or redirected with the same text twice. If the second repair is
        # inexact, jumping from one wipe to the other would lose all the work between them.
        whole = _WIPED * revision.size
        following = kept[-1].size if kept else 0
        wiped = whole < min(history[index - 1].size, following)
        if whole >= repair:
            repair = revision.size
        else:  # the wiped page may have been edited or protected before its repair
            between = history[previous[index] + 1 : index]
            wiped |= any(abs(other.size - repair) < _REPAIRED * repair for other in between)
        kept.append(revision)
        index = index - 1 if wiped else previous[index]
    return kept[::-1]
