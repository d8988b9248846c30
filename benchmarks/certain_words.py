"""The words of a real article whose author is beyond doubt, found without any diff.

A word is certain when its first appearance anywhere in the history already stands in seven words
that occur exactly once in today's text, around that same word.
"""

from bisect import bisect_right
from collections import Counter, defaultdict

from benchmarks.whole_history import WholeHistory
from bot.analysis.text.model import Document
from bot.analysis.text.words import WORD
from bot.common.records import Revision

CONTEXT = 7


def certain_words(history: WholeHistory, document: Document) -> dict[int, Revision]:
    """The revision that wrote each certain word, by the word's index in `document.words`."""
    found = list(WORD.finditer(history.current_text))
    today = [match[0].lower() for match in found]
    starts = [match.start() for match in found]
    phrases = _phrases(today)
    counts = Counter(phrases)
    unseen = defaultdict(list)
    for index, start in enumerate(document.word_starts):
        token = bisect_right(starts, start) - 1
        around = phrases[max(0, token - CONTEXT + 1) : token + 1]
        unseen[today[token]].append((index, {p for p in around if counts[p] == 1}))

    certain = {}
    seen_lines: set[str] = set()
    for revision, text in history.texts():
        lines = set(text.split("\n")) - seen_lines
        seen_lines |= lines
        added = [[word.lower() for word in WORD.findall(line)] for line in lines]
        if first_seen := unseen.keys() & {word for line in added for word in line}:
            written = {phrase for line in added for phrase in _phrases(line)}
            for word in first_seen:
                for index, contexts in unseen.pop(word):
                    if not contexts.isdisjoint(written):
                        certain[index] = revision
    return certain


def _phrases(words: list[str]) -> list[tuple[str, ...]]:
    return list(zip(*(words[shift:] for shift in range(CONTEXT)), strict=False))
