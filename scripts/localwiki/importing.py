"""Loads histories into a local wiki through MediaWiki's own importer."""

import csv
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from bot.common.records import Revision
from bot.demo.project import write_demo
from bot.dumps.reader import read_pages
from scripts.localwiki.wiki import LocalWiki

History = tuple[str, Iterable[tuple[Revision, str | None]]]


def import_histories(wiki: LocalWiki, histories: Iterable[History]) -> list[str]:
    """Returns the titles. The wiki gives its own ids to pages, revisions and users.

    The importer cannot hide anything, so hidden text goes in as a minor edit, and a hidden name as
    no name, and both are hidden afterwards.
    """
    [(newest_before,)] = wiki.sql("SELECT max(rev_id) FROM revision")
    titles = []
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".xml") as export:
        export.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">')
        for title, revisions in histories:
            titles.append(title)
            export.write(f"<page><title>{escape(title)}</title><ns>0</ns>")
            export.writelines(_revision(revision, text) for revision, text in revisions)
            export.write("</page>")
        export.write("</mediawiki>")
        export.flush()
        wiki.import_dump(Path(export.name))
    unnamed = "SELECT actor_id FROM actor WHERE actor_name = 'imported>Unknown user'"
    wiki.sql(
        f"UPDATE revision SET rev_deleted = rev_minor_edit + 4 * (rev_actor IN ({unnamed}))"
        " WHERE rev_id > ?",
        newest_before,
    )
    return titles


def import_project(wiki: LocalWiki, name: str, dumps: Sequence[Path], members: Path | None = None):
    """Every article of the dumps joins the project, rated as the CSV file `members` says."""
    pages = (page for dump in dumps for page in read_pages(dump) if page.namespace == 0)
    titles = import_histories(wiki, ((page.title, page.revisions) for page in pages))
    rows = csv.DictReader(members.read_text("utf-8").splitlines()) if members else []
    ratings = {row["title"]: (row.get("class"), row.get("importance")) for row in rows}
    wiki.add_project(name, {title: ratings.get(title, ()) for title in titles})


def import_demo(wiki: LocalWiki, folder: Path):
    demo = write_demo(folder)
    import_project(wiki, demo.project, [demo.export], demo.members)
    for name in demo.bots:
        wiki.set_bot_flag(name)
    return demo


def _revision(revision: Revision, text: str | None) -> str:
    stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(revision.timestamp))
    name = f"<username>{escape(revision.editor.name)}</username>" if revision.editor else ""
    minor = "<minor/>" if text is None else ""
    content = f"Hidden text {revision.revision_id}" if text is None else text
    return (
        f"<revision><timestamp>{stamp}</timestamp><contributor>{name}</contributor>{minor}"
        f'<text xml:space="preserve">{escape(content, {chr(13): "&#13;"})}</text></revision>'
    )
