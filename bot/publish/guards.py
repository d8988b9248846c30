"""Reasons not to save."""

import re

from bot.report.model import Coverage

# A count that falls below this share of the last report's is more likely a fault than news.
SHARP_DROP = 0.75
SMALL_LOSS = 2  # articles; any project may lose these

_INERT = re.compile(r"<!--.*?(?:-->|\Z)|<(nowiki|pre)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)


def sharp_drop(published: Coverage, new: Coverage) -> str | None:
    counts = (
        ("members", published.members, new.members),
        ("articles whose text is read", published.text, new.text),
        ("articles whose history is read", published.history, new.history_read),
        ("articles checked against sources", published.support, new.support),
    )
    for what, before, now in counts:
        if now < SHARP_DROP * before and (before - now > SMALL_LOSS or new.text == 0):
            return (
                f"Not published: the number of {what} fell from {before:,} to {now:,}. "
                "If that is right, run once with --allow-drop"
            )
    return None


def live_text(wikitext: str) -> str:
    """The wikitext without what is commented out or only quoted."""
    return _INERT.sub("", wikitext)
