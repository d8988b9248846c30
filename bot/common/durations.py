"""Lengths of time, in seconds."""

HOUR = 60 * 60
DAY = 24 * HOUR


def is_within(stamp: float, seconds: float, now: float) -> bool:
    """Whether something stamped then is still fresh. A stamp from a clock that ran ahead is not.

    >>> [is_within(stamp, 7 * DAY, now=400 * DAY) for stamp in (0, 399 * DAY, 765 * DAY)]
    [False, True, False]
    """
    return now - seconds < stamp and not is_ahead(stamp, now)


def is_ahead(stamp: float, now: float) -> bool:
    """Whether a wrong clock made this stamp. A long run stamps what it saves well after `now`."""
    return stamp > now + DAY
