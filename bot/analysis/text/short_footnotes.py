"""How {{sfn}} and {{harv}} name a full citation: by up to four surnames, then the year."""

import re

from bot.analysis.text.brackets import Node, NodeKind
from bot.analysis.text.markup import Markup, Span
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.rendering import plain

_YEAR = re.compile(r"\b\d{4}[a-z]?\b")
_AUTHORS = ("last{}", "surname{}", "author{}")
_EDITORS = ("editor{}-last", "editor-last{}", "editor{}")


def is_short_footnote(node: Node) -> bool:
    return role_of(node.name) is TemplateRole.SHORT_FOOTNOTE


def names_in(markup: Markup, short: Node) -> list[list[str]]:
    """The surnames and year of each source. {{sfnm}} names several."""
    values = {key: plain(markup, *span) for key, span in markup.parameters(short).items()}
    unnamed = [value for key, value in values.items() if key.isdigit()]
    if not short.name.startswith("Sfnm"):
        return [unnamed]
    numbered: dict[str, list[str]] = {}
    for key in sorted(values):
        if re.fullmatch(r"\d(?:a\d|y)", key):
            numbered.setdefault(key[0], []).append(values[key])
    return [unnamed[at : at + 2] for at in range(0, len(unnamed), 2)] + list(numbered.values())


def short_name_of(markup: Markup, full: Node) -> str:
    parameters = markup.parameters(full)
    for custom in markup.outermost(*parameters.get("ref", (0, 0))):
        if custom.kind is NodeKind.TEMPLATE:
            return "".join(word for words in names_in(markup, custom) for word in words)
    surnames: list[Span] = []
    for forms in (_AUTHORS, _EDITORS):
        keys = (form.format(number) for number in ("", 1, 2, 3, 4) for form in forms)
        surnames = surnames or [parameters[key] for key in keys if key in parameters]
    year = _YEAR.search(markup.text, *parameters.get("year", parameters.get("date", (0, 0))))
    return "".join(plain(markup, *span) for span in surnames) + (year[0] if year else "")
