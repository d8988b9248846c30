"""Every column about an article. The ranking, the web page, the CSV and the JSON all read this."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from bot.report.model import Row
from bot.report.standings import Score
from bot.score.model import ScoredArticle


class CellKind(StrEnum):
    """How a ranking draws a value, and sorts by it."""

    RANK = "rank"
    TITLE = "title"
    NUMBER = "number"
    BAR = "bar"  # from 0 to 100
    RATING = "rating"  # a class or an importance
    TASKS = "tasks"  # a count that leads to the article's entry
    FIGURE = "figure"  # a `SortedText`


class SortedText(NamedTuple):
    text: str
    order: float  # what it sorts by


@dataclass(frozen=True, slots=True)
class Heading:
    """What puts a column in the ranking."""

    place: int  # from the left; the first four are all that a phone shows without scrolling
    name: str
    cell: CellKind
    meaning: str = ""  # for the legend
    lowest_by: Score | None = None  # gives it a list of the project's lowest
    uses_history: bool = False  # so it is marked while the article's history is rough


@dataclass(frozen=True, slots=True)
class ArticleColumn:
    field: str | None  # its name in the CSV and the JSON; None keeps it out of them
    value: Callable[[Row], object]  # gives None for what is not known
    heading: Heading | None = None


def percentile(score: Score) -> Callable[[Row], int | None]:
    """The value of a bar: where the article's score stands in its project."""
    return lambda row: row.standings.percentile(score, row.article)


def _if_read(row: Row, count: int) -> int | None:
    return None if row.article.revision_id is None else count


def _share_supported(article: ScoredArticle) -> float | None:
    """Laplace's rule of succession, by which "0 of 1" is less alarming than "2 of 30"."""
    counts = article.fact_counts
    return round((counts.supported + 1) / (counts.checked + 2), 3) if counts.checked else None


def _support(row: Row) -> SortedText | None:
    counts, share = row.article.fact_counts, _share_supported(row.article)
    text = f"{counts.supported:,} of {counts.checked:,} checked"
    return None if share is None else SortedText(text, share)


# Programs rely on the order of the CSV's fields, so a new column goes last.
COLUMNS = (
    ArticleColumn("title", lambda row: row.title, Heading(2, "Article", CellKind.TITLE)),
    ArticleColumn("page_id", lambda row: row.article.member.page_id),
    ArticleColumn(
        "class",
        lambda row: row.article.member.assessed_class,
        Heading(5, "Class", CellKind.RATING, "The project's own rating."),
    ),
    ArticleColumn(
        "importance",
        lambda row: row.article.member.importance,
        Heading(7, "Importance", CellKind.RATING, "How much the project says the topic matters."),
    ),
    ArticleColumn("words", lambda row: row.article.words),
    ArticleColumn(
        "rank",
        lambda row: row.article.rank,
        Heading(
            1,
            "Rank",
            CellKind.RANK,
            "1 is best, by quality. Lists and disambiguation pages are not ranked.",
        ),
    ),
    ArticleColumn("quality", lambda row: row.article.quality),
    ArticleColumn("history", lambda row: row.article.history),
    ArticleColumn("probreview", lambda row: row.article.probreview),
    ArticleColumn("peerreview", lambda row: row.article.peerreview),
    ArticleColumn("basic", lambda row: row.article.basic),
    ArticleColumn("support", lambda row: row.article.support),
    ArticleColumn(
        "predicted_class",
        lambda row: row.estimated_class,
        Heading(
            6,
            "Estimate",
            CellKind.RATING,
            "The class that its text suggests by today's standards. B and above need citations.",
        ),
    ),
    ArticleColumn(
        "flaws",
        lambda row: _if_read(row, len(row.article.flaws)),
        Heading(
            4,
            "Tasks",
            CellKind.TASKS,
            "How many tasks it has. Click for them, and for what holds it back.",
        ),
    ),
    ArticleColumn(
        "views",
        lambda row: row.article.views,
        Heading(8, "Views", CellKind.NUMBER, "How often the article was read in 30 days."),
    ),
    ArticleColumn(
        "quality_percentile",
        lambda row: row.quality,
        Heading(
            3,
            "Quality",
            CellKind.BAR,
            "Its length, citations, structure and history together. Checked facts count only "
            "where the project's ratings show that they should. Each bar is a percentile: 80 "
            "means better than 80% of the project's articles.",
            lowest_by=lambda article: article.quality,
            uses_history=True,
        ),
    ),
    ArticleColumn("support_coverage", lambda row: row.article.support_coverage),
    ArticleColumn(
        "proposed_class",
        lambda row: row.article.reassessment and row.article.reassessment.proposed_class,
    ),
    ArticleColumn(
        "flaw_kinds",
        lambda row: " ".join(dict.fromkeys([flaw.kind for flaw in row.article.flaws])),
    ),
    ArticleColumn("revision_id", lambda row: row.article.revision_id),
    ArticleColumn("kind", lambda row: row.article.kind),
    ArticleColumn("living_person", lambda row: row.article.living_person),
    ArticleColumn("task_forces", lambda row: row.article.member.task_forces),
    ArticleColumn("missing", lambda row: dict(row.article.missing)),
    ArticleColumn("history_rough", lambda row: row.article.history_rough),
    ArticleColumn("prose_words", lambda row: row.article.prose_words),
    ArticleColumn("facts", lambda row: row.article.fact_counts.total or None),
    ArticleColumn("facts_checked", lambda row: _if_read(row, row.article.fact_counts.checked)),
    ArticleColumn("facts_supported", lambda row: _if_read(row, row.article.fact_counts.supported)),
    ArticleColumn(
        "oldest_tag",
        lambda row: min([f.tag_date for f in row.article.flaws if f.tag_date], default=None),
    ),
    ArticleColumn(
        None,
        percentile(lambda article: article.history),
        Heading(
            9,
            "History",
            CellKind.BAR,
            "ProbReview, repaired. It grows with the amount of text, and with how much the editors "
            "who wrote or reviewed that text have written in the project's other articles. An "
            "article by newcomers can be good and still score low.",
            lowest_by=lambda article: article.history,
            uses_history=True,
        ),
    ),
    ArticleColumn(
        None,
        _support,
        Heading(
            10,
            "Support",
            CellKind.FIGURE,
            "How many of its facts were found in an external source, of those that a source "
            "could check. One that was not found may well be true, but is worth a look.",
            lowest_by=_share_supported,
        ),
    ),
)

EXPORTED = {column.field: column.value for column in COLUMNS if column.field}
RankedColumn: TypeAlias = tuple[Heading, Callable[[Row], object]]
RANKED: list[RankedColumn] = sorted(
    ((column.heading, column.value) for column in COLUMNS if column.heading),
    key=lambda pair: pair[0].place,
)
