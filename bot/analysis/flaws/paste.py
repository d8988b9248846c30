"""A citation for an editor to paste.

>>> citation_to_paste(Reference("Ports | 2020", "https://example.org/a b"))
'<ref>{{cite web |title=Ports &#124; 2020 |url=https://example.org/a%20b}}</ref>'
"""

import re
from urllib.parse import quote, urlsplit

from bot.analysis.facts.model import Reference
from bot.analysis.text.excerpts import shorten

_LONGEST_TITLE, _LONGEST_URL = 100, 300
_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#]|$)", re.IGNORECASE)
_MARKUP = re.compile(r"[|{}\[\]<>~]|'(?=')")


def citation_to_paste(reference: Reference | None) -> str:
    """Empty unless there is a web address or a Wikidata item to cite. Its parts stay text."""
    if reference is None:
        return ""
    url = quote(reference.url, safe="%/:?#@!$&()*+,;=")
    if _WEB_ADDRESS.match(url) and len(url) <= _LONGEST_URL:
        title = shorten(" ".join(reference.title.split()), _LONGEST_TITLE) or urlsplit(url).netloc
        title = _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", title)
        return f"<ref>{{{{cite web |title={title} |url={url}}}}}</ref>"
    is_item = re.fullmatch(r"Q\d+", reference.item)
    return f"<ref>{{{{cite Q|{reference.item}}}}}</ref>" if is_item else ""
