"""How one task is told: where it is, what the article says there, why, and how to dismiss it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.wayback import lookup_url
from bot.analysis.text.excerpts import shorten
from bot.report import layout
from bot.report.layout import Inline, Styled, joined, quiet, strong
from bot.report.model import Suggestion
from bot.report.pages import names, parts

HEADING_LIMIT = 60  # characters


def heading(found: Suggestion) -> Inline:
    """The first line of a task in a list that mixes articles."""
    row = found.row
    count = len(row.article.flaws)
    entry = layout.EntryLink(row.page_id, f"{count:,}\u00a0tasks") if count > 1 else ""
    return strong(layout.WikiLink(row.title)), " ", parts.about(row, entry)


def place(title: str, flaw: Flaw) -> Inline:
    """Links to read and to edit the very section, and the place within it."""
    if flaw.spots:
        return "Start with these: ", joined(list(_spots(title, flaw)), "; ")
    edit = quiet(layout.EditLink(title, flaw.section_number))
    if flaw.section_number is None:
        return flaw.place.capitalize() or "Whole article", " ", edit
    section = layout.WikiLink(title, section_name(flaw), flaw.anchor)
    return joined([section, flaw.place], ", "), " ", edit


def _spots(title: str, flaw: Flaw) -> Iterator[Inline]:
    for (number, where), name in zip_longest(flaw.spots, flaw.excerpts):
        section = section_name(replace(flaw, section_number=number, section=name or ""))
        link = layout.WikiLink(title, section, name or "")
        yield link, f", {where} ", quiet(layout.EditLink(title, number))


def section_name(flaw: Flaw) -> str:
    if not flaw.section_number:
        return "Lead"
    return shorten(flaw.section, HEADING_LIMIT) or f"section {flaw.section_number}"


def details(flaw: Flaw, usual_tag: str, advice: str = "") -> list[Inline]:
    """The lines below a task's place. `usual_tag` is one that the list has already offered."""
    tag = "" if flaw.template == usual_tag else offer_tag(flaw.template)
    dismiss = "Dismiss: ", Styled("code", f"*{flaw.key}")
    archive = archive_url(flaw)
    excerpts = () if flaw.spots else flaw.excerpts
    return [
        Styled("passage", flaw.passage) if flaw.passage else flaw.withheld and quiet(flaw.withheld),
        joined(
            [
                flaw.evidence,
                joined([Styled("quote", excerpt) for excerpt in excerpts], ", "),
                flaw.quoted_evidence and ("In the source: ", Styled("quote", flaw.quoted_evidence)),
                Styled("code", flaw.url) if flaw.url else "",
                layout.WebLink(archive, "Look for an archived copy") if archive else "",
            ],
            " ",
        ),
        flaw.citation and ("To cite it: ", Styled("code", flaw.citation)),
        joined([advice, quiet(joined(["Already tagged" if flaw.tagged else tag, dismiss]))], " "),
    ]


def archive_url(flaw: Flaw) -> str:
    return lookup_url(flaw.url) if flaw.url and flaw.kind == "dead-link" else ""


def offer_tag(template: str) -> Inline:
    return ("To tag it instead: ", Styled("code", template)) if template else ""


def tag_note(flaw: Flaw) -> str:
    return " (already tagged)" if flaw.tagged else ""


def kind_link(kind: str) -> Inline:
    title = KINDS[kind].title
    return layout.PageLink(names.SUGGESTIONS, title, title)


def how_to_dismiss() -> Inline:
    page = layout.PageLink(names.IGNORE, "Ignore page")
    return "If a task is wrong, copy its dismiss line to the ", page, "."
