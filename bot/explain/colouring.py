"""The article's prose in HTML, each passage marked with its author and how well reviewed it is."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from html import escape
from itertools import groupby

from bot.analysis.text.model import Document, Sentence
from bot.analysis.text.plurals import counted
from bot.explain.authorship import UNCREDITED, UNREGISTERED, WordCredits
from bot.report.layout import day

COLOURS = 8  # more could not be told apart
_OTHERS = "other editors"
_REVIEW_BOUNDS = (1, 3, 10, 50)
_REVIEW_LABELS = ("nobody yet", "1 or 2", "3 to 9", "10 to 49", "50 or more")


class Colouring:
    def __init__(self, document: Document, authorship: WordCredits) -> None:
        self._document, self._authorship = document, authorship
        groups = {UNREGISTERED: "unregistered", UNCREDITED: "uncredited"}
        named = [name for name, _ in authorship.shares if name not in groups]
        self._classes = {name: f"a{n}" for n, name in enumerate(named[:COLOURS])}
        if len(named) > COLOURS:
            self._classes[_OTHERS] = "others"
        self._classes |= {name: groups[name] for name, _ in authorship.shares if name in groups}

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

    def _headings(self, shown: int, number: int) -> list[str]:
        """The headings of section `number`, and of its parents that come after section `shown`."""
        headings: list[str] = []
        below = 7
        for section in reversed(self._document.sections[shown + 1 : number + 1]):
            if section.level < below:
                below, tag = section.level, "h3" if section.level <= 2 else "h4"
                headings.insert(0, f'<{tag} dir="auto">{escape(section.title)}</{tag}>')
        return headings

    def _sentence(self, sentence: Sentence) -> str:
        """A sentence as spans. Stop words and punctuation go with the scored word before them."""
        runs = [next(run) for _, run in groupby(self._located(sentence), lambda word: word[1])]
        if not runs:
            return escape(sentence.text)
        cuts = [0, *(start for start, _ in runs[1:]), len(sentence.text)]
        return "".join(
            f"<span {attributes}>{escape(sentence.text[cuts[n] : cuts[n + 1]])}</span>"
            for n, (_, attributes) in enumerate(runs)
        )

    def _located(self, sentence: Sentence) -> Iterator[tuple[int, str]]:
        words, starts = self._document.words, self._document.word_starts
        at = 0
        for word in range(bisect_left(starts, sentence.start), bisect_left(starts, sentence.end)):
            start = sentence.text.find(words[word], at)
            if start >= 0:
                yield start, self._attributes(word)
                at = start + len(words[word])

    def _attributes(self, word: int) -> str:
        authorship = self._authorship
        name, reviewers = authorship.credits[word], authorship.reviewers[word]
        step = authorship.attribution.origin[word]
        written = day(int(authorship.attribution.step_time[step]))
        title = f"{name}, {written}; kept by {counted(reviewers, 'other editor')}"
        level = bisect_right(_REVIEW_BOUNDS, reviewers)
        return f'class="{self._classes.get(name, "others")} r{level}" title="{escape(title)}"'


def _key(label: str, kind: str) -> str:
    return f'<button type="button" class="{kind}" aria-pressed="false">{escape(label)}</button>'
