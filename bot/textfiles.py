"""Reading the text files that users supply."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from bot.errors import UsageError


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
