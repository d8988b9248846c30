"""The dates of articles' last reviews, from the talk pages in some exports."""

from bot.analysis.quality.reviews import last_review
from bot.dumps.reader import DumpPage

TALK = 1


class ReviewDates:
    def __init__(self) -> None:
        # By the article's title: when its talk page was last edited, and the review that it gave.
        self._newest: dict[str, tuple[int, int | None]] = {}

    def read(self, talk_page: DumpPage) -> None:
        """Takes note of the review that a talk page gives, if any."""
        newest = -1, ""
        for revision, text in talk_page.revisions:
            if text is not None and revision.timestamp >= newest[0]:
                newest = revision.timestamp, text
        title, day = talk_page.title.partition(":")[2], last_review(newest[1])
        if (day or title in self._newest) and newest[0] >= self._newest.get(title, (0,))[0]:
            self._newest[title] = newest[0], day

    def of(self, title: str) -> int | None:
        return self._newest.get(title, (0, None))[1]
