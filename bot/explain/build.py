"""Finds one article among the scored ones, and works out its details."""

from collections.abc import Sequence
from difflib import get_close_matches

from bot.common.errors import Failure
from bot.common.records import Member
from bot.common.titles import capitalised
from bot.explain.authorship import authorship_of
from bot.explain.model import SCORES, Explanation
from bot.report.standings import percentiles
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
    context: ScoringContext, project: str, scored: ScoredProject, page_id: int
) -> Explanation:
    articles = scored.articles
    place = [article.member.page_id for article in articles].index(page_id)
    article = articles[place]
    if problem := article.missing.get("text"):
        raise Failure(f"{article.member.title!r} cannot be explained: {problem}.")
    jobs = plan_jobs(context, [page_id])
    with context.store.batch():
        analysis = Analyser(context, jobs).analyse(jobs[0])
    alone = len(articles) == 1
    return Explanation(
        wiki=context.wiki,
        project=None if alone else project,
        ranked=sum(peer.rank is not None for peer in articles),
        article=article,
        percentiles={
            name: percentiles([getattr(peer, name) for peer in articles])[place]
            for name in (() if alone else SCORES)
        },
        document=analysis.document,
        authorship=authorship_of(analysis.attribution) if analysis.attribution else None,
        support=analysis.support,
        checks=analysis.checks,
    )
