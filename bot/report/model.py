"""The report record, of which every page and file is a view."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.model import Agreement, ClassEstimate
from bot.common.records import WikiInfo
from bot.report.snapshot import Memory, ProjectChanges
from bot.report.standings import Standings
from bot.score.model import ScoredArticle, ScoredEditor


@dataclass(frozen=True, slots=True)
class ReportOptions:
    rows: int = 500  # on one ranking page
    ranking_pages: int = 10
    suggestions_per_kind: int = 25
    public_url: str | None = None  # where this project's output folder is served


@dataclass(frozen=True, slots=True)
class Baseline:
    """An article as it was when a drive began."""

    revision_id: int | None  # None when it had not been written
    words: int
    estimate: ClassEstimate | None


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


@dataclass(frozen=True, slots=True)
class Row:
    """An article, and where it stands in its project."""

    article: ScoredArticle
    quality: int | None  # a percentile
    standings: Standings

    @property
    def title(self) -> str:
        return self.article.member.title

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
    reassessments: tuple[Row, ...]  # the surest first
    agreement: Agreement | None
    drive: Drive | None
    editors: tuple[ScoredEditor, ...] | None  # None unless the project asked
    notes: tuple[str, ...]
    memory: Memory  # for the next report

    @property
    def changes(self) -> ProjectChanges | None:
        return self.memory.changes

    @property
    def suggestion_count(self) -> int:
        return sum(kind.count for kind in self.kinds)
