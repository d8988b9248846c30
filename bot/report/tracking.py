"""Follows each task from one report to the next, to tell which ones an edit resolved.

A task that has gone is resolved, unless another has taken its place. Here the first uncited
passage was cited, and the second only reworded, which gave it a new key:

>>> def uncited(key, section):
...     return TrackedTask("uncited-passage", (key,), section, heading="")
>>> before, after = [uncited("a", "1"), uncited("b", "2")], [uncited("c", "2")]
>>> [task.keys for task in without_successor(before, after)]
[('a',)]
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.common.records import CLASSES
from bot.report.snapshot import Entry

KEPT_BY_A_REPAIR = 0.25  # of the words, at the least
_ECLIPSES_ALL = "no-references"


class TrackedTask(NamedTuple):
    kind: str
    keys: tuple[str, ...]  # its own first
    section: str  # its number, which changes when a section is added above
    heading: str  # a checksum, which changes when the section is renamed; may be empty

    def succeeds(self, gone: "TrackedTask") -> bool:
        """Whether this new task is the one that has gone, or a graver one in the same section."""
        in_place = self.section == gone.section or "" != self.heading == gone.heading
        return in_place and KINDS[self.kind].weight >= KINDS[gone.kind].weight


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
    ]


def without_successor(
    before: Sequence[TrackedTask], after: Sequence[TrackedTask]
) -> Iterator[TrackedTask]:
    """The tasks that have gone. What is left of a partly cited passage is no successor."""
    known, standing = ({key for task in tasks for key in task.keys} for tasks in (before, after))
    arrivals = [task for task in after if not known.issuperset(task.keys)]
    if any(task.kind == _ECLIPSES_ALL for task in arrivals):
        return
    for task in before:
        if task.keys[0] not in standing:
            successor = next((new for new in arrivals if new.succeeds(task)), None)
            if successor:
                arrivals.remove(successor)
            else:
                yield task


def class_order(name: str | None) -> int:
    """A higher class gives a higher number. Unrated articles and lists are below them all."""
    return CLASSES.index(name) if name in CLASSES else -1


def _is_held_to_less(old: Entry, new: Entry) -> bool:
    """Whether the article was blanked or rated lower, which also makes tasks vanish."""
    demoted = class_order(new.assessed_class) < class_order(old.assessed_class)
    return demoted or (new.words or 0) < KEPT_BY_A_REPAIR * (old.words or 0)
