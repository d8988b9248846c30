"""The pages after the suggestions and the ranking, which every view shows alike."""

from bot.report.layout import Block
from bot.report.model import Report
from bot.report.pages import cleanup, drive, editors, names, ranking, reassessment, resolved

LONGEST_LIST = 500


def extra_pages(report: Report, most: int) -> dict[str, list[Block]]:
    """The pages by name, in the menu's order. No list on them has more than `most` articles."""
    pages = {
        names.LOWEST: ranking.lowest(report, most),
        names.CLEANUP: cleanup.page(report, most),
        names.REASSESSMENT: reassessment.page(report, most),
        names.RESOLVED: resolved.page(report, most),
    }
    if report.drive:
        pages[names.DRIVE] = drive.page(report, report.drive)
    if report.editors is not None:
        pages[names.EDITORS] = editors.page(report.editors)
    return pages
