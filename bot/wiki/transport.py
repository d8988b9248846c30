"""One read from the API: paced, retried a few times, and ended at once by a stop.

It uses pywikibot's HTTP session, and so its login, but not its request loop, which sends one
request at a time and retries in sleeps that cannot be ended.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlencode

import msgspec
import pywikibot
import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.wiki.abandoning import abandonable
from bot.wiki.address import Address, Credentials
from bot.wiki.contact import user_agent
from bot.wiki.errors import ApiError, Unreachable
from bot.wiki.model import Json
from bot.wiki.pace import Pace
from bot.wiki.warnings import ApiWarnings

log = logging.getLogger(__name__)

ATTEMPTS = 6
# An address that has never answered is more likely wrong than busy.
FIRST_CONTACT_ATTEMPTS, FIRST_CONTACT_WAIT = 3, 0.3
LONGEST_RETRY_AFTER = 600
LONGEST_REQUEST = 180  # the socket's own timeout does not catch a reply that trickles
LONGEST_GET = 2000


@dataclass(frozen=True, slots=True)
class Setback:
    """A failure that may pass."""

    failure: Failure
    retry_after: float = 0
    is_busy: bool = False  # the server is there, and asks for patience


class Transport:
    """The way to one wiki's API. It keeps what it learns of that wiki."""

    def __init__(
        self, address: Address, contact: str, login: Credentials | None, pace: Pace
    ) -> None:
        self.address, self.contact, self.pace = address, contact, pace
        self.agent = user_agent(contact)
        self.requests_made = 0
        self.warnings = ApiWarnings()
        self._is_anonymous = login is None
        self._oauth = login.oauth if login else ()
        self._has_answered = False
        self._heeds_lag = True

    def to_sibling(self, address: Address) -> "Transport":
        """The way to another wiki, without an account, under the same contact and pace."""
        other = Transport(address, self.contact, None, self.pace)
        other.warnings = self.warnings
        return other

    def send(self, params: Mapping[str, str], budget: Budget) -> Json:
        attempt = 0
        while isinstance(outcome := self._attempt(params, budget), Setback):
            attempt += 1
            if self._has_answered or outcome.is_busy:
                attempts, delay = ATTEMPTS, self.pace.limits.first_retry * 2 ** (attempt - 1)
            else:
                attempts, delay = FIRST_CONTACT_ATTEMPTS, FIRST_CONTACT_WAIT
            if attempt >= attempts or outcome.retry_after > LONGEST_RETRY_AFTER:
                raise outcome.failure
            delay = max(delay, outcome.retry_after)
            level = logging.INFO if attempts == ATTEMPTS else logging.DEBUG
            log.log(level, "%s. Trying again in %g s.", str(outcome.failure).rstrip("."), delay)
            self.pace.hold(delay)
        return outcome

    def _attempt(self, params: Mapping[str, str], budget: Budget) -> Json | Setback:
        if not self._heeds_lag:
            params = {name: value for name, value in params.items() if name != "maxlag"}
        with self.pace.turn(budget, False, self._is_anonymous):
            self.requests_made += 1
            response = self._await(params, budget)
        if isinstance(response, requests.ConnectTimeout) and not self._has_answered:
            raise self._unreachable("cannot be reached")
        if isinstance(response, requests.Timeout):
            return Setback(self._unreachable("did not answer in time"))
        if isinstance(response, requests.exceptions.SSLError) and not self._has_answered:
            raise self._unreachable("has no valid TLS certificate")
        if isinstance(response, requests.RequestException):
            return Setback(self._unreachable("cannot be reached, or broke off its reply"))
        if isinstance(response, Exception):
            raise response
        self.pace.note_served_in(response.elapsed.total_seconds())
        outcome = self._read(response)
        if self._heeds_lag and isinstance(outcome, Setback) and _is_query_lag(outcome.failure):
            self._heeds_lag = False
            return self._attempt(params, budget)
        return outcome

    def _await(self, params: Mapping[str, str], budget: Budget) -> requests.Response | Exception:
        try:
            return abandonable(lambda: self._fetch(params), budget, LONGEST_REQUEST)
        except TimeoutError:
            return requests.Timeout()
        except requests.RequestException as error:
            return error

    def _fetch(self, params: Mapping[str, str]) -> requests.Response | Exception:
        headers = {"user-agent": self.agent}
        # pywikibot also posts under OAuth, whose signatures can fail on a query string (T108182).
        use_get = not self._oauth and len(urlencode(params)) <= LONGEST_GET
        if not use_get:
            headers["Promise-Non-Write-API-Action"] = "true"
        response: requests.Response | Exception = pywikibot.comms.http.fetch(
            self.address.url,
            "GET" if use_get else "POST",
            headers,
            default_error_handling=False,
            allow_redirects=False,
            auth=_logged_out if self._is_anonymous else self._oauth or None,
            stream=True,  # spares pywikibot's trial decoding, which logs a reply that it fails on
            **{"params" if use_get else "data": params},
        )
        if isinstance(response, requests.Response):
            _ = response.content
        return response

    def _read(self, response: requests.Response) -> Json | Setback:
        status, retry_after = response.status_code, _retry_after(response)
        if response.is_redirect:
            target = response.headers["location"].partition("?")[0]
            raise self._unreachable(f"redirects to {target}; give the wiki's own api.php URL")
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Setback(self._unreachable(f"answered HTTP {status}"), retry_after, is_busy=True)
        if status != HTTPStatus.OK:
            raise self._unreachable(f"answered HTTP {status}; check the address and the contact")
        try:
            reply = msgspec.json.decode(response.content, type=Json)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return Setback(self._unreachable("did not answer as a MediaWiki API does"))
        self._has_answered = True
        self.warnings.note_reply(self.address.host, reply)
        if not isinstance(reply.get("error"), dict):
            return reply
        error = ApiError(reply["error"])
        if error.is_passing:
            return Setback(error, retry_after)
        raise error

    def _unreachable(self, problem: str) -> Unreachable:
        return Unreachable(f"{self.address.url} {problem}")


def _logged_out(request: requests.PreparedRequest) -> requests.PreparedRequest:
    """Keeps the shared session's login out of a request."""
    request.headers.pop("Cookie", None)
    return request


def _is_query_lag(failure: Failure) -> bool:
    """Whether Wikidata's query service lags. That asks editors to wait, and may last for hours."""
    return isinstance(failure, ApiError) and failure.details.get("type") == "wikibase-queryservice"


def _retry_after(response: requests.Response) -> float:
    try:
        return Retry(0).parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0
