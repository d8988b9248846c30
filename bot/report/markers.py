"""The comments that set the bot's part of a page apart from what people wrote."""

import re
from dataclasses import dataclass

from bot.common.errors import Skipped
from bot.report.model import Coverage

BEGIN = "<!-- wpq:begin -->"
END = "<!-- wpq:end -->"
_WARNING = "<!-- A bot rewrites everything between its two markers. Write above or below them. -->"
_STAMP = re.compile(r'<span class="wpq-date">[^<]*</span>')
_COUNTS = re.compile(
    r"<!-- wpq:counts members=(\d{1,9}) text=(\d{1,9}) history=(\d{1,9}) support=(\d{1,9}) -->"
)


@dataclass(frozen=True, slots=True)
class MarkedPage:
    before: str
    body: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.before}{BEGIN}{self.body}{END}{self.after}"


def split(text: str) -> MarkedPage:
    counts = text.count(BEGIN), text.count(END)
    if counts == (0, 0):
        raise Skipped(f"it has no markers; add {BEGIN}{END} where the report should go")
    if counts != (1, 1) or text.index(BEGIN) > text.index(END):
        raise Skipped(f"its markers are broken; it needs one {BEGIN} and then one {END}")
    before, _, rest = text.partition(BEGIN)
    body, _, after = rest.partition(END)
    return MarkedPage(before, body, after)


def body_of(wikitext: str) -> str:
    return f"\n{_WARNING}\n{wikitext}\n"


def new_page(body: str) -> str:
    return MarkedPage("", body, "").text


def stamp(escaped_date: str) -> str:
    return f'<span class="wpq-date">{escaped_date}</span>'


def without_stamps(text: str) -> str:
    return _STAMP.sub("", text)


def counts_comment(coverage: Coverage) -> str:
    """The coverage as a comment. On the wiki it outlives the store whose loss it should reveal."""
    return (
        f"<!-- wpq:counts members={coverage.members} text={coverage.text} "
        f"history={coverage.history} support={coverage.support} -->"
    )


def read_counts(text: str) -> Coverage | None:
    found = _COUNTS.search(text)
    return Coverage(*map(int, found.groups())) if found else None
