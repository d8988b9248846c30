"""Keeps each project's newest snapshot in the store."""

from bot.report.model import Report
from bot.report.snapshot import Memory
from bot.store.store import Store

_SHELF = "reports"


def recall(store: Store, name: str) -> Memory | None:
    return store.shelf(_SHELF, Memory).get(name)


def remember(store: Store, report: Report) -> None:
    store.shelf(_SHELF, Memory).put(report.name, report.memory)
