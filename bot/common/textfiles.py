"""The text files that users supply, and the folders that they name for results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import TextIO

from bot.common.errors import Failure, UsageError


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    try:
        file = path.open(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    with file:
        try:
            yield file
        except UnicodeDecodeError as error:
            raise UsageError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error


def read_lines(path: Path, max_length: int) -> Iterator[str]:
    """Each line with its ending. A line past the limit is refused without being read whole."""
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(max_length + 1), ""), 1):
            if len(line) > max_length:
                raise UsageError(f"{path}, line {number}: longer than {max_length:,} characters.")
            if "\0" in line:
                raise UsageError(f"{path} is not UTF-8 text. Save it again as UTF-8.")
            yield line


def require_writable(folder: Path) -> None:
    """Asked before the work whose results go there. It makes nothing."""
    try:
        nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise Failure(
            f"Cannot write the report to {folder}: {error.strerror}. Give another --output."
        ) from error
