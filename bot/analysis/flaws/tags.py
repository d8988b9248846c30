"""The cleanup tags that editors have placed.

There are hundreds of such templates, and they share one habit: each is dated with a month,
which files the article in a tracking category, and a bot adds the date where an editor does not.
So a template is a tag if it has that date and describes no work. A table knows the common ones
even without a date.

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import WikiInfo
>>> wiki = WikiInfo("example")
>>> text = "{{Use dmy dates|date=May 2019}}{{Sources too old|date=May 2019}}{{COI}} It is a port."
>>> [(tag.name, tag.group, tag.date) for tag in find_tags(parse(text, wiki), wiki)]
[('', 'References', '2019-05'), ('COI', 'Neutrality', '')]
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.analysis.data import read_table
from bot.analysis.flaws.lists import whole_names
from bot.analysis.language.dates import MONTHS, spell_out_dates
from bot.analysis.text.cleanup_tags import BANNERS, CITATION_NEEDED, usual_name
from bot.analysis.text.markup import scan
from bot.analysis.text.model import Document, Template
from bot.analysis.text.names import TemplateRole, name_pattern, role_of
from bot.common.records import WikiInfo

DEAD_LINK = "Dead link"

_GROUPED = [
    (name.strip(), group)
    for group, names in read_table("templates/cleanup-groups.tsv")
    for name in names.split(",")
]
_KNOWN = {name.lower(): (name, group) for name, group in _GROUPED if "*" not in name}
_PATTERNS = [
    (name_pattern([name], re.IGNORECASE), group) for name, group in _GROUPED if "*" in name
]
_NO_TAG = whole_names("templates/dated-but-no-tag.txt")
_SOURCE_ROLES = (TemplateRole.CITATION, TemplateRole.OWN_FOOTNOTE, TemplateRole.QUOTATION)
_MONTH = rf"({'|'.join(MONTHS)}),? +(20\d\d)"
_DAY = re.compile(r"\b\d\d?(?:st|nd|rd|th)?\b,?")
_ISO_MONTH = re.compile(r"20\d\d[-/]\d\d")
_MONTH_AND_YEAR = re.compile(_MONTH, re.IGNORECASE | re.ASCII)
_DATED = re.compile(rf"\|\s*date\s*=\s*{_MONTH}\s*[|}}]", re.IGNORECASE)
_OF_A_WORK = re.compile(r"(?:title|url|author|last|publisher|work|id|access-?date|name)\d*$")
_BUNDLE = re.compile(r"(?:multiple|article) ?issues|issues|mi", re.IGNORECASE)
_LONGEST_CALL = 3000  # characters; a tag has at most a reason


@dataclass(frozen=True, slots=True)
class CleanupTag:
    name: str  # as our tables spell it; empty for one that they do not know
    written: str  # the name as the article has it
    group: str
    date: str  # such as "2019-03"; empty if it has none
    reason: str
    start: int
    section: int
    banner: bool  # it speaks of the article or the section, not of a sentence or citation


def find_tags(document: Document, wiki: WikiInfo) -> Iterator[CleanupTag]:
    text = document.wikitext
    for template in document.templates:
        # Elsewhere, a name such as {{References}} or {{Split}} may mean anything.
        known = _known(template.name) and (
            wiki.is_english or usual_name(template.name) == CITATION_NEEDED
        )
        if _BUNDLE.fullmatch(template.name):
            # Its older form names each issue as a parameter.
            for name, value in _read_call(text, template)[1].items():
                if name != "date" and not name.isdigit() and _MONTH_AND_YEAR.fullmatch(value):
                    yield _tag(text, template, name, name, {"date": value})
        elif known:
            yield _tag(text, template, template.name, *_read_call(text, template))
        elif _may_be_a_tag(text, template):
            written, given = _read_call(text, template)
            if "date" in given and not any(map(_OF_A_WORK.match, given)):
                yield _tag(text, template, template.name, written, given)


def _known(name: str) -> tuple[str, str] | None:
    return _KNOWN.get(name.lower()) or _KNOWN.get((usual_name(name) or "").lower())


def _may_be_a_tag(text: str, template: Template) -> bool:
    if template.end - template.start > _LONGEST_CALL or _NO_TAG.match(template.name):
        return False
    dated = _DATED.search(text, template.start, template.end) is not None
    return dated and role_of(template.name) not in _SOURCE_ROLES  # theirs is the source's date


def _month_of(written: str) -> str:
    """The month of a date, however an editor typed it.

    >>> [_month_of(date) for date in ("march 2015", "Mar 5, 2015", "2015-03", "soon")]
    ['2015-03', '2015-03', '2015-03', '']
    """
    whole = f"{written}-01" if _ISO_MONTH.fullmatch(written) else written
    dated = _MONTH_AND_YEAR.search(_DAY.sub("", spell_out_dates(whole)))
    return f"{dated[2]}-{MONTHS.index(dated[1].title()) + 1:02}" if dated else ""


def _read_call(text: str, template: Template) -> tuple[str, dict[str, str]]:
    """The template's name as written, and its parameters."""
    markup = scan(text[template.start : template.end])
    call = markup.nodes[0]
    given = markup.parameters(call).items()
    return markup.target(call), {name.lower(): markup.source(*span) for name, span in given}


def _tag(
    text: str, template: Template, name: str, written: str, given: dict[str, str]
) -> CleanupTag:
    groups = (group for pattern, group in _PATTERNS if pattern.match(name))
    usual, group = _known(name) or ("", next(groups, "General"))
    date, reason = _month_of(given.get("date", "")), given.get("reason", "")
    line = text.rfind("\n", 0, template.start) + 1
    banner = usual_name(name) in BANNERS if usual_name(name) else text.startswith("{{", line)
    return CleanupTag(usual, written, group, date, reason, template.start, template.section, banner)
