"""When an article was last reviewed, from the templates at the top of its talk page."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from bot.analysis.data import read_table
from bot.analysis.language.dates import DATE, spell_out_dates
from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.markup import scan
from bot.common.errors import Skipped

REVIEWED_CLASSES = frozenset(("GA", "A", "FA", "AL", "FL"))

_RECORDS = {
    name.lower().replace(" ", ""): kind for name, kind in read_table("templates/review-records.tsv")
}
_DATE = re.compile(DATE)
_DATE_FORMATS = ("%d %B %Y", "%B %d %Y", "%B %Y")
# By an action's code and its result: the status at stake, and whether the article has it after.
_OUTCOMES = {
    (code.strip().lower(), result.strip()): (status, holds)
    for codes, status, *results in read_table("templates/reviews.tsv")
    for code in codes.split(",")
    for holds, names in zip((True, False), results, strict=False)
    for result in names.split(",")
}


class _Review(NamedTuple):
    status: str
    holds: bool
    time: int | None


def last_review(talk_page: str) -> int | None:
    """The day, in seconds since 1970, of the last review that gave or kept a status still held.

    >>> day = last_review('''{{Article history
    ... |action1=GAN |action1date=04:50, 6 March 2010 (UTC) |action1result=listed
    ... |action2=FAC |action2date=2012-01-05 |action2result=not promoted}}''')
    >>> print(datetime.fromtimestamp(day, UTC).date())
    2010-03-06
    """
    held: dict[str, int | None] = {}
    with suppress(Skipped):
        for review in _in_order(list(_reviews(talk_page.partition("\n==")[0]))):
            if review.status == "featured":
                held.pop("good", None)  # it does not come back when the star is lost
            held[review.status] = review.time if review.holds else None
    return max(filter(None, held.values()), default=None)


def _in_order(reviews: list[_Review]) -> list[_Review]:
    """The reviews by date, or as written if any has no date that can be read."""
    is_dated = all(review.time for review in reviews)
    return sorted(reviews, key=lambda review: review.time or 0) if is_dated else reviews


def _reviews(wikitext: str) -> Iterator[_Review]:
    markup = scan(wikitext)
    for template in (node for node in markup.nodes if node.kind is NodeKind.TEMPLATE):
        kind = _RECORDS.get(template.name.lower().replace(" ", ""))
        if kind is None:
            continue
        given = {key: markup.source(*span) for key, span in markup.parameters(template).items()}
        if kind != "history":
            yield _Review("good", kind == "listed", _day(given.get("date") or given.get("1")))
        actions = (key for key in given if re.fullmatch(r"action\d{1,3}", key))
        for action in sorted(actions, key=lambda key: (len(key), key)):
            code, result = given[action].lower(), given.get(f"{action}result", "").lower()
            if outcome := _OUTCOMES.get((code, result)):
                yield _Review(*outcome, _day(given.get(f"{action}date")))


def _day(written: str | None) -> int | None:
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th|T)|[][,]", " ", written or "", flags=re.IGNORECASE)
    for found in _DATE.findall(spell_out_dates(" ".join(plain.title().split()))):
        for form in _DATE_FORMATS:
            with suppress(ValueError):
                return int(datetime.strptime(found, form).replace(tzinfo=UTC).timestamp())
    return None
