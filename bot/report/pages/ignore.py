"""The first text of the page on which members dismiss tasks. From then on it is theirs."""

from bot.report import layout
from bot.report.layout import Block, Paragraph, Styled
from bot.report.pages import names


def page() -> list[Block]:
    report = layout.PageLink(names.OVERVIEW, "quality report")
    steps: list[list[layout.Inline]] = [
        ["Copy the task's dismiss line: an asterisk, then ten letters and digits."],
        [
            (
                "Paste it on a new line at the end of this page. A reason after it helps others: ",
                Styled("code", "*… the table above gives the source"),
            )
        ],
        ["Save. The task is gone from the next report."],
    ]
    return [
        Paragraph(("Use this page to take a wrong or unwanted task off the ", report, ".")),
        layout.Items(steps, numbered=True),
        Paragraph(
            "A dismissed task stays away while its passage stands, even if the article is "
            "renamed. To bring it back, delete its line. There is no need to list a task that "
            "you have fixed. The bot reads this page, and never changes it."
        ),
        layout.PageSection("Dismissed tasks", []),
    ]
