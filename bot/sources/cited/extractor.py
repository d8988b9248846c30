"""Text extraction in a child process, where a hostile file can be stopped."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

import bot
from bot.analysis.citations.model import SourcePage
from bot.sources.cited.errors import Postponed, Unavailable, Unreadable

UNREADABLE_EXIT_CODE = 3


class Extractor:
    """Reads one file at a time, which bounds memory however many threads are fetching."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def extract(self, body: Path, content_type: str, seconds: float = 30.0) -> SourcePage:
        with self._lock:
            if self._closed:
                raise Postponed
            child = self._child = self._child or _start_child()
            answer = _ask(child, msgspec.json.encode((str(body), content_type)), seconds)
            if answer.endswith(b"\n"):
                return msgspec.json.decode(answer, type=SourcePage)
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)
            self._end_child()
        if child.returncode == UNREADABLE_EXIT_CODE:
            raise Unreadable("the file is damaged or too complex")
        raise Postponed if self._closed else Unavailable("the file could not be read in time")

    def close(self) -> None:
        """Interrupt the file in hand, and refuse any more."""
        self._closed = True
        while not self._lock.acquire(timeout=0.05):
            if child := self._child:
                child.kill()
        self._end_child()
        self._lock.release()

    def _end_child(self) -> None:
        if self._child:
            self._child.kill()
            with suppress(BrokenPipeError), self._child:
                self._child = None


def _start_child() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-m", "bot.sources.cited.extraction"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(bot.__file__).parent.parent,  # so that -m finds this copy of the package
        start_new_session=True,  # Ctrl-C is for the parent to handle
    )


def _ask(child: subprocess.Popen[bytes], question: bytes, seconds: float) -> bytes:
    assert child.stdin
    assert child.stdout
    timer = threading.Timer(seconds, child.kill)
    timer.start()
    try:
        child.stdin.write(question + b"\n")
        child.stdin.flush()
        return child.stdout.readline()
    except BrokenPipeError:
        return b""
    finally:
        timer.cancel()
