"""Reads what a recently edited article said a week ago."""

from bot.analysis.text.parse import parse
from bot.analysis.text.settled import SettledText, is_settled, settled_text, week_old_revision
from bot.common.errors import Skipped
from bot.common.timeout import time_limit
from bot.score.analysis import TEXT_SECONDS
from bot.score.cache import ScoringContext
from bot.store.store import Store


def read_settled(context: ScoringContext, now: int, page_id: int) -> SettledText | None:
    """The article's settled text, or None if the store does not hold its week-old revision."""
    text = week_old_text(context.store, now, page_id)
    if text is None:
        return None
    try:
        with time_limit(TEXT_SECONDS, "reading its week-old text"):
            return settled_text(parse(text, context.wiki))
    except Skipped:
        return SettledText()


def week_old_text(store: Store, now: int, page_id: int) -> str | None:
    """The article's wikitext of a week ago: empty if it had none to show, None if not stored."""
    histories, page = store.histories, store.pages.get(page_id)
    revisions = histories.recent.get(page_id) or histories.revisions.get(page_id)
    # A list that ends over a week ago does not tell which revision was current since.
    if not page or not revisions or is_settled(revisions[-1].timestamp, now):
        return None
    week_old = week_old_revision(revisions, now)
    if week_old is None or week_old.sha1 is None:
        return ""
    if any(r.sha1 == week_old.sha1 and r.revision_id == page.revision_id for r in revisions):
        return page.text
    if week_old.sha1 not in histories.stored_hashes(page_id):
        return None
    return histories.text_readers([page_id])[page_id](week_old.sha1)
