"""The report record, of which every page and file is a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.account import ScoreAccount
from bot.analysis.quality.model import Agreement, ClassEstimate
from bot.common.durations import DAY
from bot.common.records import WikiInfo
from bot.report.snapshot import Group, Memory, ProjectChanges, ResolvedTask
from bot.report.standings import Standings
from bot.score.model import ScoredArticle, ScoredEditor

RESOLVED_FOR = 30 * DAY
LEFT = "Left the project"


@dataclass(frozen=True, slots=True)
class ReportOptions:
    rows: int = 500  # on one ranking page
    ranking_pages: int = 10
    suggestions_per_kind: int = 25
    suggestions_per_article: int = 5  # in one kind's list; an article's entry has them all
    entries: int = 1000  # on the wiki
    public_url: str | None = None  # where this project's output folder is served


@dataclass(frozen=True, slots=True)
class Baseline:
    """An article as it was when a drive began."""

    revision_id: int | None  # None when it had not been written
    words: int  # as a reader counts them
    estimate: ClassEstimate | None
    footnotes: int = 0


@dataclass(frozen=True, slots=True)
class Drive:
    page: str
    start: int
    page_ids: tuple[int, ...]
    baselines: Mapping[int, Baseline]  # those read so far
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Community:
    participants: frozenset[str]
    opted_out: frozenset[str]


@dataclass(frozen=True, slots=True)
class Preferences:
    """What a project has asked for on the wiki."""

    dismissed: frozenset[str] = frozenset()
    drive: Drive | None = None
    community: Community | None = None  # None unless it asked for the editors page


@dataclass(frozen=True, slots=True)
class Coverage:
    """The number of members for which each signal is known."""

    members: int
    text: int
    history: int
    support: int
    cited_pages: int = 0
    cited_pages_tried: int = 0
    history_rough: int = 0  # of those that have a history score
    facts: int = 0  # in all the articles that have one checked
    facts_checked: int = 0
    history_uncredited: int = 0  # read, but with no word by a known person and so with no score

    @property
    def history_read(self) -> int:
        return self.history + self.history_uncredited


@dataclass(frozen=True, slots=True)
class Row:
    """An article, and where it stands in its project."""

    article: ScoredArticle
    quality: int | None  # a percentile
    standings: Standings

    @property
    def page_id(self) -> int:
        return self.article.member.page_id

    @property
    def title(self) -> str:
        return self.article.member.title

    def account(self) -> ScoreAccount | None:
        """Why it has its score. Made afresh each time, as it is too large to keep for all."""
        return self.article.why() if self.article.why else None

    @property
    def estimated_class(self) -> str | None:
        return self.article.estimate.predicted_class if self.article.estimate else None


@dataclass(frozen=True, slots=True)
class Suggestion:
    row: Row
    flaw: Flaw


@dataclass(frozen=True, slots=True)
class KindSummary:
    kind: str
    count: int
    articles: int
    shown: tuple[Suggestion, ...]


@dataclass(frozen=True, slots=True)
class Report:
    """All that a project is told. Nothing in it quotes a biography of a living person."""

    name: str
    wiki: WikiInfo
    created: int
    options: ReportOptions
    coverage: Coverage
    reasons: Mapping[str, str]  # for each signal, the commonest reason why it is missing
    rows: tuple[Row, ...]  # by rank, the unranked last
    fix_first: tuple[Suggestion, ...]
    kinds: tuple[KindSummary, ...]
    ratings: Mapping[tuple[str | None, str | None], int]  # by class and importance
    reassessments: tuple[Row, ...]  # the strongest case first
    agreement: Agreement | None
    drive: Drive | None
    editors: tuple[ScoredEditor, ...] | None  # None unless the project asked
    notes: tuple[str, ...]
    memory: Memory  # for the next report
    article_pages: frozenset[int] = frozenset()  # the ids of those with a page of authorship
    # The titles of those among `departures` that are known to exist still, by page id.
    departed: Mapping[int, str] = field(default_factory=dict)

    @property
    def departures(self) -> list[int]:
        """The articles that have left the project, and that the report would name if it could."""
        left = self.memory.changes.groups.get(LEFT) if self.memory.changes else None
        return [item.page_id for item in left.items if item.page_id] if left else []

    @property
    def changes(self) -> ProjectChanges | None:
        changes = self.memory.changes
        if changes is None or LEFT not in changes.groups:
            return changes
        left = changes.groups[LEFT]
        named = tuple(
            replace(item, title=self.departed[item.page_id])
            for item in left.items
            if item.page_id is not None and item.page_id in self.departed
        )
        return replace(changes, groups={**changes.groups, LEFT: Group(left.count, named)})

    @property
    def resolved(self) -> list[ResolvedTask]:
        """The tasks resolved lately, newest first. The memory keeps older ones for a drive."""
        since = self.created - RESOLVED_FOR
        return [task for task in reversed(self.memory.resolved) if task.time >= since]

    @property
    def suggestion_count(self) -> int:
        return sum(kind.count for kind in self.kinds)
