"""How far each project's crawl has got, so that an unfinished one goes on at every wake-up."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.common.records import Member
from bot.settings.schema import Project
from bot.store.projects import project_shelf
from bot.store.store import Store

# A member list of this length takes only a few requests, so it is not worth a later report.
_QUICK_TO_LIST = 2000


@dataclass(frozen=True, slots=True)
class CrawlState:
    is_unfinished: bool = False
    members: int = 0
    unread_histories: int = 0  # of members that have no history score for want of time
    awaits_full_report: bool = True  # no report has had every article's history score yet
    last_turn: int = 0

    @property
    def may_end_in_a_report(self) -> bool:
        """Whether the next turn should read the member list afresh, as any report must."""
        is_near = not self.unread_histories or self.members <= _QUICK_TO_LIST
        return self.awaits_full_report and is_near


@dataclass(frozen=True, slots=True)
class KeptMembers:
    """A project's member list as last read. It says what to fetch, and is never reported from."""

    name: str
    members: tuple[Member, ...]
    first: frozenset[int]  # a drive's articles
    outdated: frozenset[int]


class Crawls:
    def __init__(self, store: Store) -> None:
        self._states = project_shelf(store, "crawls", CrawlState)
        self.kept = project_shelf(store, "kept members", KeptMembers)

    def of(self, project: Project) -> CrawlState:
        return self._states.get(project.key) or CrawlState()

    def save(self, project: Project, state: CrawlState) -> None:
        self._states.put(project.key, state)

    def unfinished(self, projects: Iterable[Project]) -> list[Project]:
        """Those with more to fetch or a full report to make, the longest waiting first."""
        known = self._states.get_many(self._states.all_stamps())
        keys = {key for key, s in known.items() if s.is_unfinished or s.awaits_full_report}
        waiting = (project for project in projects if project.key in keys)
        return sorted(waiting, key=lambda project: known[project.key].last_turn)
