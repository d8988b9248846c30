"""The rule of settled text: a string may be quoted only if it stood in the article a week ago.

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import WikiInfo
>>> then = "== Trial ==\\nPapers claimed that Ode is a thief. <!-- Ode lies. --> Ode won."
>>> settled = settled_text(parse(then, WikiInfo("enwiki")))
>>> settled.has_passage("Ode won."), settled.has_heading("Trial", "Trial")
(True, True)

Words that were hidden then, or that now stand without their context, are new:

>>> settled.has_passage("Ode lies."), settled.has_passage("Ode is a thief.")
(False, False)
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from bot.analysis.text.model import Document
from bot.common.durations import DAY
from bot.common.records import Revision

# Vandalism is usually reverted well within this, and a report's page history is for ever.
SETTLED_AFTER = 7 * DAY
_CUT = "…"  # ends a string that was shortened


@dataclass(frozen=True, slots=True)
class SettledText:
    """What an article said a week ago. By default, nothing."""

    headings: frozenset[tuple[str, str]] = frozenset()  # titles, each with its anchor
    prose: str = ""  # the sentences, each followed by a space
    starts: frozenset[int] = frozenset()  # where each sentence begins in it, and the last ends
    urls: frozenset[str] = frozenset()
    folded: str = ""  # the wikitext and the prose, in lower case and with single spaces
    living_person: bool = False  # it was then the biography of one, which a death hoax cannot undo

    def has_heading(self, title: str, anchor: str) -> bool:
        return (title, anchor) in self.headings

    def has_title(self, title: str) -> bool:
        """Whether a section had this title, whatever its anchor."""
        return any(title == known for known, _ in self.headings)

    def has_passage(self, passage: str) -> bool:
        """Whether these were whole sentences, or the start of some."""
        words = passage.removesuffix(_CUT)
        return any(
            self.prose.startswith(words, start)
            and (words != passage or start + len(words) + 1 in self.starts)
            for start in self.starts
        )

    def has_excerpt(self, excerpt: str) -> bool:
        """Whether these were whole words, anywhere in the article."""
        words = re.escape(_fold(excerpt.removesuffix(_CUT)))
        # The words come first in the pattern, so that the search can skip to them.
        end = "" if excerpt.endswith(_CUT) else r"(?!\w)"
        return re.search(rf"{words}(?<!\w{words}){end}", self.folded) is not None

    def has_url(self, url: str) -> bool:
        return url in self.urls


def settled_text(week_old: Document) -> SettledText:
    sentences = [f"{sentence.text} " for sentence in week_old.sentences]
    prose = "".join(sentences)
    urls = frozenset(url for c in week_old.citations for url in (c.url, c.archive_url) if url)
    return SettledText(
        headings=frozenset((section.title, section.anchor) for section in week_old.sections),
        prose=prose,
        starts=frozenset(accumulate(map(len, sentences), initial=0)),
        urls=urls,
        folded=_fold(" ".join([week_old.wikitext, prose, *urls])),
    )


def is_settled(edited: int, now: int) -> bool:
    return now - edited >= SETTLED_AFTER


def week_old_revision(revisions: Iterable[Revision], now: int) -> Revision | None:
    """The one of these revisions, oldest first, that was current a week ago."""
    settled = [revision for revision in revisions if is_settled(revision.timestamp, now)]
    return settled[-1] if settled else None


def _fold(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())
