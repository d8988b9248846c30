"""Which articles of an older export a newer one no longer has."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.common.records import Revision
from bot.dumps.reader import DumpPage


@dataclass(frozen=True, slots=True)
class Sightings:
    """When each page was last edited."""

    articles: dict[int, int] = field(default_factory=dict)
    titles: dict[str, int] = field(default_factory=dict)  # of articles and redirects
    elsewhere: dict[int, tuple[int, str]] = field(default_factory=dict)  # in other namespaces

    def note(self, page: DumpPage, revisions: Iterable[Revision]) -> None:
        edited, page_id = max(revision.timestamp for revision in revisions), page.page_id
        if page.is_article:
            self.articles[page_id] = max(edited, self.articles.get(page_id, edited))
        if page.namespace == 0:
            self.titles[page.title] = max(edited, self.titles.get(page.title, edited))
        elif page.namespace % 2 == 0:  # no article becomes a talk page
            self.elsewhere[page_id] = max(
                self.elsewhere.get(page_id, (0, "")), (edited, page.title)
            )

    def is_gone(self, page_id: int, title: str) -> bool:
        """It became a redirect, another page has its title, or it was moved to a draft."""
        edited = self.articles.get(page_id)
        if edited is None:
            return False
        moved, new_title = self.elsewhere.get(page_id, (edited, ""))
        return self.titles.get(title, edited) > edited or (
            moved > edited and new_title.endswith(title)  # ids alone may be made up
        )
