"""Joins the articles' own results: authority, class, rank and suggestions."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from bot.analysis.facts.model import NO_FACTS_COUNTED
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.suggest import suggest
from bot.analysis.quality.model import PageKind
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Member
from bot.score.cache import Results, ScoringContext, Summary
from bot.score.model import ProjectInputs, ScoredArticle, ScoredProject
from bot.score.survey import AuthorityScores, Survey, as_rated, survey_project

_TEXT_UNREAD = "the text has not been read yet"
_OUTDATED = "the newest text has not been read yet, so an older one is scored but not quoted"
_HISTORY_UNREAD = "the history has not been read yet"


def score_project(context: ScoringContext, given: ProjectInputs, now: int) -> ScoredProject:
    """Reads the articles' results twice, so that they are never all in memory."""
    results = Results(context.store)
    members = {member.page_id: member for member in given.members}
    survey = survey_project(results, members, given, context.wiki, now)

    # Ties go by title, so that the order does not depend on page ids.
    grades = survey.grades
    order = sorted(members, key=lambda page_id: members[page_id].title)
    order.sort(key=lambda page_id: -grades[page_id].quality if page_id in grades else math.inf)
    places = {page_id: place for place, page_id in enumerate(order, 1)}

    articles = []
    for page_id, summary in _summaries(results, given):
        member, flaws = members[page_id], tuple[Flaw, ...]()
        if summary.findings:
            [flaws] = suggest(
                [as_rated(member, summary.findings, grades.get(page_id), given)],
                wiki=context.wiki,
                now=now,
                project=survey.norms,
                established=survey.established,
                disabled=given.disabled_flaws,
                dismissed=given.dismissed,
                source_lists=given.source_lists,
            )
        articles.append(_article(member, summary, given, survey, places[page_id], flaws))
    return ScoredProject(
        tuple(sorted(articles, key=lambda article: places[article.member.page_id])),
        survey.editors,
        survey.agreement,
        given.cited_pages,
        given.cited_pages_tried,
        (*given.notes, *survey.notes),
        _method(context, given),
    )


def _method(context: ScoringContext, given: ProjectInputs) -> str:
    evidence = len(context.sources), context.cited_pages is not None
    # Only the lists' names: their rules change weekly, and each change would lose a run's credit.
    lists = [each.name for each in context.source_lists if each.name in given.source_lists]
    return fingerprint(
        code_fingerprint("bot.analysis"), sorted(given.disabled_flaws), evidence, lists
    )


def _summaries(results: Results, given: ProjectInputs) -> Iterator[tuple[int, Summary]]:
    """One for each member: what is stored, or else why nothing is."""
    unread = {member.page_id for member in given.members}
    for page_id, summary in results.summaries.stream(given.results):
        unread.remove(page_id)
        yield page_id, summary
    for page_id in unread:
        yield page_id, Summary(given.text_problems.get(page_id, _TEXT_UNREAD))


def _article(
    member: Member,
    summary: Summary,
    given: ProjectInputs,
    survey: Survey,
    place: int,
    flaws: tuple[Flaw, ...],
) -> ScoredArticle:
    page_id = member.page_id
    authority = survey.authority.get(page_id, AuthorityScores())
    graded = survey.grades.get(page_id)
    unread_history = given.history_problems.get(page_id, _HISTORY_UNREAD)
    missing = _missing(
        text=summary.problem or (_OUTDATED if page_id in given.outdated else None),
        history=(summary.problem or summary.history_problem or unread_history)
        if authority.history is None
        else None,
        support=summary.problem or summary.support_problem,
    )
    return ScoredArticle(
        member=member,
        revision_id=summary.revision_id,
        edited=summary.edited,
        templates_made=summary.templates_made,
        kind=summary.structure.kind if summary.structure else PageKind.ARTICLE,
        living_person=bool(summary.findings and summary.findings.is_living(member.living)),
        words=summary.structure.words if summary.structure else None,
        prose_words=summary.structure.prose_words if summary.structure else None,
        footnotes=summary.structure.footnotes if summary.structure else None,
        views=given.views.get(page_id),
        rank=place if graded else None,
        quality=graded.quality if graded else None,
        history=authority.history,
        history_rough=summary.history_rough,
        probreview=authority.probreview,
        peerreview=authority.peerreview,
        basic=authority.basic,
        support=summary.support,
        fact_counts=summary.fact_counts if any(summary.fact_counts) else NO_FACTS_COUNTED,
        support_coverage=summary.support_coverage,
        estimate=graded.estimate if graded else None,
        reassessment=graded.reassessment if graded else None,
        why=graded.why if graded else None,
        flaws=flaws,
        uncited_sentences=summary.findings.uncited_sentences if summary.findings else (),
        missing=missing,
    )


@lru_cache(maxsize=64)  # so that articles share them
def _missing(**reasons: str | None) -> Mapping[str, str]:
    return {signal: reason for signal, reason in reasons.items() if reason}
