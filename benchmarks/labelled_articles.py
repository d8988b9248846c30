"""Articles with the classes that a wiki's editors gave them."""

import csv
from collections.abc import Iterator
from pathlib import Path

from bot.dumps.reader import read_articles, read_wiki_info
from bot.records import known_class
from bot.text.model import Document
from bot.text.parse import parse


def read_classes(data: Path, name: str) -> dict[str, str | None]:
    with (data / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return {row["title"]: known_class(row["class"]) for row in csv.DictReader(file)}


def read_documents(data: Path, name: str) -> Iterator[tuple[str, Document, str | None]]:
    """The title, text and class of each article of a set such as "classes/dev"."""
    dump = data / f"{name}.xml.zst"
    wiki, classes = read_wiki_info(dump), read_classes(data, name)
    for page in read_articles(dump):
        if page.title in classes:
            yield page.title, parse(page.text, wiki), classes[page.title]
