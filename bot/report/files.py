"""The report's output folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from bot.common.errors import Failure
from bot.report import markers
from bot.report.exports import write_csv, write_json
from bot.report.model import Report
from bot.report.pages import names
from bot.report.webdata import ENTRY_FOLDER, entry_files
from bot.report.webpage import write_html
from bot.report.wikipages import ignore_page, wiki_pages

_OVERVIEW_STEM = "overview"


def write_files(report: Report, folder: Path, home: str | None = None) -> None:
    """Write every view. `home` is the overview's title, which the wiki pages link to."""
    home = home or names.home_title("Wikipedia:", report.name)
    pages = wiki_pages(report, home)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / "articles.csv") as file:
            write_csv(report, file)
        with replacing(folder / "report.json") as file:
            write_json(report, file)
        _write_entries(report, folder / ENTRY_FOLDER)
        with replacing(folder / "index.html") as file:
            write_html(report, file, home)
        for name, body in pages.items():
            with replacing(folder / f"{_stem(name)}.wiki") as file:
                file.write(markers.new_page(body) + "\n")
        with replacing(folder / f"{_stem(names.IGNORE)}.wiki") as file:
            file.write(ignore_page(home) + "\n")
        _remove_stale(folder, set(map(_stem, pages)))
    except OSError as error:
        raise Failure(f"Cannot write the report to {folder}: {error.strerror}") from error


def _write_entries(report: Report, folder: Path) -> None:
    stale = {path for path in folder.glob("*.js") if path.stem.isdecimal()}
    for name, text in entry_files(report):
        folder.mkdir(exist_ok=True)
        with replacing(folder / name) as file:
            file.write(text)
        stale.discard(folder / name)
    for path in stale:
        path.unlink()


def _stem(name: str) -> str:
    return name.lower().replace("/", "-") or _OVERVIEW_STEM


def _remove_stale(folder: Path, current: set[str]) -> None:
    """Removes only files with one of our names and our marker: others may be someone's own."""
    for path in folder.glob("*.wiki"):
        name = path.stem.capitalize().replace("-", "/")
        stale = path.stem not in current and names.is_written_by_bot(name) and path.is_file()
        if stale and path.read_bytes().startswith(markers.BEGIN.encode()):
            path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Opens a file that takes the old one's place only once it is whole."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
