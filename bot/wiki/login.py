"""The account's pywikibot site: it logs in, holds the tokens and sends the edits.

docs/architecture.md gives the reason for each departure from pywikibot's own ways.
"""

import logging
import re
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import pywikibot
from pywikibot import config, exceptions

from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.wiki.address import Credentials
from bot.wiki.errors import ApiError, Unreachable
from bot.wiki.throttle import Throttle
from bot.wiki.transport import ATTEMPTS, Transport

log = logging.getLogger(__name__)

T = TypeVar("T")

_API_WARNING = re.compile(r"API warning \((.*?)\): (.*)")


class AccountSite(pywikibot.site.APISite):  # type: ignore[misc]
    """A site that never prompts and writes no files. Its requests must be made inside `run`."""

    def __init__(self, transport: Transport, credentials: Credentials) -> None:
        self.logins = 0
        self._credentials, self._address = credentials, transport.address
        self._throttle = Throttle(transport)
        self._name: str | None = None
        self._renewing = threading.Lock()
        self._warnings = transport.warnings
        logging.getLogger("pywiki").filters = [self._relay]
        config.user_agent_format = transport.agent
        config.max_retries = ATTEMPTS - 1
        config.retry_wait = transport.pace.limits.first_retry
        config.solve_captcha = config.ignore_bot_templates = False
        if credentials.oauth:
            config.authenticate[self._address.netloc] = credentials.oauth
        super().__init__(self._address.site.code, self._address.site.family)

    def run(self, task: Callable[[], T], budget: Budget) -> T:
        """Runs a task of pywikibot's, and raises the wiki's refusals as our own errors."""
        try:
            return self._throttle.run(task, budget)
        except exceptions.Error as error:
            cause = getattr(error, "reason", error)
            # For some codes pywikibot raises a class of its own, while it handles the API's error.
            for refusal in (cause, getattr(cause, "__context__", None)):
                if isinstance(refusal, exceptions.APIError):
                    raise ApiError({"code": refusal.code, "info": refusal.info}) from error
            if isinstance(cause, exceptions.ApiTimeoutError | exceptions.ServerError):
                raise Unreachable(f"{self._address.url} took no login or edit: {cause}") from error
            raise
        except ConnectionError as error:
            raise Unreachable(f"{self._address.url} cannot be reached") from error

    def renew_login(self, logins_seen: int, budget: Budget) -> None:
        """Logs in, unless another thread has done so since `logins` had that value."""
        try:
            with self._renewing:
                if self.logins == logins_seen:
                    self.run(self.login, budget)
        except (exceptions.Error, EOFError) as error:  # the second, if it asks for a one-time code
            raise self._refusal(str(error)) from None

    @property
    def throttle(self) -> Throttle:
        return self._throttle

    def username(self) -> str | None:
        return self._name

    def get_tokens(self, types: list[str]) -> Any:
        """Fetches only the tokens that the bot uses, where pywikibot would fetch every kind."""
        return super().get_tokens(types or ["csrf", "login"])

    def login(self, *_: object, cookie_only: bool = False, **__: object) -> None:
        """Starts a new session. pywikibot calls this too, when it finds that one has expired."""
        if cookie_only:
            return
        del self.userinfo
        if not self._credentials.oauth:
            self._give_password()
        if "anon" in self.userinfo:
            raise ApiError({"code": "assertuserfailed", "info": "The login was not accepted."})
        self._name = self.userinfo["name"]
        self.logins += 1
        super().login()
        # A request that was waiting for this token would not find one that it fetched itself.
        self.tokens["csrf"]

    def _give_password(self, again: bool = True) -> None:
        # MediaWiki aborts a login from a session that already holds a bot password's.
        pywikibot.comms.http.cookie_jar.clear()
        self.tokens.clear()
        manager = pywikibot.login.ClientLoginManager(site=self, user=self._credentials.username)
        manager.password = self._credentials.password  # the environment wins over the password file
        try:
            manager.login_to_site()
        except exceptions.APIError as error:
            if again and error.code == "Aborted":  # it was sent twice, as a reply broke off
                return self._give_password(again=False)
            raise self._refusal(error.info) from None

    def _refusal(self, reason: str) -> Failure:
        return Failure(
            f"Could not log in to {self._address.host}: {' '.join(reason.split())} "
            "Check WPQ_USERNAME (Name@botname, from Special:BotPasswords) and WPQ_PASSWORD, "
            "the OAuth tokens, or pywikibot's password file"
        )

    def _relay(self, record: logging.LogRecord) -> bool:
        """Passes on pywikibot's warnings. Its other records hold tracebacks and passwords."""
        if record.levelno == logging.WARNING:
            line = record.getMessage().partition("\n")[0]
            if warning := _API_WARNING.match(line):
                self._warnings.note(self._address.host, warning[1], warning[2])
            else:
                log.info("pywikibot: %s", line)
        return False

    def _request(self, **options: Any) -> Any:
        # With an expiry, pywikibot would keep the reply as a pickle in the working directory.
        return super()._request(**options | {"expiry": None})
