"""A connection to one wiki."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import pywikibot

from bot.common.batches import batched
from bot.common.budget import Budget
from bot.common.errors import Failure, UsageError
from bot.common.records import WikiInfo
from bot.wiki import pace, site_info
from bot.wiki.address import Address, Credentials, find_credentials, locate
from bot.wiki.contact import operator_contact
from bot.wiki.errors import ApiError, Unreachable, WikiError
from bot.wiki.login import AccountSite
from bot.wiki.model import Account, Json, SiteFacts
from bot.wiki.transport import Transport

log = logging.getLogger(__name__)

_LOST_LOGIN = ("assertuserfailed", "assertbotfailed", "notloggedin", "readapidenied")


@dataclass(frozen=True, slots=True)
class Client:
    """Reads a wiki, and is safe to share between threads.

    Every call raises OutOfTime once `budget` is spent.
    """

    info: WikiInfo
    site: SiteFacts
    account: Account | None
    budget: Budget
    _transport: Transport
    _login: AccountSite | None

    @property
    def address(self) -> Address:
        return self._transport.address

    @property
    def url(self) -> str:
        return self.address.url

    @property
    def is_loopback(self) -> bool:
        return self.address.is_loopback

    @property
    def is_wikimedia(self) -> bool:
        return self.address.is_wikimedia

    @property
    def pace(self) -> pace.Pace:
        return self._transport.pace

    @property
    def concurrency(self) -> int:
        return self.pace.limits.concurrency

    @property
    def requests_made(self) -> int:
        return self._transport.requests_made

    @property
    def contact(self) -> str:
        """The operator's email address or URL. On a local wiki it may be empty."""
        return self._transport.contact

    @property
    def warnings(self) -> tuple[str, ...]:
        """What this wiki and its siblings have warned of so far."""
        return tuple(self._transport.warnings.seen)

    @property
    def batch_size(self) -> int:
        """How many values one parameter may hold."""
        return 500 if self.account and "apihighlimits" in self.account.rights else 50

    def request(self, **params: object) -> Json:
        return _read(self._transport, self._login, params, self.budget)

    def query(self, **params: object) -> Iterator[Json]:
        """The `query` part of each reply, to the end of the continuation."""
        position: Json = {}
        while True:
            reply = self.request(**params | position)
            yield reply.get("query", {})
            if "continue" not in reply:
                return
            if reply["continue"] == position:
                raise WikiError("The wiki cannot fit even one item of a query into its reply")
            position = reply["continue"]

    def query_each(self, name: str, values: Iterable[object], **params: object) -> Iterator[Json]:
        for batch in batched(values, self.batch_size):
            yield from self.query(**params, **{name: batch})

    def required_account(self) -> Account:
        if self.account:
            return self.account
        if self.site.is_read_only:
            raise Failure("The wiki is read-only for now, so nothing can be published")
        raise Failure("Publishing needs an account: set WPQ_USERNAME and WPQ_PASSWORD, or OAuth")

    def write(self, edit: Callable[[AccountSite], None]) -> None:
        """Runs an edit of pywikibot's, at the pace of the run and within the budget."""
        self.required_account()
        assert self._login is not None
        self._login.run(partial(edit, self._login), self.budget)

    def wait_to_write(self) -> None:
        """Lets the pause between writes pass, so that what is read next is fresh at the write."""
        self._transport.pace.wait_to_write(self.budget)

    def within(self, budget: Budget) -> "Client":
        return replace(self, budget=budget)

    def sibling(self, site: str) -> "Client":
        """Another wiki, read without an account under the same contact, pauses and budget."""
        address = locate(site)
        if self.is_loopback and not address.is_loopback:
            raise UsageError(f"A run on a local wiki does not contact {address.host}")
        return _open(self._transport.to_sibling(address), None, self.budget)


def connect(
    site: str, contact: str | None, budget: Budget | None = None, *, log_in: bool = True
) -> Client:
    """Logs in if there are credentials, and otherwise reads without an account."""
    address, budget = locate(site), budget or Budget()
    credentials = find_credentials(address) if log_in else None
    reachable = operator_contact(address, contact, credentials)

    def transport_for(login: Credentials | None) -> Transport:
        limits = pace.LOGGED_IN if login else pace.ANONYMOUS
        own_pace = pace.Pace(pace.LOOPBACK if address.is_loopback else limits)
        return Transport(address, reachable, login, own_pace)

    transport = transport_for(credentials)
    if credentials is None:
        return _open(transport, None, budget)
    # This first read also spares a password from going to an address that is no wiki.
    if _is_read_only(transport, budget) and not credentials.oauth:
        log.warning("The wiki is read-only and refuses logins, so this run can read but not post.")
        return _open(transport_for(None), None, budget)
    # Until an account is known to be established, it has the rate of a client without one.
    limits = transport.pace.limits
    transport.pace.limits = replace(limits, gap=max(limits.gap, limits.anonymous_gap))
    login = AccountSite(transport, credentials)
    login.renew_login(login.logins, budget)
    client = _open(transport, login, budget)
    if client.required_account().is_established:
        transport.pace.limits = limits
    return client


def _read(
    transport: Transport, login: AccountSite | None, params: Mapping[str, object], budget: Budget
) -> Json:
    usual = {
        "action": "query",
        "format": "json",
        "formatversion": 2,
        "maxlag": pywikibot.config.read_maxlag or None,
        "assert": login and "user",  # so that an expired login is noticed
    }
    encoded = _encode({**usual, **params})
    logins = login.logins if login else 0
    try:
        return transport.send(encoded, budget)
    except ApiError as error:
        if login is None or error.code not in _LOST_LOGIN:
            raise
    login.renew_login(logins, budget)
    return transport.send(encoded, budget)


def _is_read_only(transport: Transport, budget: Budget) -> bool:
    try:
        found = _site_info(transport, None, budget, meta="siteinfo")
    except ApiError as error:
        if error.code != "readapidenied":  # a private wiki tells nothing before the login
            raise
        return False
    return bool(found["general"].get("readonly"))


def _site_info(
    transport: Transport, login: AccountSite | None, budget: Budget, **params: object
) -> Json:
    found: Json = _read(transport, login, params, budget).get("query", {})
    if "general" not in found:
        raise Unreachable(f"{transport.address.url} did not answer as a MediaWiki API does")
    return found


def _open(transport: Transport, login: AccountSite | None, budget: Budget) -> Client:
    found = _site_info(transport, login, budget, **site_info.QUERY)
    account = site_info.account(found["userinfo"]) if login else None
    info = site_info.wiki_info(transport.address, found)
    return Client(info, site_info.facts(found), account, budget, transport, login)


def _encode(params: Mapping[str, object]) -> dict[str, str]:
    encoded = {}
    for name, value in params.items():
        if isinstance(value, list | tuple):
            values = [str(item) for item in value]
            # The API's other separator keeps a value that holds a pipe in one piece.
            has_pipe = any("|" in item for item in values)
            encoded[name] = "\x1f" + "\x1f".join(values) if has_pipe else "|".join(values)
        elif value is not None and value is not False:
            encoded[name] = "1" if value is True else str(value)
    return encoded
