"""Which export files there are, and which pages each can hold."""

import re
from collections.abc import Iterable
from pathlib import Path

from bot.common.errors import Failure

# As in enwiki-2027-01-01-p10p1400.xml.bz2. One page may fill several files: p12r100r900.
_PAGE_RANGE = re.compile(r"-p(\d+)(?:r\d+)?(?:p(\d+))?(?:r\d+)*\.")
_CHECKSUM = re.compile(r"\.(?:md5|sha\d+)(?:sums?)?(?:\.txt)?$")


def export_files(paths: Iterable[Path]) -> list[Path]:
    """The export files that these paths name. A folder stands for the exports in it."""
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise Failure(f"Cannot read {path}: No such file or directory.")
        if not path.is_dir() and not path.is_file():
            raise Failure(f"{path} is not a file. An export is read twice, so a pipe will not do.")
        found = sorted(filter(_is_export, path.iterdir())) if path.is_dir() else [path]
        if not found:
            raise Failure(f"There is no XML export in the folder {path}.")
        files += found
    return list(dict.fromkeys(files))


def _is_export(path: Path) -> bool:
    """Whether a file is an export. A half-downloaded one is, so as to be refused and not missed."""
    name = path.name.lower()
    beside_one = name.startswith(".") or _CHECKSUM.search(name)  # macOS leaves ._NAME.xml
    return ".xml" in name and not beside_one and not path.is_dir()


def page_range(path: Path) -> range:
    """The page ids that an export can hold, going by its name."""
    named = _PAGE_RANGE.search(path.name)
    return range(int(named[1]), int(named[2] or named[1]) + 1) if named else range(1 << 62)


def identity(path: Path) -> tuple[str, int, int]:
    """A file's place, size and time, which tell without reading it whether it has changed."""
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns
