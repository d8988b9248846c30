"""Why a visit gave no text. A message completes "could not check: ..."."""


class Unreadable(Exception):
    """The page cannot be read, and will probably stay so."""


class Unavailable(Unreadable):
    """The site did not answer properly this time."""


class Missing(Unreadable):
    """The site answered 404 or 410."""


class Postponed(Exception):
    """Nothing was learnt about the page, so it is left for a later run."""
