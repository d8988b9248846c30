"""Sections: their anchors, and which of them are appendices."""

import re
from bisect import bisect_right
from operator import attrgetter

from bot.analysis.text.blocks import HeadingLine
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Section, SectionRole
from bot.analysis.text.names import read_groups
from bot.analysis.text.rendering import plain

_HEADINGS = read_groups("words/appendix-headings.tsv")
_ANY = {kind: f"(?:{'|'.join(map(re.escape, titles))})" for kind, titles in _HEADINGS.items()}
_TITLES = {role: _ANY[role] for role in SectionRole if role is not SectionRole.BODY}
_TITLES[SectionRole.REFERENCES] += (
    rf"|(?!literature$)(?:{_ANY['qualifier']} )?{_ANY['source word']}"
    rf"(?:(?:,| and| &|, and) (?:{_ANY['source word']}|external links|further reading))*"
)
_START = attrgetter("start")
_CITED_PROSE = re.compile(r"\n\w[^\n]{60,2000}?(?:<ref[ >]|\{\{[Ss]fn)")
_ROLE = re.compile("|".join(f"(?P<{role.name}>{titles})" for role, titles in _TITLES.items()))


def build_sections(markup: Markup, headings: list[HeadingLine], size: int) -> tuple[Section, ...]:
    sections = [Section("", 0, "", 0)]
    uses: dict[str, int] = {}
    appendix: Section | None = None
    ends = [*(heading.start for heading in headings), size][1:]
    for heading, end in zip(headings, ends, strict=True):
        title = plain(markup, *heading.title)
        if appendix and heading.level <= appendix.level:
            appendix = None
        named = _ROLE.fullmatch(title.lower().rstrip(":"))
        role = appendix.role if appendix else SectionRole.BODY
        if named:
            role = SectionRole[str(named.lastgroup)]
        # "Sources" may be a river's or a play's: it then stands in the body, or holds cited prose.
        if (
            not appendix
            and title.lower() in _HEADINGS["ambiguous"]
            and (heading.level > 2 or _CITED_PROSE.search(markup.text, heading.start, end))
        ):
            role = SectionRole.BODY
        sections.append(Section(title, heading.level, _anchor(title, uses), heading.start, role))
        if role is not SectionRole.BODY and not appendix:
            appendix = sections[-1]
    return tuple(sections)


def section_at(offset: int, sections: tuple[Section, ...]) -> int:
    return bisect_right(sections, offset, key=_START) - 1


def _anchor(title: str, uses: dict[str, int]) -> str:
    """MediaWiki numbers a repeated anchor, and ignores ASCII case when it compares them."""
    anchor = "_".join(title.replace("_", " ").split())
    key = anchor.encode(errors="replace").lower().decode()
    if key not in uses:
        uses[key] = 1
        return anchor
    while f"{key}_{uses[key] + 1}" in uses:
        uses[key] += 1
    uses[key] += 1
    uses[f"{key}_{uses[key]}"] = 1
    return f"{anchor}_{uses[key]}"
