"""The sources named by `--facts`: fact files, folders of text, and built indexes."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from bot.analysis.facts.model import EvidenceSource
from bot.common.durations import DAY
from bot.common.errors import UsageError
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.sources.index import FactIndex, is_index, open_index
from bot.sources.indexing import build_index, files_of

_KEEP_UNUSED_SECONDS = 60 * DAY


def open_sources(paths: Iterable[Path], cache: Path | None = None) -> list[EvidenceSource]:
    """Files and folders are indexed into `cache`, and again only when they change."""
    cache = cache or platformdirs.user_cache_path("wikiproject-quality") / "facts"
    indexes = [open_index(path) if is_index(path) else _kept_index(path, cache) for path in paths]
    # The same facts given twice are not two occurrences.
    return list({index.digest: index for index in indexes}.values())


def _kept_index(path: Path, cache: Path) -> FactIndex:
    origin = fingerprint(code_fingerprint(__name__), [_stamp(file) for file in files_of(path)])
    kept = cache / f"{fingerprint(os.fsencode(path.resolve()))}.index"
    with suppress(UsageError):  # absent or damaged, so it is built below
        if (index := open_index(kept)).origin == origin:
            with suppress(OSError):
                kept.touch()
            return index
    build_index([path], kept, origin)
    _drop_unused(cache)
    return open_index(kept)


def _stamp(file: Path) -> tuple[bytes, int, int, int]:
    status = file.stat()
    return os.fsencode(file.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _drop_unused(cache: Path) -> None:
    for kept in cache.glob("*.index"):
        with suppress(OSError):
            if kept.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
                kept.unlink()
