"""Dates in English prose."""

import re

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH = "|".join(MONTHS)
# A regular expression for "4 May 1901", "May 4, 1901", "May 1901" or "1901".
DATE = rf"(?:\d{{1,2}} (?:{_MONTH}),? |(?:{_MONTH}) (?:\d{{1,2}},? )?)?\d{{3,4}}"
_ISO_DATE = re.compile(r"\b(\d{4})[-/](0[1-9]|1[0-2])[-/]([0-3]\d)\b")
_BY_ABBREVIATION = {month[:3]: month for month in MONTHS}
_SHORT_MONTH = re.compile(rf"\b(Sept|{'|'.join(_BY_ABBREVIATION)})\.?(?= \d)")


def spell_out_dates(text: str) -> str:
    """ISO dates in words, and abbreviated months in full."""
    text = _ISO_DATE.sub(lambda m: f"{int(m[3])} {MONTHS[int(m[2]) - 1]} {m[1]}", text)
    return _SHORT_MONTH.sub(lambda m: _BY_ABBREVIATION[m[1][:3]], text)
