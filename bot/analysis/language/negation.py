"""Words that deny.

>>> plain_negations("She not only didn't reach No. 1").split()
['She', 'did', 'not', 'reach', '1']
"""

import re

from bot.analysis.data import read_list

NEGATIONS = frozenset(read_list("words/negations.txt"))
_CONTRACTION = re.compile(r"(?:\bca|\bwo)? ?n['’]t\b|\bcannot\b")
_MAY_DENY = re.compile(r"[Nn](?:[Oo](?:[Tt]\b|\b|\d)|['’]t)")
_NOT_A_DENIAL = re.compile(r"\b(?:not only|no\.?(?= ?\d))", re.IGNORECASE)


def plain_negations(text: str) -> str:
    """The text with each denial as a word of `NEGATIONS`, and with no other use of those."""
    if not _MAY_DENY.search(text):
        return text
    return _NOT_A_DENIAL.sub("", _CONTRACTION.sub(" not", text))
