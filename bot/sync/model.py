"""What syncing is given, whom it tells of its progress, and what it gives back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from bot.analysis.citations.model import CitedLink
from bot.analysis.history.editors import Bots
from bot.common.budget import Budget
from bot.common.records import Member, WikiInfo
from bot.store.store import Store

if TYPE_CHECKING:
    from bot.sources.cited.options import CitedOptions


class Scorer(Protocol):
    """Whatever scores articles while the rest are still being fetched."""

    def use(self, wiki: WikiInfo, bots: Bots) -> None:
        """Takes what has been looked up about the wiki."""

    def start(self) -> None:
        """Gets ready, since much scoring is on its way."""

    def begin(self, page_ids: Sequence[int]) -> object:
        """Starts on articles that are now in the store."""

    def links(self, page_ids: Sequence[int]) -> Iterator[tuple[CitedLink, ...]]:
        """The pages that each article cites, as reading it tells them. Any thread may iterate."""


@dataclass(frozen=True, slots=True)
class SyncContext:
    store: Store
    scorer: Scorer
    stop: Budget  # has no deadline: only Ctrl-C and SIGTERM end it
    now: int
    named_bots: Bots  # by the operator
    exports: Sequence[Path]
    wikidata_site: str | None
    cited: "CitedOptions | None"


@dataclass(frozen=True, slots=True)
class SyncedProject:
    """What is known of a project once its articles are in the store."""

    name: str  # as the wiki spells it
    members: tuple[Member, ...]
    not_found: tuple[str, ...]
    text_problems: Mapping[int, str]
    history_problems: Mapping[int, str]
    views: Mapping[int, int] = field(default_factory=dict)
    outdated: frozenset[int] = frozenset()
    is_unfinished: bool = False  # with more time, more would have been fetched
    unread_histories: int = 0  # how many members would then have got a history score
