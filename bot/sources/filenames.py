"""File names as text that can be stored and shown."""

import os


def readable(name: str) -> str:
    """A name on disk is bytes, which need not be UTF-8."""
    return os.fsencode(name).decode(errors="replace")
