"""What is known of a project once its articles are in the store."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.analysis.citations.model import CitedLink
from bot.common.records import Member
from bot.pipeline.session import Session
from bot.report.model import Preferences
from bot.score.cache import Results


@dataclass(frozen=True, slots=True)
class SyncedProject:
    name: str  # the project's, as the wiki spells it
    members: tuple[Member, ...]
    not_found: tuple[str, ...]
    text_problems: Mapping[int, str]
    history_problems: Mapping[int, str]
    views: Mapping[int, int] = field(default_factory=dict)
    preferences: Preferences = field(default_factory=Preferences)
    home: str | None = None  # the title of the report's overview
    outdated: frozenset[int] = frozenset()


def links_of(session: Session, members: Sequence[Member]) -> Iterator[tuple[CitedLink, ...]]:
    return (links for _, links in Results(session.store).links.stream(m.page_id for m in members))
