"""A dump's articles, and the classes that the wiki's editors gave them."""

import csv
import zlib
from collections.abc import Container, Iterator
from pathlib import Path

from benchmarks.harness import name_of
from benchmarks.whole_history import BOTS, read_histories
from bot.analysis.flaws import article
from bot.analysis.flaws.upkeep import measure_upkeep
from bot.analysis.history.attribution import attribute
from bot.analysis.history.model import Attribution
from bot.analysis.history.selection import select
from bot.analysis.quality.model import Signals
from bot.analysis.quality.structure import describe
from bot.analysis.text.model import Document
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo, known_class
from bot.dumps.reader import read_articles, read_wiki_info

Article = tuple[str, Document]  # a title and its text


def is_set_aside(title: str) -> bool:
    """A third of fr-skeletons and of the modern sets, on which nothing is tuned or trained."""
    return zlib.crc32(title.encode()) % 3 == 0


def read_classes(dump: Path) -> dict[str, str | None]:
    """By title, from the CSV file beside the dump."""
    with dump.with_name(f"{name_of(dump)}.csv").open(encoding="utf-8", newline="") as file:
        return {row["title"]: known_class(row["class"]) for row in csv.DictReader(file)}


def read_documents(dump: Path, titles: Container[str] | None = None) -> Iterator[Article]:
    wiki = read_wiki_info(dump)
    for page in read_articles(dump):
        if titles is None or page.title in titles:
            yield page.title, parse(page.text, wiki)


def read_labelled_documents(dump: Path) -> Iterator[tuple[str, Document, str | None]]:
    classes = read_classes(dump)
    return ((title, document, classes[title]) for title, document in read_documents(dump, classes))


def read_signals(title: str, document: Document, wiki: WikiInfo, rated: str | None) -> Signals:
    upkeep = measure_upkeep(article.Article(title, document, wiki))
    return Signals(title, describe(title, document, wiki), upkeep, rated)


def read_labelled_histories(dump: Path) -> Iterator[tuple[str, Document, str | None, Attribution]]:
    wiki, classes = read_wiki_info(dump), read_classes(dump)
    for history in read_histories(dump):
        if history.title in classes:
            document = parse(history.current_text, wiki)
            attribution = attribute(select(history.revisions, BOTS), history.read, document)
            yield history.title, document, classes[history.title], attribution
