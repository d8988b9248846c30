"""Numbers the footnote marks as the wiki does: by group, in the order of first use."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from bot.analysis.text.brackets import Span
from bot.analysis.text.footnotes import NOTE_GROUPS, Footnote
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Mark
from bot.analysis.text.sourcing import Sourcing

_LIST_TAG = re.compile(r"<(/?)(?i:references)\b[^<>]*(?<!/)>")


def number_marks(
    markup: Markup, sourcing: Sourcing, size: int, certain_until: int
) -> Iterator[Mark]:
    """From `certain_until` on, a template may have taken numbers, so marks have no label."""
    numbers: dict[str, dict[str | int, int]] = {}
    lists = sorted(_lists_of_definitions(markup), reverse=True)
    for note in sourcing.footnotes:
        start = note.node.start
        while lists and lists[-1][1] <= start:
            lists.pop()
        if note.group is None or start >= size or (lists and lists[-1][0] <= start):
            continue
        group = numbers.setdefault(note.group, {})
        for name in note.reuses or [note.name]:
            number = group.setdefault(name or start, len(group) + 1)
            label = _label(note.group, number) if start < certain_until else ""
            defined = sourcing.named.get(name, note) if len(note.reuses) > 1 else note
            missing = _missing(note, name, sourcing)
            shown_name = missing or ("" if name.startswith("{{") else name)
            citations = sourcing.cited[defined.node.start]
            yield Mark(start, label, citations, shown_name, bool(missing))


def _missing(note: Footnote, name: str, sourcing: Sourcing) -> str:
    """The name or the short citation that nothing on the page defines, if there is one."""
    if note.reuses:
        return "" if name in sourcing.named else name
    return next((" ".join(m.names or ()) for m in note.mentions if m.lacks_full_citation), "")


def _label(group: str, number: int) -> str:
    """A report prints a label as its own words, so a group that an editor named gives none."""
    if group in ("lower-alpha", "upper-alpha"):
        letter = ascii_lowercase[number - 1 : number]
        return letter.upper() if group == "upper-alpha" else letter
    is_usual = not group or group.lower() in NOTE_GROUPS
    is_numbered = not group.lower().startswith(("lower-", "upper-"))
    return f"{group} {number}".strip() if is_usual and is_numbered else ""


def _lists_of_definitions(markup: Markup) -> Iterator[Span]:
    """Where a footnote only defines a name: in <references>, or in a template's `refs=`."""
    opened = None
    for tag in _LIST_TAG.finditer(markup.text):
        if tag[1] and opened:
            yield opened.end(), tag.start()
        opened = None if tag[1] else tag
    for node in markup.nodes:
        if "list" in node.name or node.name[:3] in ("Ref", "Réf"):
            parameters = markup.parameters(node)
            yield from (parameters[key] for key in ("refs", "notes") if key in parameters)
