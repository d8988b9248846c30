"""Patterns made from the lists in bot/analysis/data.

>>> any_word("words/praise.txt").findall("A stunning, world-class resort")
['stunning', 'world-class']
>>> bool(whole_names("templates/fictional.txt").match("Infobox comics character"))
True
"""

import re

from bot.analysis.data import read_list
from bot.analysis.text.names import name_pattern


def any_word(name: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern that finds the list's words and phrases in a text."""
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, read_list(name)))})\b", flags)


def whole_names(name: str) -> re.Pattern[str]:
    """A pattern that matches a whole heading, category or template name, in any case."""
    return name_pattern(read_list(name), re.IGNORECASE)
