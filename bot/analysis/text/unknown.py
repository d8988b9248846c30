"""What an unknown template could do, judged by its shape and by where it stands.

One that no list knows may show words and may make a footnote. The exceptions are those that look
like a cleanup tag, an infobox or a navigation box.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import lru_cache

from bot.analysis.text.brackets import TAG, TEMPLATE, Node
from bot.analysis.text.inline import has_form
from bot.analysis.text.markup import COMMENT, Markup
from bot.analysis.text.names import TemplateRole, role_of

_MONTH_AND_YEAR = re.compile(r"[^\W\d]+ \d{4}")
_TAG_PARAMETERS = frozenset({"date", "reason", "section", "talk", "small", "certain", "bot"})
_TAG_SCOPES = ("section", "article", "list", "table", "paragraph")
_BOX_STATES = ("collapsed", "expanded", "autocollapse", "uncollapsed")
_WORDLESS = frozenset(TemplateRole) - {
    TemplateRole.WORDS,
    TemplateRole.CITATION,
    TemplateRole.PRONUNCIATION,
    TemplateRole.BUNDLE,
    TemplateRole.TRANSCLUSION,
    TemplateRole.DATE,
}
_LINE_START = re.compile(rf"(?:\A|\n|\}}\}})[ \t{COMMENT}]*\Z")
_LINE_END = re.compile(rf"[ \t\r{COMMENT}]*+(?:\Z|\n|\{{\{{)")
_AS_FOOTNOTE = re.compile(r"(?:[\w.,)\]%]|(?:ref|note|source)\w*\s*=\s*)\Z")


@lru_cache(4096)
def _is_unlisted(name: str) -> bool:
    return name != "R" and not (role_of(name) or has_form(name) or "formatnum:" in name.lower())


def is_unknown(markup: Markup, node: Node) -> bool:
    return node.kind is TEMPLATE and _is_unlisted(node.name) and not _is_dated_tag(markup, node)


def may_show_words(markup: Markup, template: Node) -> bool:
    """Whether a template whose text we cannot work out may have some."""
    if role := role_of(template.name):
        # {{harvnb}} has no brackets, so it is part of the sentence.
        return role not in _WORDLESS or fnmatchcase(template.name, "Harv*nb")
    return has_form(template.name) or is_unknown(markup, template)


def _is_dated_tag(markup: Markup, template: Node) -> bool:
    if not _MONTH_AND_YEAR.fullmatch(markup.value(template, "date")):
        return False
    others = markup.parameters(template).keys() - _TAG_PARAMETERS
    return not others or (others == {"1"} and markup.value(template, "1") in _TAG_SCOPES)


def has_own_line(markup: Markup, node: Node) -> bool:
    before = markup.text[max(node.start - 80, 0) : node.start]
    return bool(_LINE_START.search(before) and _LINE_END.match(markup.text, node.end))


def templates_that_may_cite(markup: Markup, size: int, body: tuple[int, int]) -> Iterator[Node]:
    """The templates before `size` that only the wiki can tell from a footnote.

    `body` runs from the first prose to the end of the last. Boxes stand before and after it.
    """
    passed = in_box_until = 0
    for node in markup.within(0, size):
        if node.start < passed:
            continue
        if node.kind is TAG:
            passed = node.end
        elif node.kind is TEMPLATE:
            role = role_of(node.name)
            unknown = role is None and is_unknown(markup, node)
            if node.start < in_box_until:
                before = markup.text[max(node.start - 40, 0) : node.start]
                cites = unknown and _AS_FOOTNOTE.search(before) is not None
            elif role is TemplateRole.SILENT or (unknown and _is_box(markup, node, body)):
                cites, in_box_until = False, node.end
            else:
                cites = unknown or role is TemplateRole.TRANSCLUSION
            if cites:
                passed = node.end
                yield node


def _is_box(markup: Markup, node: Node, body: tuple[int, int]) -> bool:
    """An infobox, sidebar or hatnote above the lead, or a navigation box or stub notice below."""
    if node.end <= body[0]:
        return has_own_line(markup, node) or "\n" in markup.text[node.start : node.end]
    is_bare = all(
        name == "state" or markup.source(*span) in _BOX_STATES
        for name, span in markup.parameters(node).items()
    )
    return node.start >= body[1] and is_bare and has_own_line(markup, node)
