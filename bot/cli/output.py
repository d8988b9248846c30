"""Log lines, on standard error. Results go to standard output."""

import io
import logging
import sys
import time


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        line = self.format(record)
        if record.levelno >= logging.WARNING:
            line = f"{record.levelname.lower()}: {line}"
        elif not sys.stderr.isatty():
            line = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}"
        # Looked up each time, as a progress bar puts its own stream there.
        print(line, file=sys.stderr, flush=True)


def set_up_logging(level: int) -> None:
    """Only our own lines: a library's could show a request, and the secrets in it."""
    own = logging.getLogger("bot")
    own.handlers = [_Handler()]
    own.setLevel(level)
    logging.getLogger().addHandler(logging.NullHandler())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
