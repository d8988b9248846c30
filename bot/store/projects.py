"""Shelves that hold one entry for each project."""

from typing import TypeVar

from bot.common.titles import project_key
from bot.store.shelf import Shelf
from bot.store.store import Store

T = TypeVar("T")


def project_shelf(store: Store, name: str, kind: type[T]) -> Shelf[T]:
    """A shelf keyed by `project_key`.

    Version 0.1 kept some entries under another form of the name. Those are moved to the key, and
    of several for one project the newest stays.
    """
    shelf = store.shelf(name, kind)
    stamps = shelf.all_stamps()
    newest = {project_key(key): key for key in sorted(stamps, key=lambda key: stamps[key].saved)}
    for key, stored_as in newest.items():
        if key != stored_as and (entry := shelf.get(stored_as)) is not None:
            shelf.put(key, entry, stamps[stored_as].label)
    shelf.delete(stamps.keys() - newest.keys())
    return shelf
