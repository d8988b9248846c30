"""Invented projects of any size, as an export and a member list."""

import random
import time
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from xml.sax.saxutils import escape

import zstandard

from bot.common.records import CLASSES, IMPORTANCES

HEAD = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">\n'
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_VERBS = ["borders", "exports", "governed", "built", "was joined by", "is known for", "defeated"]
_NEW_YEAR_2010 = 1_262_304_000


def revision_xml(revision_id: int, editor: str, text: str, extra: str = "") -> str:
    """Each revision is a minute later than the id before it."""
    stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(_NEW_YEAR_2010 + 60 * revision_id))
    return (
        f"<revision><id>{revision_id}</id><timestamp>{stamp}</timestamp>{extra}"
        f"<contributor><username>{escape(editor)}</username></contributor>"
        f"<text>{escape(text)}</text></revision>\n"
    )


def page_xml(page_id: int, title: str, revisions: Iterable[str]) -> str:
    head = f"<page><title>{escape(title)}</title><ns>0</ns><id>{page_id}</id>\n"
    return "".join([head, *revisions, "</page>\n"])


def write_export(path: Path, pages: Iterable[str]) -> Path:
    with (zstandard.open if path.suffix == ".zst" else open)(path, "wt", encoding="utf-8") as file:
        file.write(HEAD)
        for page in pages:
            file.write(page)
        file.write("</mediawiki>\n")
    return path


def write_project(folder: Path, articles: int) -> tuple[Path, Path]:
    """On average an article has 6 revisions and 300 words, and a third is uncited."""
    chance = random.Random(0)
    members = folder / f"generated-{articles}.csv"
    rows = (
        f"Place {n},{chance.choice(CLASSES)},{chance.choice(IMPORTANCES)}\n"
        for n in range(1, articles + 1)
    )
    members.write_text("title,class,importance\n" + "".join(rows), encoding="utf-8")
    return write_export(members.with_suffix(".xml.zst"), _pages(chance, articles)), members


def _pages(chance: random.Random, articles: int) -> Iterator[str]:
    nouns = ["".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))) for _ in range(20_000)]
    zipf = list(accumulate(1 / rank for rank in range(1, len(nouns) + 1)))

    def paragraph(title: str) -> str:
        sentences = []
        for _ in range(4):
            a, b, c, d, e = chance.choices(nouns, cum_weights=zipf, k=5)
            verb, year = chance.choice(_VERBS), chance.randint(1500, 2020)
            sentences.append(f"The {a} of {title} {verb} the [[{b} {c}]] near {d} {e} in {year}.")
        source = f"<ref>{{{{cite web|url=https://example.org/{a}|title={b} {c}}}}}</ref>"
        return " ".join(sentences) + (source if chance.random() < 0.67 else "")

    revision_id = 0
    for page_id in range(1, articles + 1):
        title = f"Place {page_id}"
        parts, revisions = [f"'''{title}''' is an invented place."], []
        for number in range(1 + min(60, int(chance.expovariate(1 / 5.5)))):
            heading = f"== {chance.choice(nouns).title()} ==\n" if number % 2 == 0 else ""
            parts.insert(chance.randint(1, len(parts)), heading + paragraph(title))
            revision_id += 1
            editor = f"Editor {int((3 * articles) ** chance.random())}"
            revisions.append(revision_xml(revision_id, editor, "\n\n".join(parts)))
        yield page_xml(page_id, title, revisions)
