"""Which lists of sources by reliability a run and a project use."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from bot.analysis.flaws.source_lists import SourceList
from bot.pipeline.session import Session
from bot.settings.schema import AUTOMATIC, Project, Settings, names_a_page
from bot.sync.source_lists import read_list_file, sync_list_page

if TYPE_CHECKING:
    from bot.wiki.client import Client

_USUAL_LISTS = {"enwiki": ["meta:Cite Unseen/sources/enRSP"]}


def list_names(
    settings: Settings, client: "Client | None", projects: Iterable[Project]
) -> list[str]:
    """The operator's lists for every project, and those of these projects."""
    usual = _USUAL_LISTS.get(client.info.key, []) if client else []
    given = [*settings.source_lists, *(name for each in projects for name in each.source_lists)]
    return sorted({name for one in given for name in (usual if one == AUTOMATIC else [one])})


def load_source_lists(session: Session, client: "Client | None") -> None:
    """Articles are held against every project's lists, so that one cached result serves all."""
    settings, lists = session.settings, []
    for name in list_names(settings, client, settings.projects):
        if names_a_page(name):
            title, rules = name, sync_list_page(client, session.store, name, session.now)
        else:
            title, rules = Path(name).stem, read_list_file(Path(name))
        lists += [SourceList(name, title, rules)] if rules else []
    session.workers.use_source_lists(tuple(lists))
