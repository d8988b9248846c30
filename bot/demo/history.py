"""Replays an article's edit history from the notes in its file.

A line that starts with `%%` says who wrote the lines below it, and how many days ago:

    %% 900 Example Cartographer
    %% 412 192.0.2.7, removed 411 Example Patroller

All the parts with the same day and editor are one edit.
"""

import re
from dataclasses import dataclass

_NOTE = re.compile(r"^%% (\d+) ([^,\n]+)(?:, removed (\d+) (.+))?\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Edit:
    days_ago: int
    editor: str
    text: str


def replay(annotated: str) -> list[Edit]:
    """The article's edits, oldest first."""
    fields = _NOTE.split(annotated)[1:]
    editors: dict[int, str] = {}
    parts = []
    for start in range(0, len(fields), 5):
        added, author, removed, remover, text = fields[start : start + 5]
        editors[int(added)] = author
        if removed:
            editors[int(removed)] = remover
        parts.append((int(added), int(removed or -1), text))
    return [
        Edit(day, editors[day], "".join(t for first, end, t in parts if first >= day > end).strip())
        for day in sorted(editors, reverse=True)
    ]
