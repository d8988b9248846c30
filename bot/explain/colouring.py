"""The article's prose in HTML, each passage marked with its author and how well reviewed it is."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from html import escape
from itertools import groupby
from statistics import mode

from bot.analysis.text.model import Document, Sentence
from bot.analysis.text.plurals import counted
from bot.explain.authorship import GROUPS, OTHERS, UNCREDITED, UNREGISTERED, WordCredits
from bot.report.layout import day
from bot.report.quoting import Clearance

COLOURS = 8  # more could not be told apart
_REVIEW_BOUNDS = (1, 3, 10, 50)
_REVIEW_LABELS = ("nobody yet", "1 or 2", "3 to 9", "10 to 49", "50 or more")


class Colouring:
    def __init__(self, document: Document, authorship: WordCredits, cleared: Clearance) -> None:
        self._document, self._authorship, self._cleared = document, authorship, cleared
        credits = [name for name, _ in authorship.shares]
        named = [name for name in credits if name not in GROUPS]
        self._classes = {name: f"a{n}" for n, name in enumerate(named[:COLOURS])}
        if len(named) > COLOURS or OTHERS in credits:
            self._classes[OTHERS] = "others"
        groups = {UNREGISTERED: "unregistered", UNCREDITED: "uncredited"}
        self._classes |= {name: groups[name] for name in credits if name in groups}
        self._origins: list[int] = authorship.attribution.origin.tolist()
        self._marks: dict[tuple[int, int], str] = {}  # by step and number of reviewers

    def author_legend(self) -> str:
        return "".join(_key(name, kind) for name, kind in self._classes.items())

    def review_legend(self) -> str:
        return "".join(_key(label, f"r{level}") for level, label in enumerate(_REVIEW_LABELS))

    def prose(self) -> str:
        document = self._document
        parts = []
        shown = 0
        for (number, _), group in groupby(document.sentences, lambda s: (s.section, s.paragraph)):
            sentences = list(group)
            parts += self._headings(shown, number)
            shown = number
            kind = "item" if sentences[0].in_list else "quote" if sentences[0].in_quote else "plain"
            text = " ".join(map(self._sentence, sentences))
            parts.append(f'<p class="{kind}" dir="auto">{text}</p>')
        return "\n".join(parts)

    def _headings(self, shown: int, last: int) -> list[str]:
        """The headings of section `last`, and of its parents that come after section `shown`."""
        headings: list[str] = []
        below = 7
        for number in range(last, shown, -1):
            section = self._document.sections[number]
            if section.level < below:
                below, tag = section.level, "h3" if section.level <= 2 else "h4"
                is_cleared = self._cleared.allows_heading(section.title, section.anchor)
                title = section.title if is_cleared else f"Section {number}"
                headings.insert(0, f'<{tag} dir="auto">{escape(title)}</{tag}>')
        return headings

    def _sentence(self, sentence: Sentence) -> str:
        """A sentence as spans. Stop words and punctuation go with the scored word before them."""
        text = sentence.text
        located = list(self._located(sentence, text))
        if not self._cleared.allows_passage(text):
            text = f"[a sentence of {counted(sentence.word_count, 'word')}]"
            located = [(0, mode(marks for _, marks in located))] if located else []
        runs = [next(run) for _, run in groupby(located, lambda word: word[1])]
        if not runs:
            return escape(text)
        cuts = [0, *(start for start, _ in runs[1:]), len(text)]
        return "".join(
            f"<span {attributes}>{escape(text[cuts[n] : cuts[n + 1]])}</span>"
            for n, (_, attributes) in enumerate(runs)
        )

    def _located(self, sentence: Sentence, text: str) -> Iterator[tuple[int, str]]:
        """Where each scored word of the sentence begins in its text, with its attributes."""
        words, starts = self._document.words, self._document.word_starts
        at = 0
        for word in range(bisect_left(starts, sentence.start), bisect_left(starts, sentence.end)):
            start = text.find(words[word], at)
            if start >= 0:
                yield start, self._attributes(word)
                at = start + len(words[word])

    def _attributes(self, word: int) -> str:
        authorship = self._authorship
        step, reviewers = self._origins[word], authorship.reviewers[word]
        if (step, reviewers) not in self._marks:
            name = authorship.credits[word]
            written = day(int(authorship.attribution.step_time[step]))
            title = f"{name}, {written}; kept by {counted(reviewers, 'other editor')}"
            kinds = (
                f"{self._classes.get(name, 'others')} r{bisect_right(_REVIEW_BOUNDS, reviewers)}"
            )
            self._marks[step, reviewers] = f'class="{kinds}" title="{escape(title)}"'
        return self._marks[step, reviewers]


def _key(label: str, kind: str) -> str:
    return f'<button type="button" class="{kind}" aria-pressed="false">{escape(label)}</button>'
