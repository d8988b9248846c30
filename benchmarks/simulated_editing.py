"""Invented editors working on real sentences, with a record of who typed each word."""

import hashlib
import random
from collections.abc import Iterator
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks.whole_history import WholeHistory
from bot.analysis.text.parse import parse
from bot.common.records import Editor, Revision, WikiInfo
from bot.dumps.reader import read_articles

WIKI = WikiInfo("generated")
MIN_SENTENCES = 150
BOILERPLATE = (
    "According to the national census, the population has remained broadly stable.",
    "Further details appear in the official annual report.",
    "The figures remain disputed.",
)
EDIT_WEIGHTS = {
    "insert": 20,
    "new_paragraph": 6,
    "reword": 20,
    "replace": 8,
    "delete": 7,
    "move_sentence": 7,
    "move_paragraph": 4,
    "rewrap": 4,
    "link": 8,
    "boilerplate": 6,
    "vandalise": 6,
    "restore": 4,
}


class Word(NamedTuple):
    text: str
    author: str
    edit: str


Sentence = tuple[Word, ...]


class Simulation:
    def __init__(self, paragraphs: list[list[str]], rng: random.Random) -> None:
        self.rng = rng
        sentences = [sentence for paragraph in paragraphs for sentence in paragraph]
        self.vocabulary = [w for sentence in sentences for w in sentence.split() if w.isalpha()]
        self.unused = [sentence for paragraph in paragraphs[4:] for sentence in paragraph][::-1]
        self.editor, self.edit = "Founder", "creation"
        self.page = [[self._typed(text) for text in paragraph] for paragraph in paragraphs[:4]]
        self.deleted: list[tuple[int, int, Sentence]] = []
        self.saved: list[tuple[str, str]] = []
        self._save()

    def run(self, edits: int) -> None:
        for _ in range(edits):
            self._next_editor()
            count = self.rng.choice((1, 1, 1, 2, 3))
            for edit in self.rng.choices(list(EDIT_WEIGHTS), list(EDIT_WEIGHTS.values()), k=count):
                self.edit = edit
                if len(self.unused) >= 4:
                    getattr(self, "_" + self.edit)()
                    self.page = [paragraph for paragraph in self.page if paragraph]
            self._save()

    def history(self) -> WholeHistory:
        revisions, texts = [], {}
        for number, (name, text) in enumerate(self.saved, 1):
            sha1 = hashlib.sha1(text.encode()).hexdigest()
            texts[sha1] = text
            revisions.append(Revision(number, number, Editor(name), sha1, len(text.encode())))
        return WholeHistory("Generated", revisions, texts.__getitem__)

    def truth(self) -> tuple[list[int], list[Word]]:
        """Where each word of the last text starts, and the word."""
        words, widths = [], []
        for paragraph in self.page:
            words += (word for sentence in paragraph for word in sentence)
            widths += (len(word.text) + 1 for sentence in paragraph for word in sentence)
            widths[-1] += 1
        return list(accumulate(widths, initial=0))[:-1], words

    def _next_editor(self) -> None:
        self.editor = f"Editor {self.rng.randrange(60)}"

    def _save(self) -> None:
        lines = (" ".join(w.text for sentence in p for w in sentence) for p in self.page if p)
        self.saved.append((self.editor, "\n\n".join(lines)))

    def _typed(self, text: str) -> Sentence:
        return tuple(Word(word, self.editor, self.edit) for word in text.split())

    def _any_sentence(self) -> tuple[list[Sentence], int]:
        paragraph = self.rng.choice(self.page)
        return paragraph, self.rng.randrange(len(paragraph))

    def _put(self, sentence: Sentence) -> None:
        paragraph = self.rng.choice(self.page)
        paragraph.insert(self.rng.randint(0, len(paragraph)), sentence)

    def _insert(self) -> None:
        self._put(self._typed(self.unused.pop()))

    def _boilerplate(self) -> None:
        self._put(self._typed(self.rng.choice(BOILERPLATE)))

    def _new_paragraph(self) -> None:
        paragraph = [self._typed(self.unused.pop()) for _ in range(self.rng.randint(2, 4))]
        self.page.insert(self.rng.randint(0, len(self.page)), paragraph)

    def _replace(self) -> None:
        paragraph, index = self._any_sentence()
        paragraph[index] = self._typed(self.unused.pop())

    def _reword(self) -> None:
        paragraph, index = self._any_sentence()
        words = list(paragraph[index])
        for _ in range(self.rng.randint(1, 3)):
            at = self.rng.randrange(len(words))
            phrase = self.rng.randrange(len(self.vocabulary))
            typed = " ".join(self.vocabulary[phrase : phrase + self.rng.randint(1, 4)])
            words[at : min(at + self.rng.randint(0, 3), len(words) - 1)] = self._typed(typed)
        paragraph[index] = tuple(words)

    def _delete(self) -> None:
        paragraph, index = self._any_sentence()
        if sum(map(len, self.page)) > 3:
            self.deleted.append((self.page.index(paragraph), index, paragraph.pop(index)))

    def _restore(self) -> None:
        if self.deleted:
            number, index, sentence = self.deleted.pop(self.rng.randrange(len(self.deleted)))
            self.page[min(number, len(self.page) - 1)].insert(index, sentence)

    def _move_sentence(self) -> None:
        paragraph, index = self._any_sentence()
        self._put(paragraph.pop(index))

    def _move_paragraph(self) -> None:
        paragraph = self.page.pop(self.rng.randrange(len(self.page)))
        self.page.insert(self.rng.randint(0, len(self.page)), paragraph)

    def _rewrap(self) -> None:
        number = self.rng.randrange(len(self.page))
        sentences = [s for paragraph in self.page[number : number + 2] for s in paragraph]
        cut = self.rng.randint(0, len(sentences))
        self.page[number : number + 2] = [sentences[:cut], sentences[cut:]]

    def _link(self) -> None:
        paragraph, index = self._any_sentence()
        form = self.rng.choice(("[[{0}]]", "[[{0} (topic)|{0}]]", "''{0}''", "{0}<ref>{0}</ref>"))
        paragraph[index] = tuple(
            word._replace(text=form.format(word.text))
            if word.text.isalpha() and self.rng.random() < 0.2
            else word
            for word in paragraph[index]
        )

    def _vandalise(self) -> None:
        """A vandal's edit, then its repair: exact, or together with a change of the repairer's."""
        self._save()
        before = [list(paragraph) for paragraph in self.page]
        self.editor = f"192.0.2.{self.rng.randrange(250)}"
        graffiti = [self._typed("this page is rubbish " * self.rng.randint(1, 30))]
        number = self.rng.randrange(len(self.page))
        damage = self.rng.choice((slice(None), slice(number, number + 2), slice(number, number)))
        self.page[damage] = [graffiti]
        self._save()
        self.page = before
        self._next_editor()
        if self.rng.random() < 0.5:
            self.edit = "partial revert"
            self._reword()


def simulations(data: Path, edits: int) -> Iterator[Simulation]:
    """One history for each long article. Its sentences share a subject, and so many phrases."""
    for seed, page in enumerate(read_articles(data / "classes" / "dev.xml.zst")):
        if len(page.text) < 30_000:
            continue
        prose = [s for s in parse(page.text, WIKI).sentences if not s.in_list and s.text[-1] == "."]
        if len({sentence.text for sentence in prose}) == len(prose) >= MIN_SENTENCES:
            paragraphs = [
                [sentence.text for sentence in sentences]
                for _, sentences in groupby(prose, lambda sentence: sentence.paragraph)
            ]
            simulation = Simulation(paragraphs, random.Random(seed))
            simulation.run(edits)
            yield simulation
