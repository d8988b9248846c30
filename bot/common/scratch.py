"""Temporary folders that do not outlast a killed process for good."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

_PREFIX = ".wpq-scratch-"
_IN_USE = "in-use"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder, deleted on leaving. Those that killed runs left beside it go first."""
    parent = parent or Path(tempfile.gettempdir())
    for marker in parent.glob(f"{_PREFIX}*/{_IN_USE}"):
        # A lock ends with its process. An OSError means that the folder is another user's.
        with suppress(filelock.Timeout, OSError), filelock.FileLock(f"{marker}.lock", timeout=0):
            shutil.rmtree(marker.parent)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as name,
        filelock.FileLock(Path(name, f"{_IN_USE}.lock")),
    ):
        Path(name, _IN_USE).touch()  # only now, so that no one sweeps it before it is locked
        yield Path(name)
