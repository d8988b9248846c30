"""The sources named by `--facts`: fact files, folders of text, and built indexes."""

import os
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import platformdirs

from bot.analysis.facts.model import EvidenceSource, Reference
from bot.common.durations import DAY
from bot.common.errors import UsageError
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.sources.index import FactIndex, OlderIndex, open_index
from bot.sources.indexing import build_index, files_of, is_index

_KEEP_UNUSED_SECONDS = 60 * DAY


def open_sources(
    paths: Iterable[Path], cache: Path | None = None, titles: Mapping[str, Reference] | None = None
) -> list[EvidenceSource]:
    """Files and folders are indexed into `cache`, and again only when they change.

    `titles` says how to cite a source, by the name of its file or folder.
    """
    cache = cache or platformdirs.user_cache_path("wikiproject-quality") / "facts"
    indexes = [
        replace(_open(path, cache), cited_as=(titles or {}).get(path.name, Reference()))
        for path in paths
    ]
    # The same facts given twice are not two occurrences.
    return list({index.digest: index for index in indexes}.values())


def _open(path: Path, cache: Path) -> FactIndex:
    with suppress(OlderIndex):
        if is_index(path):
            return open_index(path)
    return _kept_index(path, cache)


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
