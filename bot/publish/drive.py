"""An improvement drive's articles, and how each stood on its first day."""

import calendar
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from bot.analysis.flaws.article import Article
from bot.analysis.flaws.upkeep import measure_upkeep
from bot.analysis.quality.classes import estimate_alone
from bot.analysis.quality.model import Signals
from bot.analysis.quality.structure import describe
from bot.analysis.text.limits import TEXT_SECONDS
from bot.analysis.text.parse import parse
from bot.common.durations import DAY
from bot.common.errors import Skipped
from bot.common.fingerprints import code_fingerprint
from bot.common.records import Page
from bot.common.timeout import failing_alone
from bot.report.escaping import is_title
from bot.report.model import Baseline, Drive
from bot.store.store import Store
from bot.wiki.client import Client
from bot.wiki.clock import wiki_time
from bot.wiki.drives import linked_articles
from bot.wiki.errors import ApiError, OutOfTime, Unreachable
from bot.wiki.pages import page_before

log = logging.getLogger(__name__)

MAX_ARTICLES = 1000
_KEPT_FOR = 365 * DAY


def read_drive(client: Client, page: str, first_day: date) -> Drive:
    """The drive's articles, as yet without their starting points."""
    start = calendar.timegm(first_day.timetuple())
    listed = sorted(linked_articles(client, page)) if is_title(page) else []
    problem = None
    if not listed:
        problem = "That page does not exist, or links to no article."
    elif len(listed) > MAX_ARTICLES:
        problem = (
            f"That page lists {len(listed):,} articles. The oldest {MAX_ARTICLES:,} are tracked."
        )
    return Drive(page, start, tuple(listed[:MAX_ARTICLES]), {}, problem)


def with_baselines(client: Client, store: Store, drive: Drive) -> Drive:
    """The drive with each starting point that is stored, or can be read in the client's time."""
    now = wiki_time(client)
    if now < drive.start:
        return drive
    store.shelf("drives", Baseline).trim(saved_before=now - _KEPT_FOR)
    return replace(drive, baselines=_baselines(client, store, drive.page_ids, drive.start))


def _baselines(
    client: Client, store: Store, page_ids: Sequence[int], start: int
) -> dict[int, Baseline]:
    shelf = store.shelf("drives", Baseline)
    # Then and now must be measured by the same code.
    version = code_fingerprint("bot.analysis")
    keys = {page_id: f"{page_id} {start} {version}" for page_id in page_ids}
    known = shelf.get_many(keys.values())
    with suppress(OutOfTime):
        for page_id, key in keys.items():
            if key not in known:
                try:
                    known[key] = _baseline(client, store, page_id, start)
                    shelf.put(key, known[key])
                except (Skipped, ApiError, Unreachable) as reason:
                    log.info("No starting point for page %d of the drive: %s", page_id, reason)
    return {page_id: known[key] for page_id, key in keys.items() if key in known}


def _baseline(client: Client, store: Store, page_id: int, start: int) -> Baseline:
    page = _first_day_text(client, store, page_id, start)
    if page is None:
        return Baseline(None, 0, None)
    wiki = client.info
    with failing_alone(TEXT_SECONDS, "reading its text of that day"):
        document = parse(page.text, wiki)
        structure = describe(page.title, document, wiki)
        upkeep = measure_upkeep(Article(page.title, document, wiki))
    estimate = estimate_alone(Signals(page.title, structure, upkeep), wiki)
    return Baseline(page.revision_id, structure.prose_words, estimate, structure.footnotes)


def _first_day_text(client: Client, store: Store, page_id: int, start: int) -> Page | None:
    """The article as it stood at `start`, if it existed: from the store, or else from the wiki."""
    head, current = store.histories.heads.get(page_id), store.pages.get(page_id)
    revisions = store.histories.revisions.get(page_id)
    # Only a list that was read whole from the wiki, after the start, has no gap before it.
    if head and current and revisions and head.checked >= start:
        earlier = [revision for revision in revisions if revision.timestamp < start]
        if not earlier:
            return None
        texts, then = store.histories.text_readers([page_id])[page_id], earlier[-1]
        texts.add_current(current, revisions)
        if then.sha1 and then.sha1 in texts:
            return Page(page_id, current.title, then.revision_id, then.timestamp, texts(then.sha1))
    return page_before(client, page_id, start)
