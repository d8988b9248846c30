"""Reads what a recently edited article said a week ago."""

from bot.analysis.flaws.article import Article
from bot.analysis.flaws.living import is_living_person
from bot.analysis.text.limits import TEXT_SECONDS
from bot.analysis.text.parse import parse
from bot.analysis.text.settled import SettledText, is_settled, settled_text, week_old_revision
from bot.common.errors import Skipped
from bot.common.records import Page
from bot.common.timeout import failing_alone
from bot.score.cache import ScoringContext
from bot.store.store import Store


def read_settled(context: ScoringContext, now: int, page_id: int) -> SettledText | None:
    """The article's settled text, or None if the store does not hold its week-old revision."""
    page = context.store.pages.get(page_id)
    text = week_old_text(context.store, now, page) if page else None
    if page is None or text is None:
        return None
    # A template that is new supplied no words then.
    answered = context.store.expansions
    is_usable = is_settled(answered.made([page_id]).get(page_id, 0), now)
    expansions = answered.of([page_id]).get(page_id) if is_usable else None
    try:
        with failing_alone(TEXT_SECONDS, "reading its week-old text"):
            document = parse(text, context.wiki, expansions)
            if is_living_person(Article(page.title, document, context.wiki)):
                return SettledText(living_person=True)
            return settled_text(document)
    except Skipped:
        return SettledText()


def week_old_text(store: Store, now: int, page: Page) -> str | None:
    """The article's wikitext of a week ago: empty if it had none to show, None if not stored."""
    if is_settled(page.timestamp, now):
        return page.text
    histories, page_id = store.histories, page.page_id
    revisions = histories.recent.get(page_id) or histories.revisions.get(page_id)
    # A list that ends over a week ago does not tell which revision was current since.
    if not revisions or is_settled(revisions[-1].timestamp, now):
        return None
    week_old = week_old_revision(revisions, now)
    if week_old is None or week_old.sha1 is None:
        return ""
    texts = histories.text_readers([page_id])[page_id]
    texts.add_current(page, revisions)
    return texts(week_old.sha1) if week_old.sha1 in texts else None
