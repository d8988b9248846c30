"""Keeps each project's newest snapshot in the store."""

from bot.common.titles import project_key
from bot.report.model import Report
from bot.report.snapshot import Memory
from bot.store.projects import project_shelf
from bot.store.store import Store

_SHELF = "reports"


def recall(store: Store, name: str) -> Memory | None:
    return project_shelf(store, _SHELF, Memory).get(project_key(name))


def remember(store: Store, report: Report) -> None:
    project_shelf(store, _SHELF, Memory).put(project_key(report.name), report.memory)
