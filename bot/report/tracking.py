"""Follows each task from one report to the next, to tell which ones an edit resolved.

A task that has gone is resolved, unless another has taken its place. Here the first uncited
passage was cited, and the second only reworded, which gave it a new key:

>>> def uncited(key, section):
...     return TrackedTask("uncited-passage", (key,), section, heading="")
>>> before, after = [uncited("a", "1"), uncited("b", "2")], [uncited("c", "2")]
>>> [task.keys for task in without_successor(before, after)]
[('a',)]
"""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.common.records import CLASSES
from bot.report.snapshot import Entry

# A repair keeps at least these shares of an article.
WORDS_KEPT, FOOTNOTES_KEPT = 0.25, 0.5
_ECLIPSES_ALL = "no-references"
_TAG = "cleanup-tag"
_UNCITED = ("uncited-passage", "uncited-quotation")
# A statement that lacks a good citation may pass from any of these kinds to another.
_UNVERIFIED = {
    name
    for name, kind in KINDS.items()
    if kind.template == "Citation needed" or kind.rests_on == "support"
}


class TrackedTask(NamedTuple):
    kind: str
    keys: tuple[str, ...]  # its own first
    section: str  # its number, which changes when a section is added above
    heading: str  # a checksum, which changes when the section is renamed; may be empty

    def succeeds(self, gone: "TrackedTask") -> bool:
        """Whether this new task is the one that has gone, reworded, tagged or in another form."""
        in_place = self.section == gone.section or "" != self.heading == gone.heading
        return in_place and (
            self.kind in (gone.kind, _TAG) or {self.kind, gone.kind} <= _UNVERIFIED
        )


def pack(flaws: Iterable[Flaw]) -> str:
    """An article's tasks as one string, which takes a fraction of the memory of records."""
    return " ".join(
        [
            f"{flaw.kind}:{','.join(flaw.keys)}:{flaw.section_number}:"
            f"{crc32(flaw.anchor.encode(errors='replace')) or ''}"
            for flaw in flaws
        ]
    )


def count_tasks(packed: str) -> int:
    return packed.count(" ") + 1 if packed else 0


def unpack(packed: str) -> list[TrackedTask]:
    fields = (task.split(":") for task in packed.split())
    return [TrackedTask(kind, tuple(keys.split(",")), *place) for kind, keys, *place in fields]


def resolved_tasks(old: Entry, new: Entry, dismissed: Container[str]) -> list[TrackedTask]:
    """The tasks that were dealt with between two revisions, both examined by the same method."""
    if _is_held_to_less(old, new):
        return []
    return [
        task
        for task in without_successor(unpack(old.flaws), unpack(new.flaws))
        if KINDS[task.kind].rests_on not in new.missing.split()
        and not any(key in dismissed for key in task.keys)
        and not _is_still_uncited(task, old, new)
    ]


def without_successor(
    before: Sequence[TrackedTask], after: Sequence[TrackedTask]
) -> list[TrackedTask]:
    """The tasks that have gone. What is left of a partly cited passage is no successor."""
    known, standing = ({key for task in tasks for key in task.keys} for tasks in (before, after))
    own_keys = {task.keys[0] for task in before}
    arrivals = [t for t in after if own_keys.isdisjoint(t.keys) and not known.issuperset(t.keys)]
    if any(task.kind == _ECLIPSES_ALL for task in arrivals):
        return []
    gone = [task for task in before if task.keys[0] not in standing]
    for new in arrivals:
        if replaced := [task for task in gone if new.succeeds(task)]:
            gone.remove(max(replaced, key=lambda task: task.kind == new.kind))
    return gone


def class_order(name: str | None) -> int:
    """A higher class gives a higher number. Unrated articles and lists are below them all."""
    return CLASSES.index(name) if name in CLASSES else -1


def _is_still_uncited(task: TrackedTask, old: Entry, new: Entry) -> bool:
    """Other words may give no task, though no sentence of the section was cited or removed."""
    before, after = old.uncited_sentences, new.uncited_sentences
    # A "citation needed" tag that was merely taken off leaves its keys to the passage's own task.
    is_untagged = task.kind == _TAG and any(key in new.flaws for key in task.keys[1:])
    if not (task.kind in _UNCITED or is_untagged) or not before:
        return False
    if len(before) != len(after):
        return False  # with a section more or fewer, the numbers do not correspond
    return after[int(task.section)] >= before[int(task.section)]


def _is_held_to_less(old: Entry, new: Entry) -> bool:
    """Whether the article was blanked, stripped or rated lower, which also makes tasks vanish."""
    demoted = class_order(new.assessed_class) < class_order(old.assessed_class)
    blanked = (new.words or 0) < WORDS_KEPT * (old.words or 0)
    return demoted or blanked or (new.footnotes or 0) < FOOTNOTES_KEPT * (old.footnotes or 0)
