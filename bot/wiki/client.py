"""A connection to one wiki."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from urllib.parse import urljoin

from bot.common.batches import batched
from bot.common.budget import Budget
from bot.common.errors import Failure, UsageError
from bot.common.records import WikiInfo
from bot.wiki import pace
from bot.wiki.address import Address, Credentials, find_credentials, locate, user_agent
from bot.wiki.errors import ApiError, WikiError
from bot.wiki.login import Login
from bot.wiki.model import CATEGORY, FILE, Account, Json, Site
from bot.wiki.transport import Transport

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Client:
    """Safe to share between threads. Every call raises OutOfTime once `budget` is spent."""

    info: WikiInfo
    site: Site
    account: Account | None
    budget: Budget
    _session: Login

    @property
    def url(self) -> str:
        return self._session.transport.address.url

    @property
    def is_loopback(self) -> bool:
        return self._session.transport.address.is_loopback

    @property
    def is_wikimedia(self) -> bool:
        return self._session.transport.address.is_wikimedia

    @property
    def concurrency(self) -> int:
        return self._session.transport.pace.limits.concurrency

    @property
    def requests_made(self) -> int:
        return self._session.transport.requests_made

    @property
    def batch_size(self) -> int:
        """How many values one parameter may hold."""
        return 500 if self.account and "apihighlimits" in self.account.rights else 50

    def request(self, **params: object) -> Json:
        return self._session.call(_encode({"action": "query"} | params), self.budget)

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

    def write(self, **params: object) -> Json:
        self.required_account()
        return self._session.call(_encode(params), self.budget, is_write=True)

    def wait_to_write(self) -> None:
        """Lets the pause between writes pass, so that what is read next is fresh at the write."""
        self._session.transport.pace.wait_to_write(self.budget)

    def within(self, budget: Budget) -> "Client":
        return replace(self, budget=budget)

    def sibling(self, site: str) -> "Client":
        """Another wiki, read without an account under the same contact, pauses and budget."""
        address, own = locate(site), self._session.transport
        if self.is_loopback and not address.is_loopback:
            raise UsageError(f"A run on a local wiki does not contact {address.host}")
        return _open(Login(Transport(address, own.agent, None, own.pace), None), self.budget)


def connect(
    site: str, contact: str | None, budget: Budget | None = None, *, log_in: bool = True
) -> Client:
    """Logs in if there are credentials, and otherwise reads without an account."""
    address = locate(site)
    credentials = find_credentials(address) if log_in else None
    agent = user_agent(address, contact, credentials)

    def open_with(login: Credentials | None) -> Client:
        limits = pace.LOGGED_IN if login else pace.ANONYMOUS
        own_pace = pace.Pace(pace.LOOPBACK if address.is_loopback else limits)
        transport = Transport(address, agent, login, own_pace)
        return _open(Login(transport, login), budget or Budget())

    try:
        return open_with(credentials)
    except ApiError as error:
        if error.code != "readonly":
            raise
    log.warning("The wiki is read-only and refuses logins, so this run can read but not post.")
    return open_with(None)


def _open(session: Login, budget: Budget) -> Client:
    session.log_in(budget)
    params = {
        "action": "query",
        "meta": "siteinfo|userinfo",
        "siprop": "general|namespaces|namespacealiases|extensions",
        "uiprop": "groups|rights|blockinfo",
    }
    found = session.call(params, budget).get("query", {})
    address = session.transport.address
    if "general" not in found:
        raise Failure(f"{address.url} did not answer as a MediaWiki API does")
    general, user = found["general"], found["userinfo"]
    site = Site(
        general["wikiid"],
        frozenset(extension.get("name", "") for extension in found["extensions"]),
        {space["id"]: space["name"] for space in found["namespaces"].values()},
        general["maxarticlesize"],
        general,
    )
    rights, groups = frozenset(user["rights"]), frozenset(user["groups"])
    account = Account(user["name"], rights, groups, "blockid" in user)
    return Client(
        _describe(address, found), site, account if session.credentials else None, budget, session
    )


def _describe(address: Address, found: Json) -> WikiInfo:
    def names(namespace: int) -> tuple[str, ...]:
        space = found["namespaces"][str(namespace)]
        aliases = [row["alias"] for row in found["namespacealiases"] if row["id"] == namespace]
        return tuple(dict.fromkeys([space["canonical"], space["name"], *aliases]))

    general = found["general"]
    # Outside Wikimedia, many wikis have the same database name.
    place = "" if address.is_wikimedia else f"@{general['servername']}{general['scriptpath']}"
    index_url = urljoin(address.url, general["server"] + general["script"])
    return WikiInfo(
        general["wikiid"] + place, general["lang"], index_url, names(FILE), names(CATEGORY)
    )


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
