"""An article's standing and its tasks, as the blocks of both the text and the web page."""

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.account import ScoreAccount
from bot.explain import writers
from bot.explain.model import Explanation
from bot.report import layout
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, joined, quiet, strong
from bot.report.pages import tasks
from bot.report.pages.parts import NO_SUGGESTIONS, ROUGH, UNKNOWN, bar
from bot.report.pages.standing import remarks, score_rows

# Each score's name, what it measures, and the signal without which it is unknown.
_SCORES = {
    "quality": ("Quality", "all the parts together, which sets its rank", "text"),
    "history": ("History", "ProbReview, repaired: the standing of those who wrote it", "history"),
    "probreview": ("ProbReview", "as published: authority of authors and readers", "history"),
    "peerreview": ("PeerReview", "as published: authority of all later editors too", "history"),
    "basic": ("Basic", "as published: authority of authors", "history"),
    "support": ("Support", "how well external sources confirm its facts", "support"),
}
_ROUGH_HISTORY = (
    "Not known yet: only a sketch of the history has been read, in which no word's author is "
    "certain. Run again, or give a longer --budget, to read the rest."
)


def headline(explanation: Explanation) -> layout.Tiles:
    article = explanation.article
    figures = [
        (article.member.assessed_class or UNKNOWN, "assessed class"),
        (explanation.row.estimated_class or UNKNOWN, "estimated class"),
        (f"{article.prose_words or 0:,}", "words"),
    ]
    if explanation.project and article.rank:
        rank = f"{article.rank:,} of {explanation.ranked:,}"
        figures.insert(0, (rank, f"rank in {explanation.project}"))
    else:
        figures.append((str(len(article.flaws)), "tasks"))
    return layout.Tiles(figures)


def reasons(explanation: Explanation) -> list[Block]:
    """Why the article has its score, in the words of its entry in the report."""
    why = explanation.article.why
    account = why() if why else None
    said = remarks(explanation.row, account)
    blocks: list[Block] = [Paragraph((strong(label), " ", text)) for label, text in said]
    if account:
        blocks.append(_parts(account))
    return [PageSection("Why it ranks there", blocks)] if blocks else []


def _parts(account: ScoreAccount) -> layout.Table:
    rows: list[list[Inline]] = [
        [name, points, quiet(figures)] for name, points, figures in score_rows(account)
    ]
    return layout.Table([Column("Part"), Column("Points", right=True), Column("")], rows)


def scores(explanation: Explanation) -> PageSection:
    """Where each score stands in the project. Its bare value would tell a reader nothing."""
    if not explanation.project:
        alone = "Scores compare the articles of a project: give --project or --members."
        return PageSection("Scores", [Paragraph(alone)])
    article = explanation.article
    rows: list[list[Inline]] = []
    for key, (name, meaning, signal) in _SCORES.items():
        if getattr(article, key) is None:
            meaning = f"not known: {article.missing.get(signal, 'this kind of page is not graded')}"
        mark = ROUGH if signal == "history" and article.history_rough else ""
        rows.append([name, (mark, bar(explanation.percentiles[key])), quiet(meaning)])
    table = layout.Table([Column("Score"), Column("Percentile"), Column("")], rows)
    legend = "80 means better than 80% of the project's articles. --format json has the values."
    return PageSection("Scores", [table, Paragraph(quiet(legend))])


def authors(explanation: Explanation) -> PageSection:
    if credits := explanation.certain_credits:
        return writers.authors(credits)
    unread = explanation.article.missing.get("history")
    said = f"Not known: {unread}." if unread else _ROUGH_HISTORY
    return PageSection(writers.WHO_WROTE_IT, [Paragraph(said)])


def flaws(explanation: Explanation) -> PageSection:
    items = [_task(explanation.title, flaw) for flaw in explanation.article.flaws]
    nothing = Paragraph(NO_SUGGESTIONS)
    return PageSection("Tasks", [layout.Items(items, numbered=True) if items else nothing])


def _task(title: str, flaw: Flaw) -> list[Inline]:
    heading = joined([strong(KINDS[flaw.kind].title), tasks.place(title, flaw)])
    return [heading, *tasks.details(flaw, usual_tag="", advice=flaw.advice)]
