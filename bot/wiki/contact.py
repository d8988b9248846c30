"""How the operator can be reached, in a form that Wikimedia's servers recognise.

They look in the User-Agent for an email address, or else for a URL, which they read up to its
first colon or other unusual character. A request with neither gets 10 turns a minute, and
requests with the same match share one allowance.
"""

import re
from urllib.parse import quote, unquote

import pywikibot

from bot import __version__
from bot.common.errors import UsageError
from bot.common.titles import page_name
from bot.wiki.address import WIKIMEDIA_HOST, Address, Credentials

MAX_CHARACTERS = 300  # a User-Agent of over 512 is not searched

_EMAIL = re.compile(r"[A-Za-z0-9.+_'-]+@[0-9_-]*[A-Za-z][A-Za-z0-9_-]*\.[A-Za-z]{2}[A-Za-z0-9.-]*")
_URL = re.compile(
    r"(?<![\w@.-])(?:(?P<scheme>https?)://)?(?P<host>(?:[a-z0-9-]+\.)+[a-z]{2,}(?::\d+)?)"
    r"(?P<path>/[^\s;]*)?",
    re.IGNORECASE,
)
_USER = re.compile(r"(?<![/=\w])User(?:[ _]talk)?:\s*([^\[\]|;,#/]+)", re.IGNORECASE)
# The domains that RFC 2606 sets aside, and the user names that documentation uses.
_PLACEHOLDER = re.compile(
    r"(?:[@./]example\.(?:org|com|net)|\.(?:example|invalid|test|localhost))(?:[/:]|$)"
    r"|User%3A(?:Example(?:_?Bot)?|(?:Your_?)?(?:User_?)?Name)$",
    re.IGNORECASE,
)
_ADVICE = (
    "give your own email address, or your user name as User:NAME, with --contact or WPQ_CONTACT"
)


def operator_contact(address: Address, given: str | None, credentials: Credentials | None) -> str:
    """An email address or a URL, from what the operator gave, or else from the account's name.

    A local wiki needs none, and takes an example.

    >>> from bot.wiki.address import locate
    >>> operator_contact(locate("wikipedia:en"), "[[User:Zoë Alder]]", None)
    'https://en.wikipedia.org/wiki/User%3AZo%C3%AB_Alder'
    """
    written = " ".join((given or pywikibot.config.user_agent_description or "").split())
    if len(written) > MAX_CHARACTERS:
        raise UsageError(f"The contact is over {MAX_CHARACTERS} characters long: {_ADVICE}")
    contact = _recognised(address, written)
    if not contact and credentials and credentials.username:
        contact = _user_page(address, credentials.username.partition("@")[0])
    if address.is_loopback:
        return contact or ""
    if not contact:
        problem = f"{written!r} is no recognised" if written else "Wikis require a"
        raise UsageError(f"{problem} way to reach a bot's operator: {_ADVICE}")
    if _PLACEHOLDER.search(contact):
        raise UsageError(f"The contact {written or contact!r} is only an example: {_ADVICE}")
    return contact


def user_agent(contact: str) -> str:
    """The User-Agent header, in the shape that Wikimedia's policy asks for."""
    library = f"Pywikibot/{pywikibot.__version__}"
    return f"wikiproject-quality/{__version__} ({contact or 'local trial'}) {library}"


def _recognised(address: Address, written: str) -> str | None:
    if email := _EMAIL.search(written):
        return email[0].rstrip(".")
    if user := _USER.search(written):
        return _user_page(address, _balanced(user[1]))
    for url in _URL.finditer(written):
        path = _balanced(url["path"] or "")
        if not path.strip("/") and WIKIMEDIA_HOST.fullmatch(url["host"]):
            continue  # it would be everybody's
        if page := re.fullmatch(r"/w/index\.php\?title=([^&]+)", path):
            path = f"/wiki/{page[1]}"
        return f"{(url['scheme'] or 'https').lower()}://{url['host']}{_encoded(path)}"
    return None


def _user_page(address: Address, name: str) -> str:
    title = _encoded(f"User:{page_name(name)}".replace(" ", "_"))
    if address.is_wikimedia:
        return f"https://{address.host}/wiki/{title}"
    return f"{address.url.removesuffix('api.php')}index.php?title={title}"


def _encoded(path: str) -> str:
    return quote(unquote(path), safe="/?=&#").replace("~", "%7E")


def _balanced(text: str) -> str:
    """The text without a bracket that closes the sentence around it."""
    return text[:-1] if text.count(")") > text.count("(") and text.endswith(")") else text
