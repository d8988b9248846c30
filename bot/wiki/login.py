"""Logging in, and staying logged in."""

import threading
from collections.abc import Mapping

import pywikibot

from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.wiki.address import Credentials
from bot.wiki.errors import ApiError
from bot.wiki.model import Json
from bot.wiki.transport import Transport

LOST_LOGIN = ("assertuserfailed", "assertbotfailed", "badtoken", "notloggedin", "readapidenied")
FORMAT = {"format": "json", "formatversion": "2"}
LOGIN_ATTEMPTS = 3


class Login:
    def __init__(self, transport: Transport, credentials: Credentials | None) -> None:
        self.transport = transport
        self.credentials = credentials
        self._lock = threading.Lock()
        self._logins = 0
        self._edit_token = ""

    def call(self, params: Mapping[str, str], budget: Budget, is_write: bool = False) -> Json:
        logins = self._logins
        try:
            return self._send(params, budget, is_write)
        except ApiError as error:
            if not self.credentials or error.code not in LOST_LOGIN:
                raise
        with self._lock:
            if self._logins == logins:  # or another thread has already logged in again
                self.log_in(budget)
        return self._send(params, budget, is_write)

    def log_in(self, budget: Budget) -> None:
        self._edit_token = ""
        if not self.credentials or self.credentials.oauth:
            return
        for _ in range(LOGIN_ATTEMPTS):
            # MediaWiki refuses a login from a session that already holds a bot password's.
            self.transport.cookies.clear()
            token = self._token("login", FORMAT, budget)
            login = {"lgname": self.credentials.username, "lgpassword": self.credentials.password}
            params = FORMAT | login | {"action": "login", "lgtoken": token}
            outcome = self.transport.send(params, budget).get("login", {})
            if outcome.get("result") == "Success":
                self._logins += 1
                return
            # A token is good once, so a login that was sent again after a lost reply fails so.
            if outcome.get("result") not in ("NeedToken", "WrongToken"):
                break
        reason = " ".join(str(outcome.get("reason", outcome.get("result"))).split())
        raise Failure(
            f"Could not log in to {self.transport.address.host}: {reason} "
            "Check WPQ_USERNAME (Name@botname, from Special:BotPasswords) and WPQ_PASSWORD, "
            "or pywikibot's password file"
        )

    def _send(self, params: Mapping[str, str], budget: Budget, is_write: bool) -> Json:
        # With the assertion, an expired login is noticed, and nothing is ever done logged out.
        common = FORMAT | ({"assert": "user"} if self.credentials else {})
        config = pywikibot.config
        if maxlag := config.write_maxlag if is_write else config.read_maxlag:
            common["maxlag"] = str(maxlag)
        if is_write:
            self._edit_token = self._edit_token or self._token("csrf", common, budget)
            params = {**params, "token": self._edit_token}
        return self.transport.send({**common, **params}, budget, is_write)

    def _token(self, kind: str, common: dict[str, str], budget: Budget) -> str:
        reply = self.transport.send(
            common | {"action": "query", "meta": "tokens", "type": kind}, budget
        )
        if token := reply.get("query", {}).get("tokens", {}).get(f"{kind}token"):
            return str(token)
        raise Failure(f"{self.transport.address.url} gave no {kind} token; is it a MediaWiki API?")
