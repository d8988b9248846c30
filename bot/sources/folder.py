"""A folder of text or HTML files, read by the extractor that reads articles."""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.analysis.facts.extraction import facts_of_prose
from bot.analysis.facts.model import Statement
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.terms import phrase
from bot.analysis.text.sentences import split_sentences
from bot.common.errors import UsageError
from bot.common.textfiles import read_lines
from bot.sources.filenames import readable
from bot.sources.html import read_html

MAX_DOCUMENT_BYTES = 20_000_000
_TEXT, _HTML = (".txt", ".text", ".md"), (".html", ".htm", ".xhtml")


def documents(folder: Path) -> list[Path]:
    found = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _TEXT + _HTML and not path.name.startswith(".") and path.is_file()
    )
    if not found:
        raise UsageError(f"{folder} holds no text or HTML files ({', '.join(_TEXT + _HTML)}).")
    return found


def read_document(path: Path) -> Iterator[Statement]:
    prose = [
        (sentence, number)
        for number, paragraph in enumerate(_paragraphs(path))
        for sentence in split_sentences(paragraph)
    ]
    topic = _topic(path, prose)
    for fact in facts_of_prose(topic, prose):
        sentence = prose[fact.sentence][0]
        yield Statement(fact.arg1, fact.relation, fact.arg2, fact.context, topic, sentence=sentence)


def _paragraphs(path: Path) -> list[str]:
    if path.stat().st_size > MAX_DOCUMENT_BYTES:
        raise UsageError(f"{path} is larger than {MAX_DOCUMENT_BYTES:,} bytes. Split it.")
    if path.suffix.lower() in _HTML:
        return read_html(path.read_bytes()).visible.split("\n")
    paragraphs: list[list[str]] = [[]]
    for line in map(str.strip, read_lines(path, MAX_DOCUMENT_BYTES)):
        previous = paragraphs[-1][-1] if paragraphs[-1] else ""
        # A heading is short, and a wrapped line is not.
        if not line or (len(previous) < 40 and line[0].isupper() and previous[-1:] != "."):
            paragraphs.append([])
        paragraphs[-1] += [line] if line else []
    return [" ".join(lines) for lines in paragraphs if lines]


def _topic(path: Path, prose: list[tuple[str, int]]) -> str:
    """The file's name if the text uses it, else the first name that the text says something of."""
    name = subject_name(readable(path.stem).replace("_", " "))
    text = " ".join(sentence for sentence, _ in prose)
    if (used := re.search(re.escape(name), text, re.IGNORECASE)) and text[used.start()].isupper():
        return used[0]
    subjects = (fact.arg1 for fact in facts_of_prose(name, prose))
    return next(
        (subject for subject in subjects if phrase(subject, opens_sentence=True).names), name
    )
