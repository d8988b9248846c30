"""Articles with their cleanup tags taken out of the text and kept as labels."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.labelled_articles import read_classes
from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.cleanup_tags import usual_name
from bot.analysis.text.markup import scan
from bot.analysis.text.model import Document
from bot.analysis.text.parse import parse
from bot.common.errors import Skipped
from bot.common.records import WikiInfo
from bot.dumps.reader import read_articles

ENGLISH = WikiInfo("enwiki")
_UNDER_SOURCED = {"Unreferenced", "BLP unreferenced", "More citations needed", "BLP sources"}
_BUNDLE = re.compile(r"(?:multiple|article) ?issues|issues|mi", re.IGNORECASE)
_DATED = re.compile(r"\{\{[^{}|]+\|\s*date\s*=\s*[A-Za-z]+ \d{4}\s*\}\}")
_CATEGORY = re.compile(
    r"\[\[Category:(?:All )?(?:articles|BLP articles|unreferenced)\b[^\]]*\]\]", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Labelled:
    title: str
    assessed_class: str | None
    document: Document  # of the text without its tags
    tags: frozenset[str]  # their usual names
    challenged: frozenset[int]  # the sentences that were tagged "citation needed"

    @property
    def under_sourced(self) -> bool:
        return not _UNDER_SOURCED.isdisjoint(self.tags)


def read_labelled(data: Path, split: str) -> Iterator[Labelled]:
    dump = data / "classes" / f"{split}.xml.zst"
    classes = read_classes(dump)
    for page in read_articles(dump):
        try:
            yield label(page.title, classes[page.title], page.text)
        except Skipped:
            continue


def label(title: str, assessed_class: str | None, wikitext: str) -> Labelled:
    text, tags = remove_tags(wikitext)
    document = parse(text, ENGLISH)
    challenged = set()
    starts = [sentence.start for sentence in document.sentences]
    for tag, offset in tags:
        number = bisect_left(starts, offset) - 1
        on_its_line = number >= 0 and "\n" not in text[document.sentences[number].end : offset]
        if tag == "Citation needed" and on_its_line:
            challenged.add(number)
    names = frozenset(tag for tag, _ in tags)
    return Labelled(title, assessed_class, document, names, frozenset(challenged))


def remove_tags(wikitext: str) -> tuple[str, list[tuple[str, int]]]:
    """The text without cleanup tags, and each known tag with its offset in that text."""
    wikitext = _CATEGORY.sub("", wikitext)
    markup = scan(wikitext)
    kept, tags = [], []
    position = length = 0
    for node in markup.nodes:
        if node.kind is not NodeKind.TEMPLATE:
            continue
        bundle = _BUNDLE.fullmatch(node.name)
        if not (bundle or usual_name(node.name) or _DATED.match(wikitext, node.start, node.end)):
            continue
        if node.start >= position:
            kept.append(wikitext[position : node.start])
            length += node.start - position
            position = node.end
        names = markup.parameters(node) if bundle else [node.name]
        tags += [(tag, length) for name in names if (tag := usual_name(name))]
    return "".join(kept) + wikitext[position:], tags
