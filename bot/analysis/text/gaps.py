"""Where in a paragraph an unknown template leaves a gap, and the text that keys are made from."""

import re

from bot.analysis.text.markup import Markup
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.rendering import SUPPLIED, UNKEYED, UNKNOWN, Pieces
from bot.analysis.text.unknown import has_own_line

GAP_WORD = "ꙪꙪ"  # holds a gap's place while sentences are split, as a name would
_SENTENCE_END = re.compile(r"[.!?。！？।][\"'”’»)\]」』]*\Z")
_CONTINUES = re.compile(r"\s*+(?:[,;:.)–—-]|['’]s\b|(\w))")
_LAST_WORD = re.compile(r"\w++:?\Z")
_NEARBY = 12  # pieces


def mark_gaps(markup: Markup, pieces: Pieces, shown: list[str]) -> None:
    """Fills in `shown`, the text of each piece, for the templates that we cannot read ourselves.

    What the wiki supplied is taken out again where it is no part of a sentence.
    """
    for at, (kind, start, _, name) in enumerate(pieces):
        if kind is UNKNOWN or kind is SUPPLIED:
            before = "".join(shown[max(at - _NEARBY, 0) : at])
            after = "".join(shown[at + 1 : at + _NEARBY])
            follows = [piece[3] for piece in pieces[at + 1 : at + 2]]
            spoken = role_of(markup.at(start).name) is TemplateRole.PRONUNCIATION
            if spoken and _is_an_aside(before, after):
                shown[at] = ""
            elif kind is SUPPLIED:
                alone = has_own_line(markup, markup.at(start))
                shown[at] = "" if alone and not _continues(after) else name
            elif _is_in_sentence(markup, start, before, after, follows == ["ref"]):
                shown[at] = "" if before.endswith(GAP_WORD) else GAP_WORD


def _is_an_aside(before: str, after: str) -> bool:
    """Whether it stands in brackets, with no words that would be left hanging without it."""
    if before.rfind("(") <= before.rfind(")"):
        return False
    last = _LAST_WORD.search(before.rstrip()[-30:])
    leads_in = last is not None and (last[0].islower() or last[0].endswith(":"))
    return not leads_in and not after.lstrip()[:1].islower()


def _continues(after: str) -> bool:
    found = _CONTINUES.match(after)
    return found is not None and (found[1] is None or found[1].islower())


def _is_in_sentence(markup: Markup, start: int, before: str, after: str, cited: bool) -> bool:
    """Whether its words would be part of a sentence. After a full stop it is a mark."""
    node = markup.at(start)
    if _continues(after):
        return True
    if has_own_line(markup, node) or "\n|" in markup.text[node.start : node.end]:
        return False
    if before.endswith(":") and not after.strip():
        return False
    if before.strip() and not _SENTENCE_END.search(before.rstrip()[-8:]):
        return True
    opens_next = not before or before[-1].isspace() or not before[-1].isascii()
    return opens_next and bool(after.strip()) and not cited


def keyed_texts(pieces: Pieces, shown: list[str]) -> list[str | None]:
    """For each piece, the text that keys have in its place, or None where that is its own."""
    keyed: list[str | None] = []
    until = 0
    for (kind, start, end, text), own in zip(pieces, shown, strict=True):
        if start < until:
            keyed.append("")
        elif kind is UNKEYED:
            keyed.append(text)
            until = end
        else:
            keyed.append("" if own and kind in (UNKNOWN, SUPPLIED) else None)
    return keyed
