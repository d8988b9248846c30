"""Writes the invented project as the files that a real run would be given."""

import csv
import hashlib
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from numpy import base_repr

from bot.common.durations import DAY
from bot.demo.history import Edit, replay

PROJECT = "Countries"
BOTS = ("Example ArchiveBot", "Example TidyBot")
PARTICIPANTS = frozenset({"Example Copyeditor", "Example Economist", "Example Historian"})
DRIVE = ("Miravel", "Ossmark", "Sundhollow", "Ulmeria")
_PROMOTED = ("Sundhollow,C,", "Sundhollow,Start,")  # its row today, and in every earlier report
FACTS_TITLE, FACTS_URL = "The Halcyon Almanac", "https://almanac.example.org/"
NEW_YEAR_2026 = 1_767_225_600

_HERE = Path(__file__).parent
SOURCE_LIST = _HERE / "invented-source-list.wiki"
_ACCOUNT_PREFIX = "Example "  # any other editor is an IP address
_LABEL = "\n[[Category:Invented demonstration articles]]"
_NAMESPACES = {0: "", 1: "Talk", 2: "User", 6: "File", 10: "Template", 14: "Category"}


@dataclass(frozen=True, slots=True)
class DemoFiles:
    project: str
    export: Path
    members: Path
    facts: Path
    bots: tuple[str, ...]
    now: int


def write_demo(folder: Path, now: int = NEW_YEAR_2026, days_ago: int = 0) -> DemoFiles:
    """The project as it stood `days_ago`. Edits are dated back from `now`, so they stay recent."""
    folder.mkdir(parents=True, exist_ok=True)
    files = DemoFiles(
        PROJECT,
        export=folder / "invented-countries.xml",
        members=folder / "invented-members.csv",
        facts=folder / "invented-facts.tsv",
        bots=BOTS,
        now=now - days_ago * DAY,
    )
    histories = _histories()
    unwritten = {title for title, edits in histories.items() if edits[0].days_ago < days_ago}
    rows = (_HERE / "members.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    listed = "".join(row for row in rows if row.partition(",")[0] not in unwritten)
    files.members.write_text(listed.replace(*_PROMOTED) if days_ago else listed, encoding="utf-8")
    shutil.copyfile(_HERE / "facts.tsv", files.facts)
    export = _export(histories, now, days_ago)
    indent(export)
    ElementTree(export).write(files.export, encoding="utf-8")
    return files


def _histories() -> dict[str, list[Edit]]:
    with (_HERE / "members.csv").open(encoding="utf-8", newline="") as members:
        titles = [row["title"] for row in csv.DictReader(members)]
    paths = {title: _HERE / "articles" / f"{title.replace(' ', '_')}.wiki" for title in titles}
    return {title: replay(path.read_text(encoding="utf-8")) for title, path in paths.items()}


def _export(histories: dict[str, list[Edit]], now: int, days_ago: int) -> Element:
    schema = "http://www.mediawiki.org/xml/export-0.11/"
    root = Element("mediawiki", {"xmlns": schema, "version": "0.11", "xml:lang": "en"})
    site = _add(root, "siteinfo", sitename="Invented wiki", dbname="demowiki", case="first-letter")
    namespaces = SubElement(site, "namespaces")
    for key, name in _NAMESPACES.items():
        SubElement(namespaces, "namespace", key=str(key), case="first-letter").text = name

    edits = [(edit, title) for title, history in histories.items() for edit in history]
    edits.sort(key=lambda pair: -pair[0].days_ago)
    accounts = sorted({e.editor for e, _ in edits if e.editor.startswith(_ACCOUNT_PREFIX)})
    pages = {
        title: _add(root, "page", title=title, ns=0, id=page_id)
        for page_id, title in enumerate(histories, 1)
        if histories[title][0].days_ago >= days_ago
    }
    for revision_id, (edit, title) in enumerate(edits, 1):
        if edit.days_ago < days_ago:
            break
        stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(now - edit.days_ago * DAY))
        revision = _add(pages[title], "revision", id=revision_id, timestamp=stamp)
        if edit.editor in accounts:
            _add(revision, "contributor", username=edit.editor, id=accounts.index(edit.editor) + 1)
        else:
            _add(revision, "contributor", ip=edit.editor)
        _add_text(revision, edit.text + _LABEL)
    return root


def _add_text(revision: Element, text: str) -> None:
    encoded = text.encode()
    SubElement(revision, "comment").text = "An invented edit"
    SubElement(revision, "model").text = "wikitext"
    SubElement(revision, "format").text = "text/x-wiki"
    SubElement(revision, "text", {"bytes": str(len(encoded)), "xml:space": "preserve"}).text = text
    digest = int(hashlib.sha1(encoded).hexdigest(), 16)
    SubElement(revision, "sha1").text = base_repr(digest, 36).lower().zfill(31)


def _add(parent: Element, tag: str, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        SubElement(element, name).text = str(value)
    return element
