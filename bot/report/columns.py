"""Every column about an article. The ranking, the web page, the CSV and the JSON all read this."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.report.model import Row
from bot.report.standings import Score


class CellKind(StrEnum):
    """How a ranking draws a value, and sorts by it."""

    RANK = "rank"
    TITLE = "title"
    NUMBER = "number"
    BAR = "bar"  # from 0 to 100
    RATING = "rating"  # a class or an importance
    TASKS = "tasks"  # a count that leads to the article's tasks


@dataclass(frozen=True, slots=True)
class Heading:
    """What puts a column in the ranking."""

    place: int  # from the left; the first four are all that a phone shows without scrolling
    name: str
    cell: CellKind
    meaning: str = ""  # for the legend


@dataclass(frozen=True, slots=True)
class ArticleColumn:
    field: str | None  # its name in the CSV and the JSON; None keeps it out of them
    value: Callable[[Row], object]  # gives None for what is not known
    heading: Heading | None = None


def percentile(score: Score) -> Callable[[Row], int | None]:
    """The value of a bar: where the article's score stands in its project."""
    return lambda row: row.standings.percentile(score, row.article)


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
            "The class that its length, structure and references suggest.",
        ),
    ),
    ArticleColumn(
        "flaws",
        lambda row: None if row.article.revision_id is None else len(row.article.flaws),
        Heading(4, "Flaws", CellKind.TASKS, "How many suggestions there are for it."),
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
            "Its structure, history and support together. Like the other bars, it is a "
            "percentile: 80 means better than 80% of the project's articles.",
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
    ArticleColumn(
        None,
        percentile(lambda article: article.probreview),
        Heading(
            9,
            "ProbReview",
            CellKind.BAR,
            "How much of its text was written, or seen and kept, by editors whose work lasts. "
            "If it is low, the article needs another reader.",
        ),
    ),
    ArticleColumn(
        None,
        percentile(lambda article: article.support),
        Heading(
            10,
            "Support",
            CellKind.BAR,
            "How well external sources confirm its facts. If it is low, check the sourcing.",
        ),
    ),
)

EXPORTED = {column.field: column.value for column in COLUMNS if column.field}
RANKED = sorted(
    ((column.heading, column.value) for column in COLUMNS if column.heading),
    key=lambda pair: pair[0].place,
)
