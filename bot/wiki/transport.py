"""One API request, with bounded retries, over pywikibot's HTTP layer.

pywikibot's own request loop is not used: it retries for 23 minutes in sleeps that cannot be ended,
gives up at once on a 429 from a wiki named by URL, logs request bodies and writes files.
"""

import logging
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass
from http import HTTPStatus
from http.cookiejar import DefaultCookiePolicy
from urllib.parse import urlencode

import msgspec
import pywikibot
import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.wiki.address import Address, Credentials
from bot.wiki.errors import ApiError, OutOfTime, Unreachable
from bot.wiki.model import Json
from bot.wiki.pace import POLL_SECONDS, Pace

log = logging.getLogger(__name__)

ATTEMPTS = 6
# An address that has never answered is more likely wrong than busy.
FIRST_CONTACT_ATTEMPTS, FIRST_CONTACT_WAIT = 3, 0.3
LONGEST_RETRY_AFTER = 600
LONGEST_REQUEST = 180  # the socket's own timeout does not catch a reply that trickles
GRACE_SECONDS = 2  # for a request that is under way when the budget ends
LONGEST_GET = 2000

# Each connection keeps its own cookies, in memory.
pywikibot.comms.http.cookie_jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))


@dataclass(frozen=True, slots=True)
class Setback:
    """A failure that may pass."""

    failure: Failure
    retry_after: float = 0
    is_busy: bool = False  # the server is there, and asks for patience


class Transport:
    def __init__(self, address: Address, agent: str, login: Credentials | None, pace: Pace) -> None:
        self.address, self.agent, self.pace = address, agent, pace
        self.cookies = requests.cookies.RequestsCookieJar()
        self.requests_made = 0
        self._is_anonymous = login is None
        self._oauth = login.oauth if login else ()
        self._has_answered = False

    def send(self, params: Mapping[str, str], budget: Budget, is_write: bool = False) -> Json:
        attempt = 0
        while isinstance(outcome := self._attempt(params, budget, is_write), Setback):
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

    def _attempt(self, params: Mapping[str, str], budget: Budget, is_write: bool) -> Json | Setback:
        with self.pace.turn(budget, is_write, self._is_anonymous):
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
        self.cookies.update(response.cookies)
        self.pace.note_served_in(response.elapsed.total_seconds())
        return self._read(response)

    def _await(self, params: Mapping[str, str], budget: Budget) -> requests.Response | Exception:
        """A blocked socket cannot be interrupted, so the request runs where it can be abandoned."""
        pending: Future[requests.Response | Exception] = Future()

        def fetch() -> None:
            try:
                pending.set_result(self._fetch(params))
            except Exception as error:
                pending.set_result(error)

        threading.Thread(target=fetch, daemon=True).start()
        deadline = time.monotonic() + LONGEST_REQUEST
        while not wait([pending], POLL_SECONDS).done:
            if budget.spent:
                if not wait([pending], GRACE_SECONDS).done:
                    raise OutOfTime
            elif time.monotonic() > deadline:
                return requests.Timeout()
        return pending.result()

    def _fetch(self, params: Mapping[str, str]) -> requests.Response | Exception:
        headers = {"user-agent": self.agent}
        is_read = params["action"] != "login" and "token" not in params
        # pywikibot also posts under OAuth, whose signatures can fail on a query string (T108182).
        use_get = is_read and not self._oauth and len(urlencode(params)) <= LONGEST_GET
        if is_read and not use_get:
            headers["Promise-Non-Write-API-Action"] = "true"
        response: requests.Response | Exception = pywikibot.comms.http.fetch(
            self.address.url,
            "GET" if use_get else "POST",
            headers,
            default_error_handling=False,
            allow_redirects=False,
            auth=self._oauth or None,
            cookies=self.cookies.copy(),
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
        if not isinstance(reply.get("error"), dict):
            return reply
        error = ApiError(reply["error"])
        if error.is_passing:
            return Setback(error, retry_after)
        raise error

    def _unreachable(self, problem: str) -> Unreachable:
        return Unreachable(f"{self.address.url} {problem}")


def _retry_after(response: requests.Response) -> float:
    try:
        return Retry(0).parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0
