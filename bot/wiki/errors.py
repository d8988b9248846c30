"""How a request to a wiki can fail."""

from collections.abc import Mapping
from typing import Any

from bot.common.errors import Failure

_PASSING = ("maxlag", "ratelimited", "readonly", "internal_api_error_DB")


class WikiError(Failure):
    """A request failed."""


class ApiError(WikiError):
    """The wiki understood the request and refused it."""

    def __init__(self, details: Mapping[str, Any]) -> None:
        self.details = details
        self.code = str(details.get("code", "unknown"))
        reason = " ".join(str(details.get("info", "")).split())[:300]
        super().__init__(f"The wiki refused a request ({self.code}): {reason}")

    @property
    def is_passing(self) -> bool:
        """Whether the trouble is the whole wiki's, and may be over soon."""
        # A class name in the code is namespaced on some versions of MediaWiki.
        return self.code.replace("Wikimedia\\Rdbms\\", "").startswith(_PASSING)


class Unreachable(WikiError):
    """No usable reply came, even after retries."""


class OutOfTime(WikiError):
    def __init__(self) -> None:
        super().__init__("Stopped, or the time budget ran out, before the wiki had answered")
