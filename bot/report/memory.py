"""Keeps each project's newest snapshot in the store."""

from bot.common.titles import project_key
from bot.report.model import Report
from bot.report.snapshot import Memory
from bot.store.projects import project_shelf
from bot.store.store import Store

_SHELF = "reports"


def recall(store: Store, *names: str) -> Memory | None:
    """The snapshot under the first name that has one. A renamed project has several names."""
    keys = list(map(project_key, names))
    kept = project_shelf(store, _SHELF, Memory)
    known = kept.stamps(keys)
    return next((kept.get(key) for key in keys if key in known), None)


def remember(store: Store, report: Report) -> None:
    project_shelf(store, _SHELF, Memory).put(project_key(report.name), report.memory)
