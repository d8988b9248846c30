"""Editors whom the project might thank or invite."""

from collections.abc import Sequence

from bot.common.durations import DAY
from bot.report import layout
from bot.report.layout import Block, Column, Inline, Paragraph
from bot.report.pages import names
from bot.score.model import ACTIVE_WITHIN, ScoredEditor


def page(editors: Sequence[ScoredEditor]) -> list[Block]:
    purpose = Paragraph(
        (
            "These editors have written text that lasts in the project's articles, have edited "
            f"them in the past {ACTIVE_WITHIN // DAY} days, and are not on its list of "
            "participants. You might thank them, or invite them. This page notifies nobody. "
            "To be left out, sign the ",
            layout.PageLink(names.OPT_OUT, "opt-out page"),
            ".",
        )
    )
    if not editors:
        return [purpose, Paragraph("There is nobody to suggest at present.")]
    columns = [
        Column("Editor"),
        Column("Words that stand", right=True),
        Column("Articles", right=True),
    ]
    # A link to a user page can notify its owner; a link to their contributions cannot.
    rows: list[list[Inline]] = [
        [
            layout.WikiLink(f"Special:Contributions/{scored.editor.name}", scored.editor.name),
            f"{scored.prose_words:,}",
            f"{scored.articles:,}",
        ]
        for scored in editors
    ]
    return [purpose, layout.Table(columns, rows)]
