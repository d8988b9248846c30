"""Where a wiki is, and who the bot is there."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import pywikibot

from bot.common.errors import UsageError

OAUTH_VARIABLES = tuple(
    f"WPQ_OAUTH_{part}"
    for part in ("CONSUMER_TOKEN", "CONSUMER_SECRET", "ACCESS_TOKEN", "ACCESS_SECRET")
)
WIKIMEDIA_HOST = re.compile(
    r"(.*\.)?(mediawiki|wiktionary|wiki(pedia|books|data|functions|media|news|quote|source"
    r"|versity|voyage))\.org"
)


class OfflineSite(pywikibot.site.BaseSite):  # type: ignore[misc]
    """A pywikibot site that makes no request, and so knows only the standard namespaces."""

    def namespace(self, number: int) -> str:
        return str(self.namespaces[number].canonical_name)


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    site: OfflineSite

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def netloc(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def is_wikimedia(self) -> bool:
        return bool(WIKIMEDIA_HOST.fullmatch(self.host))


@dataclass(frozen=True, slots=True)
class Credentials:
    username: str = ""  # for a bot password, Name@botname
    password: str = field(default="", repr=False)
    oauth: tuple[str, ...] = field(default=(), repr=False)


def locate(site: str) -> Address:
    """Finds the API's address, from a pywikibot site name or the address itself."""
    if "://" in site:
        _check_url(site)
        own = pywikibot.family.AutoFamily("wiki", site)
        # For a class named AutoFamily, pywikibot does not retry a reply such as a 429.
        type(own).__name__ = "FamilyAtUrl"
        return Address(site, OfflineSite("wiki", own))
    family, _, code = site.strip().lower().partition(":")
    try:
        known = OfflineSite(code or family, family)
    except pywikibot.exceptions.Error:
        raise UsageError(
            f"Unknown site {site!r}: give FAMILY:CODE, such as wikipedia:en, or an api.php URL"
        ) from None
    return Address(known.base_url(known.apipath()), known)


def find_credentials(address: Address) -> Credentials | None:
    """The login from the environment, or else from pywikibot's files."""
    if oauth := _all_or_none(OAUTH_VARIABLES):
        return Credentials(oauth=oauth)
    if login := _all_or_none(("WPQ_USERNAME", "WPQ_PASSWORD")):
        return Credentials(login[0], login[1])
    oauth = tuple(pywikibot.comms.http.get_authentication(address.url) or ())
    if len(oauth) == len(OAUTH_VARIABLES):
        return Credentials(oauth=oauth)
    try:
        manager = pywikibot.login.LoginManager(site=address.site)
    except pywikibot.exceptions.NoUsernameError:
        return None
    except (OSError, ValueError, TypeError):
        raise UsageError(
            f"The password file {pywikibot.config.password_file} is missing or malformed; "
            "see user-config.py.sample"
        ) from None
    return Credentials(manager.login_name, manager.password) if manager.password else None


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    # The address is not repeated, in case it holds a password.
    if not is_web or parts.username or parts.query or not parts.path.endswith("/api.php"):
        raise UsageError("The site's URL must look like https://example.org/w/api.php")


def _all_or_none(variables: tuple[str, ...]) -> tuple[str, ...]:
    values = {name: os.environ.get(name, "").strip() for name in variables}
    missing = [name for name, value in values.items() if not value]
    if 0 < len(missing) < len(variables):
        raise UsageError(f"The login is incomplete: set {' and '.join(missing)} too")
    return () if missing else tuple(values.values())
