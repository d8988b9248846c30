"""Brings the current text of a project's articles into the store."""

from bot.errors import Failure
from bot.progress import track
from bot.store.store import Store
from bot.sync.deletions import follow_deletions
from bot.sync.jobs import run_jobs
from bot.sync.texts import Delivery, TextQueue, Want
from bot.wiki.client import Client
from bot.wiki.model import Roster


def sync_pages(client: Client, store: Store, roster: Roster) -> dict[int, str]:
    """In the members' order, until the budget ends. Returns why any article was skipped."""
    follow_deletions(client, store)
    page_ids = [member.page_id for member in roster.members]
    stored = store.pages.revision_ids(page_ids)
    changed = [page_id for page_id in page_ids if stored.get(page_id) != roster.latest[page_id]]
    skipped: dict[int, str] = {}
    if not changed:
        return skipped

    def save(delivery: Delivery) -> None:
        with store.batch():
            for want, page in delivery:
                if page:
                    store.pages.save(page)
                else:
                    skipped[want.page_id] = "it was deleted during the run, or its text is lost"
        advance(len(delivery))

    def skip(page_id: int, failure: Failure) -> None:
        skipped[page_id] = str(failure)

    queue = TextQueue(client, save, skip)
    queue.add(map(Want, changed))
    with track("Current text", len(changed)) as advance:
        run_jobs(client, queue.next_job)
    return skipped
