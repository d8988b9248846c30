"""Matches names against the entries of a data file, in which * stands for any text."""

import fnmatch
import re
from collections.abc import Iterable


def any_of(entries: Iterable[str], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """A pattern that matches a whole name.

    >>> names = any_of(["Dab", "* disambiguation"])
    >>> [bool(names.match(name)) for name in ("dab", "Dabble", "School disambiguation")]
    [True, False, True]
    """
    return re.compile("|".join(map(fnmatch.translate, entries)), flags)
