"""The address at which the Wayback Machine lists its copies of a page."""

import re
from urllib.parse import quote

_SCHEME = re.compile(r"(?:\w+:)?//")
_SECOND_ADDRESS = re.compile(r"(?i)(?:/|%2F){2}.*")


def lookup_url(url: str) -> str:
    """SpamBlacklist looks for a listed domain after every "//" of a link, so only ours has one.

    >>> lookup_url("https://example.org/news?id=4#top")
    'https://web.archive.org/web/*/example.org/news?id=4'

    An address that holds another is cut there, and looked up as a prefix.

    >>> lookup_url("http://example.org/go?to=http%3A%2F%2Fspam.example/")
    'https://web.archive.org/web/*/example.org/go?to=http%3A*'
    """
    address = _SCHEME.sub("", url.partition("#")[0], count=1).lstrip("/")
    prefix = _SECOND_ADDRESS.sub("*", address)
    return "https://web.archive.org/web/*/" + quote(prefix, safe="/?&=%*:+,;@!$()")
