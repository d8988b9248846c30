"""The pages after the suggestions and the ranking, which every view shows whole."""

from bot.report.layout import Block
from bot.report.model import Report
from bot.report.pages import drive, editors, names, reassessment


def extra_pages(report: Report) -> dict[str, list[Block]]:
    """The pages by name, in the menu's order."""
    pages = {names.REASSESSMENT: reassessment.page(report)}
    if report.drive:
        pages[names.DRIVE] = drive.page(report, report.drive)
    if report.editors is not None:
        pages[names.EDITORS] = editors.page(report.editors)
    return pages
