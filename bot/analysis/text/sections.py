"""Sections: their anchors, and which of them are appendices."""

import re

from bot.analysis.text.blocks import Heading
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Section, SectionRole
from bot.analysis.text.rendering import plain

_SOURCE_WORD = (
    "(?:references?(?: cited)?|notes?|footnotes?|endnotes|citations?|sources?|bibliography"
    "|works cited|cited (?:works|texts|sources|literature)|literature(?: cited)?)"
)
_TITLES = {
    SectionRole.REFERENCES: rf"(?!literature$)"
    "(?:(?:general|(?:general and )?cited|primary|secondary|other|additional|selected|explanatory"
    "|informational|print|web|online) )?"
    rf"{_SOURCE_WORD}(?:(?:,| and| &|, and) (?:{_SOURCE_WORD}|external links|further reading))*"
    "|einzelnachweise|quellen|anmerkungen|(?:notes et )?références|bibliographie|referencias|notas"
    "|bibliograf[ií]a|referências|przypisy|bronnen|referenties|källor|примечания|источники|примітки"
    "|джерела|脚注|出典|参考文献|參考文獻|参考资料|參考資料|각주|مراجع|المراجع|منابع|kaynakça",
    SectionRole.FURTHER_READING: "(?:further|additional|suggested|recommended|related) readings?",
    SectionRole.EXTERNAL_LINKS: "external (?:links?|sites|(?:re)?sources)"
    "(?: and (?:references|sources))?"
    "|weblinks|liens externes|enlaces externos|collegamenti esterni|ligações externas|externe links"
    "|linki zewnętrzne|ссылки|посилання|外部リンク|外部链接|外部連結|외부 링크|وصلات خارجية",
    SectionRole.SEE_ALSO: "see also|related (?:articles|pages|topics)|siehe auch|voir aussi"
    "|véase también|articles connexes|voci correlate|ver também|zie ook|zobacz też|см\\. также"
    "|див\\. також"
    "|関連項目|参见|參見|같이 보기|انظر أيضًا",
}
_AMBIGUOUS = ("source", "sources", "citation", "citations", "note", "notes")
_CITED_PROSE = re.compile(r"\n\w[^\n]{60,2000}?(?:<ref[ >]|\{\{[Ss]fn)")
_ROLE = re.compile("|".join(f"(?P<{role.name}>{titles})" for role, titles in _TITLES.items()))


def build_sections(markup: Markup, headings: list[Heading]) -> tuple[Section, ...]:
    sections = [Section("", 0, "", 0)]
    uses: dict[str, int] = {}
    appendix: Section | None = None
    ends = [*(heading.start for heading in headings), len(markup.text)][1:]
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
            and title.lower() in _AMBIGUOUS
            and (heading.level > 2 or _CITED_PROSE.search(markup.text, heading.start, end))
        ):
            role = SectionRole.BODY
        sections.append(Section(title, heading.level, _anchor(title, uses), heading.start, role))
        if role is not SectionRole.BODY and not appendix:
            appendix = sections[-1]
    return tuple(sections)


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
