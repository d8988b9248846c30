"""Finds one article among the scored ones, and works out its details."""

from collections.abc import Sequence
from difflib import get_close_matches
from operator import attrgetter

from bot.common.errors import Failure
from bot.common.records import Member
from bot.common.titles import capitalised
from bot.explain.authorship import AskNames, credit_words, registered_authors
from bot.explain.model import SCORES, Explanation
from bot.report.model import Row
from bot.report.standings import Standings
from bot.score.analysis import Analyser
from bot.score.cache import ScoringContext, plan_jobs
from bot.score.model import ScoredProject


def find_member(title: str, members: Sequence[Member], project: str) -> Member:
    by_title = {member.title: member for member in members}
    if found := by_title.get(title) or by_title.get(capitalised(title)):
        return found
    folded = {known.casefold(): known for known in by_title}
    near = " or ".join(repr(folded[match]) for match in get_close_matches(title.casefold(), folded))
    hint = f" Did you mean {near}?" if near else ""
    raise Failure(f"{title!r} is not an article of {project}.{hint}")


def explain(
    context: ScoringContext,
    project: str,
    scored: ScoredProject,
    page_id: int,
    ask_names: AskNames | None,
) -> Explanation:
    """Shows the operator the whole article, settled or not, but no name that is hidden."""
    articles = scored.articles
    article = next(article for article in articles if article.member.page_id == page_id)
    if problem := article.missing.get("text"):
        raise Failure(f"{article.member.title!r} cannot be explained: {problem}.")
    jobs = plan_jobs(context, [page_id])
    with context.store.batch():
        analysis = Analyser(context, jobs).analyse(jobs[0])
    credits = None
    if attribution := analysis.attribution:
        # In a rough history, any word may yet prove to be another's.
        to_name = [] if attribution.is_rough else registered_authors(attribution)
        credits = credit_words(attribution, ask_names, to_name)
    alone, standings = len(articles) == 1, Standings(articles)
    percentiles = {
        name: standings.percentile(attrgetter(name), article) for name in (() if alone else SCORES)
    }
    return Explanation(
        wiki=context.wiki,
        project=None if alone else project,
        ranked=sum(peer.rank is not None for peer in articles),
        row=Row(article, percentiles.get("quality"), standings),
        percentiles=percentiles,
        document=analysis.document,
        credits=credits,
        support=analysis.support,
        checks=analysis.checks,
    )
