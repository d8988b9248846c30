"""Why a visit gave no text. A message completes "could not check: ..."."""


class Unreadable(Exception):
    """The page cannot be read, and will probably stay so."""


class Unavailable(Unreadable):
    """The site did not answer properly this time."""


class Throttled(Unavailable):
    """A host answered 429, and is to be left alone for some seconds."""

    def __init__(self, message: str, host: str = "", seconds: float = 0.0) -> None:
        super().__init__(message)
        self.host, self.seconds = host, seconds


class Missing(Unreadable):
    """The site answered 404 or 410."""


class Postponed(Exception):
    """Nothing was learnt about the page, so it is left for a later run."""
