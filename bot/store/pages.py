"""The newest text of each article."""

from collections.abc import Iterable

from bot.common.fingerprints import fingerprint
from bot.common.records import Page
from bot.store.shelf import Shelf


class Pages:
    def __init__(self, shelf: Shelf[Page]) -> None:
        self.shelf = shelf

    def save(self, page: Page) -> None:
        self.shelf.put(
            page.page_id, page, f"{page.revision_id} {fingerprint(page.title, page.text)}"
        )

    def get(self, page_id: int) -> Page | None:
        return self.shelf.get(page_id)

    def revision_ids(self, page_ids: Iterable[int]) -> dict[int, int]:
        versions = self.versions(page_ids).items()
        return {page_id: int(version.partition(" ")[0]) for page_id, version in versions}

    def versions(self, page_ids: Iterable[int]) -> dict[int, str]:
        """A label for each stored page. It covers title and text, as exports may make up ids."""
        return {page_id: stamp.label for page_id, stamp in self.shelf.stamps(page_ids).items()}

    def delete(self, page_ids: Iterable[int]) -> None:
        self.shelf.delete(page_ids)
