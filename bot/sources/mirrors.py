"""Sites that would only repeat the article."""

import re
from urllib.parse import unquote

_DOMAINS = (
    *("wikipedia.org", "wikipedia.com", "wikidata.org", "w.wiki", "enwp.org", "dbpedia.org"),
    *("alchetron.com", "en-academic.com", "enacademic.com", "everipedia.org"),
    *("everybodywiki.com", "gpedia.com", "grokipedia.com", "infogalactic.com", "kiddle.co"),
    *("thefullwiki.org", "wiki2.org", "wikibin.org", "wikibrief.org", "wikimili.com"),
    *("wikivisually.com", "wikiwand.com", "wikizero.com", "wikiless.org"),
)
_SUFFIXES = tuple(f".{domain}" for domain in _DOMAINS)
# An archive puts the original URL after its own, so a host may stand anywhere in the path.
_HOST = re.compile(r"(?:^|/)([a-z0-9.-]{1,253})(?=[:/?#]|$)")


def is_wikipedia_copy(url: str) -> bool:
    """Whether the URL is Wikipedia, a known mirror, or an archived copy of either."""
    hosts = (f".{host.rstrip('.')}" for host in _HOST.findall(unquote(url).lower()))
    return any(host.endswith(_SUFFIXES) for host in hosts)
