"""What is known of a project once its articles are in the store."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.claims.model import Link
from bot.records import Member
from bot.report.model import Wishes
from bot.score.cache import Results
from bot.session import Session


@dataclass(frozen=True, slots=True)
class Gathered:
    name: str  # the project's, as the wiki spells it
    members: tuple[Member, ...]
    not_found: tuple[str, ...]
    text_problems: Mapping[int, str]
    history_problems: Mapping[int, str]
    views: Mapping[int, int] = field(default_factory=dict)
    wishes: Wishes = field(default_factory=Wishes)
    home: str | None = None  # the title of the report's overview
    outdated: frozenset[int] = frozenset()


def links_of(session: Session, members: Sequence[Member]) -> Iterator[tuple[Link, ...]]:
    return (links for _, links in Results(session.store).links.stream(m.page_id for m in members))
