"""Members through talk pages: the project's banner, and its class and importance categories."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bot.common.progress import track
from bot.common.records import (
    CLASSES,
    IMPORTANCES,
    LIST_CLASSES,
    Member,
    known_class,
    known_importance,
)
from bot.common.titles import PROJECT_PREFIX, capitalised
from bot.wiki.client import Client
from bot.wiki.model import TALK, TEMPLATE
from bot.wiki.names import name_of_page, spelling
from bot.wiki.pages import without_namespace

_RATED = re.compile(
    r"(?:(\S+-[Cc]lass|\S+-importance|\S+-priority)|Unassessed) (.+) (?:articles|pages)"
)

# For each article's title, each category's subject and rating ("B-Class", "Top-importance").
Ratings = dict[str, tuple[tuple[str, str], ...]]


def banner_names(client: Client) -> list[str]:
    """The projects that have a banner template."""
    replies = client.query(
        list="allpages", apnamespace=TEMPLATE, apprefix=PROJECT_PREFIX, aplimit="max"
    )
    names = (name_of_page(row["title"]) for found in replies for row in found.get("allpages", []))
    return [
        name for name in names if not name.endswith(("/doc", "/sandbox", "/testcases", "/class"))
    ]


def members_by_banner(client: Client, banner: str, name: str, category: str | None) -> list[Member]:
    """The members, without page ids, whose talk pages use the banner or a redirect to it."""
    ratings = _rate(client, "embeddedin", "gei", banner)
    return _members(ratings, category or _subject(name, ratings))


def members_by_category(client: Client, subject: str) -> list[Member]:
    """The members, without page ids, in `Category:FA-Class SUBJECT articles` and its like."""
    levels = [f"{level}-Class" for level in CLASSES + LIST_CLASSES] + ["Unassessed"]
    for spelt in dict.fromkeys([subject, capitalised(subject), subject.lower()]):
        titles = [f"Category:{level} {spelt} articles" for level in levels]
        ratings: Ratings = {}
        for found in client.query(titles=titles, prop="categoryinfo"):
            for page in found.get("pages", []):
                if page.get("categoryinfo", {}).get("pages"):
                    ratings |= _rate(client, "categorymembers", "gcm", page["title"])
        if ratings:
            return _members(ratings, spelt)
    return []


def _rate(client: Client, generator: str, prefix: str, title: str) -> Ratings:
    params = {f"{prefix}title": title, f"{prefix}namespace": TALK, f"{prefix}limit": "max"}
    ratings: Ratings = {}
    with track(f"Talk pages of {title}", None) as advance:
        for found in client.query(generator=generator, prop="categories", cllimit="max", **params):
            known = len(ratings)
            for page in found.get("pages", []):
                article = without_namespace(page["title"])
                rated = (_rating(category["title"]) for category in page.get("categories", []))
                ratings[article] = (*ratings.get(article, ()), *filter(None, rated))
            advance(len(ratings) - known)
    return ratings


@lru_cache(maxsize=10_000)  # so that the pages of a category share one pair
def _rating(category: str) -> tuple[str, str] | None:
    match = _RATED.fullmatch(without_namespace(category))
    return (match[2], match[1] or "") if match else None


def _subject(name: str, ratings: Ratings) -> str:
    """How the categories spell the project: WikiProject Countries has `B-Class country articles`.

    A banner rates every page that it is on, so the project's own subject is the commonest or close.
    """
    counts = Counter(subject for own in ratings.values() for subject in dict(own))
    common = sorted(subject for subject in counts if counts[subject] * 2 > len(ratings))
    return spelling(name, counts) or max(
        common,
        key=lambda subject: (
            difflib.SequenceMatcher(a=name.casefold(), b=subject.casefold()).ratio(),
            counts[subject],
        ),
        default=name,
    )


def _members(ratings: Ratings, subject: str) -> list[Member]:
    return [
        Member(
            0,
            title,
            _lowest((known_class(r) for s, r in own if s == subject), LIST_CLASSES + CLASSES),
            _lowest((known_importance(r) for s, r in own if s == subject), IMPORTANCES),
        )
        for title, own in ratings.items()
    ]


def _lowest(ratings: Iterable[str | None], scale: tuple[str, ...]) -> str | None:
    """Two banners on one page may disagree, and the choice must be the same in every run."""
    return min(filter(None, ratings), key=scale.index, default=None)
