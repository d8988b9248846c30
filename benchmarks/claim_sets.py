"""Labelled claims, a third of their articles set aside, and errors planted in true sentences."""

import hashlib
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import zstandard

from benchmarks.labelled_articles import read_classes, read_documents

SUPPORTED = "supported"
# These patterns are not the product's, so that a figure which it cannot read counts as a miss.
_NUMBER = re.compile(r"(?<![\w.,–-])\d+(?:,\d{3})*(?:\.\d+)?(?![\w–-]|[.,]\d)")
_YEAR = re.compile(r"(?:1\d|20)\d\d")
_SWAPS = (
    ("million", "billion"),
    ("miles", "kilometres"),
    ("mile", "kilometre"),
    ("km", "miles"),
    ("feet", "metres"),
    ("acres", "hectares"),
    ("years", "months"),
    ("weeks", "days"),
    ("hours", "minutes"),
    ("hour", "minute"),
)
_OTHER_UNIT = {other: one for one, other in _SWAPS} | dict(_SWAPS)
_UNIT = re.compile(rf"(?<=\d[ -])(?:{'|'.join(_OTHER_UNIT)})\b|[$£](?=\d)")
_OTHER_UNIT |= {"$": "£", "£": "$"}


@dataclass(frozen=True)
class LabelledClaim:
    title: str
    claim: str
    source: str
    label: str

    @property
    def set_aside(self) -> bool:
        return hashlib.sha256(self.title.encode()).digest()[0] % 3 == 0


def read_claims(data: Path, name: str, set_aside: bool) -> list[LabelledClaim]:
    path = data / "claims" / name
    with zstandard.open(path) if path.suffix == ".zst" else path.open("rb") as file:
        claims = msgspec.json.Decoder(LabelledClaim).decode_lines(file.read())
    return [claim for claim in claims if claim.set_aside == set_aside]


def planted(true: LabelledClaim) -> Iterator[LabelledClaim]:
    """The claim with one error, for each of its numbers and units that the source has too.

    The label says which kind of error it is.
    """
    chance, text = random.Random(true.claim), true.claim
    for number in _NUMBER.finditer(text):
        if re.search(rf"(?<!\d){re.escape(number[0])}(?!\d)", true.source):
            kind = "year" if _YEAR.fullmatch(number[0]) else "figure"
            wrong = (_other_year if kind == "year" else _other_number)(number[0], chance)
            yield replace(true, claim=_put(text, number, wrong), label=kind)
    for unit in _UNIT.finditer(text):
        if unit[0] in true.source:
            yield replace(true, claim=_put(text, unit, _OTHER_UNIT[unit[0]]), label="unit")


def unrelated(claims: list[LabelledClaim]) -> list[LabelledClaim]:
    """Each claim with the page that another article cites."""
    others = random.Random(0).sample(claims, len(claims))
    pairs = zip(claims, others, strict=True)
    return [replace(a, source=b.source, label="unrelated") for a, b in pairs if a.title != b.title]


def summaries(data: Path, name: str, articles: int) -> list[LabelledClaim]:
    """Sentences from the leads of good articles, each with its article's body as the source.

    Nearly all are true, and the body is long, paraphrased, and full of other figures.
    """
    dump = data / "classes" / f"{name}.xml.zst"
    good = sorted(title for title, grade in read_classes(dump).items() if grade in ("FA", "GA"))
    claims = []
    for title, document in read_documents(dump, set(random.Random(0).sample(good, articles))):
        body = "\n".join(each.text for each in document.sentences if each.section)
        lead = [each.text for each in document.sentences if not each.section and not each.has_gap]
        claims += [LabelledClaim(title, text, body, "summary") for text in lead[1:]]
    return claims


def _put(text: str, old: re.Match[str], new: str) -> str:
    return text[: old.start()] + new + text[old.end() :]


def _other_year(year: str, chance: random.Random) -> str:
    return str(int(year) + chance.choice((-1, 1)) * chance.randint(1, 10))


def _other_number(number: str, chance: random.Random) -> str:
    """A fifth to a half more or less, and a day stays within its month."""
    value, decimals = float(number.replace(",", "")), len(number.partition(".")[2])
    change = max(value * chance.uniform(0.2, 0.5), 10**-decimals)
    lower = value > change + 1 and (20 <= value <= 31 or chance.random() < 0.5)
    return f"{value - change if lower else value + change:{',' * (',' in number)}.{decimals}f}"
