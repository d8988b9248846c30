"""The result of scoring a project, from which its report is made."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.analysis.facts.model import NO_FACTS_COUNTED, FactCounts
from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.account import AccountMaker
from bot.analysis.quality.model import Agreement, ClassEstimate, PageKind, Reassessment
from bot.common.durations import DAY
from bot.common.records import Editor, Member

ACTIVE_WITHIN = 90 * DAY  # an editor with no edit in this time has left the project's articles


@dataclass(frozen=True, slots=True)
class ScoredArticle:
    """A signal that is not known is None, with its reason in `missing`."""

    member: Member
    revision_id: int | None  # None when the text has not been read
    edited: int | None
    kind: PageKind
    living_person: bool
    words: int | None
    views: int | None  # in 30 days
    rank: int | None  # 1 is best
    quality: float | None
    history: float | None
    probreview: float | None
    peerreview: float | None
    basic: float | None
    support: float | None
    support_coverage: float | None
    estimate: ClassEstimate | None
    reassessment: Reassessment | None
    flaws: tuple[Flaw, ...]  # most pressing first
    missing: Mapping[str, str]  # by "text", "history" or "support"; an outdated text is missing
    fact_counts: FactCounts = NO_FACTS_COUNTED
    history_rough: bool = False  # its history scores come from only some of its texts
    prose_words: int | None = None  # as people count them; `words` are the scored ones
    footnotes: int | None = None
    templates_made: int = 0  # from when the words that its templates supply count as new
    why: AccountMaker | None = None  # None for an article that is not ranked
    uncited_sentences: tuple[int, ...] = ()  # how many each section has


@dataclass(frozen=True, slots=True)
class ScoredEditor:
    """A registered editor who wrote some of the project's current text."""

    editor: Editor
    words: int
    articles: int
    last_edit: int
    last_revision: int = 0  # that edit's id, by which the wiki is asked if the name still shows
    prose_words: int = 0  # `words` with their share of the stop words, as people count


@dataclass(frozen=True, slots=True)
class ScoredProject:
    articles: tuple[ScoredArticle, ...]  # by rank, the unranked last
    editors: tuple[ScoredEditor, ...]  # those lately active; their authority is never published
    agreement: Agreement | None  # None when too few articles are assessed
    cited_pages: int  # how many the articles cite, where cited pages are checked
    cited_pages_tried: int
    notes: tuple[str, ...]  # what a reader should know, such as a model that did not converge
    method: str = ""  # a hash of what can change estimates and tasks with no edit to an article


@dataclass(frozen=True, slots=True)
class ProjectInputs:
    """What a project's scores depend on, besides the time."""

    members: tuple[Member, ...]  # by page id
    results: Mapping[int, str]  # the label of each stored summary, in the same order
    text_problems: Mapping[int, str]
    outdated: frozenset[int]  # scored from a text that the wiki has moved on from
    history_problems: Mapping[int, str]
    views: Mapping[int, int]
    dismissed: frozenset[str]
    disabled_flaws: tuple[str, ...]
    source_lists: tuple[str, ...]  # the names of those that the project uses
    cited_pages: int
    cited_pages_tried: int
    notes: tuple[str, ...]
