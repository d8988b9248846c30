"""PyPI's WikiWho (Flöck and Acosta 2014), run on the same histories as the bot."""

import time
from bisect import bisect_right
from pathlib import Path

from WikiWho.utils import iter_rev_tokens
from WikiWho.wikiwho import Wikiwho

from benchmarks.whole_history import WholeHistory, credit, read_histories
from bot.analysis.text.model import Document


def time_wikiwho(dump: Path) -> float:
    """CPU seconds of WikiWho's attribution alone, over every article of a dump."""
    return sum(_analyse(history)[1] for history in read_histories(dump))


def run_wikiwho(history: WholeHistory, document: Document) -> tuple[list[str | None], float]:
    """Each word's author and the CPU seconds. WikiWho knows no bots; their words go to nobody."""
    peer, seconds = _analyse(history)
    credits = {r.revision_id: credit(r.editor) for r in history.revisions}
    # "İ" is the one letter that grows in lower case, which would shift every later position.
    text = history.current_text.replace("İ", "i").lower()
    starts, authors, at = [-1], [None], 0
    for revision_id in peer.ordered_revisions[-1:]:
        for token in iter_rev_tokens(peer.revisions[revision_id]):
            value = token.value.replace("İ".lower(), "i")
            if (found := text.find(value, at)) >= 0:
                starts.append(found)
                authors.append(credits[token.origin_rev_id])
                at = found + len(value)
    return [authors[bisect_right(starts, start) - 1] for start in document.word_starts], seconds


def _analyse(history: WholeHistory) -> tuple[Wikiwho, float]:
    peer, seconds = Wikiwho(history.title), 0.0
    for revision, text in history.texts():
        row = {"revid": revision.revision_id, "timestamp": "", "sha1": revision.sha1, "*": text}
        started = time.process_time()
        peer.analyse_article([row])
        seconds += time.process_time() - started
    return peer, seconds
