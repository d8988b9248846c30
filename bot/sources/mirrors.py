"""Sites that would only repeat the article."""

import re
from urllib.parse import unquote

from bot.analysis.data import read_list

_SUFFIXES = tuple(f".{domain}" for domain in read_list("words/wikipedia-copies.txt"))
# An archive puts the original URL after its own, so a host may stand anywhere in the path.
_HOST = re.compile(r"(?:^|/)([a-z0-9.-]{1,253})(?=[:/?#]|$)")


def is_wikipedia_copy(url: str) -> bool:
    """Whether the URL is Wikipedia, a known mirror, or an archived copy of either."""
    hosts = (f".{host.rstrip('.')}" for host in _HOST.findall(unquote(url).lower()))
    return any(host.endswith(_SUFFIXES) for host in hosts)
