"""Page titles and project names, as people type them and as a wiki spells them."""

import re
import unicodedata
from collections.abc import Iterable

PROJECT_PREFIX = "WikiProject "
_PROJECT_NAMESPACES = ("wikipedia", "wp", "project")
_PREFIXED = re.compile(r"(?:[^:]*: ?)?wiki ?project(?: |$)", re.IGNORECASE)
# A name's own colon has a space after it, as in "Magic: The Gathering".
_ANY_NAMESPACES = re.compile(r"\A(?:[^: ]+:(?=\S))+")
# The keyword is translated on each wiki.
_REDIRECT = re.compile(r"\s*#[^\s\[\]:]{2,30}\s*(?::\s*)?\[\[:?([^\[\]|#]*)")


def capitalised(title: str) -> str:
    """The title with a capital first letter, as most wikis store it.

    >>> capitalised("iPhone SE")
    'IPhone SE'
    """
    return title[:1].upper() + title[1:]


def spaced(written: str) -> str:
    """The title with single spaces in place of underscores and runs of white space."""
    return " ".join(written.replace("_", " ").split())


def page_name(written: str) -> str:
    """The name of a page or a user, as the wiki stores it.

    >>> page_name(" citation_needed")
    'Citation needed'
    """
    return capitalised(spaced(written))


def redirect_target(text: str) -> str | None:
    """The title to which a text redirects, if it is a redirect.

    >>> redirect_target("#REDIRECT [[ossmark_Valley#History]]")
    'Ossmark Valley'
    """
    return page_name(found[1]) if (found := _REDIRECT.match(text)) else None


def project_name(written: str, namespaces: Iterable[str] = ()) -> str:
    """A project's name alone. `namespaces` are the wiki's own, where they are known.

    >>> project_name("Wikipedia:WikiProject_Countries"), project_name("WP:Countries")
    ('Countries', 'Countries')
    """
    name = spaced(unicodedata.normalize("NFC", written))
    space, colon, rest = name.partition(":")
    if colon and space.strip().casefold() in {*_PROJECT_NAMESPACES, *map(str.casefold, namespaces)}:
        name = rest.strip()
    return name[prefix.end() :] if (prefix := _PREFIXED.match(name)) else name


def project_key(written: str) -> str:
    """What all the ways of writing one project's name have in common, on any wiki.

    >>> project_key("Projet:Pays"), project_key("pays"), project_key("WP:Magic: The Gathering")
    ('pays', 'pays', 'magic: the gathering')
    """
    return _ANY_NAMESPACES.sub("", project_name(written)).casefold()
