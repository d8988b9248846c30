"""Whether an article is about a living person, whose biography needs extra care."""

import re
from functools import lru_cache

from bot.analysis.data import read_list
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.lists import whole_names

_LIVING_CATEGORY = whole_names("categories/living.txt")
_RECENT_YEAR = r"(?:19[1-9]\d|20\d\d)"
_BORN, _DIED = whole_names("categories/births.txt"), whole_names("categories/dead.txt")
_NO_PERSON_CATEGORY = whole_names("categories/no-person.txt")
_PLACE_PARAMETER = whole_names("templates/place-parameters.txt")
_PARAMETER = re.compile(r"\|\s*+([^|=\n]{1,40}?) *= *[^\s|}]")
_NAME_AND_BRACKETS = re.compile(r"([^(—–]{2,60})\(([^)]*)")
_YEAR, _DAY = re.compile(r"\d{4}"), re.compile(r"(?<!\d)\d\d?(?!\d)")
_OPENING_LENGTH = 200
_AGE_TEMPLATES = frozenset(read_list("templates/age.txt"))


@lru_cache(1)
def is_living_person(article: Article) -> bool:
    """The answer errs towards yes, since it decides whether a report may quote the article."""
    if (stated := stated_living(article)) is not None:
        return stated
    opening = " ".join(s.text for s in article.document.sentences[:3])[:_OPENING_LENGTH]
    may_be = "born " in opening or not article.wiki.is_english
    return may_be and _opens_with_a_birth(opening) and not _is_a_place_or_event(article)


@lru_cache(1)
def stated_living(article: Article) -> bool | None:
    """What its categories and templates say, if anything."""
    document = article.document
    if any(map(_LIVING_CATEGORY.match, document.categories)):
        return True
    if any(map(_DIED.match, document.categories)):
        return False
    if any(tag.name.startswith("BLP") for tag in article.tags):
        return True
    # Further down, an age is a member's, in the table of a team or a band.
    if any(t.name in _AGE_TEMPLATES for t in document.templates if not t.section):
        return True
    births = [re.sub(_RECENT_YEAR, "YEAR", name) for name in document.categories]
    if any(map(_BORN.match, births)):
        return True
    return False if any(map(_NO_PERSON_CATEGORY.match, births)) else None


def _is_a_place_or_event(article: Article) -> bool:
    """Whether its title has a year, or its infobox has coordinates or a population."""
    document = article.document
    box = document.wikitext[: document.sentences[0].start] if document.sentences else ""
    placed = any(map(_PLACE_PARAMETER.match, _PARAMETER.findall(box)))
    return placed or _YEAR.search(article.title.partition("(")[0]) is not None


def _opens_with_a_birth(opening: str) -> bool:
    """Whether a text opens like a living person's biography, in any language.

    >>> _opens_with_a_birth("Ilsa Marl (4 May 1950) is a pilot.")
    True
    >>> _opens_with_a_birth("Tessmark (until 1964 Tess) is a town.")
    False
    """
    if not (match := _NAME_AND_BRACKETS.match(opening)):
        return False
    name, brackets = match.groups()
    years = _YEAR.findall(brackets)
    if len(years) != 1 or not re.fullmatch(_RECENT_YEAR, years[0]):
        return False
    full_name = sum(word[0].isupper() for word in name.split()) >= 2
    return full_name or "born " in brackets or _DAY.search(brackets) is not None
