"""Joins the articles' own results: authority, class, rank and suggestions."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.analysis.flaws.model import Flaw, RatedArticle
from bot.analysis.flaws.suggest import is_established, suggest
from bot.analysis.history.editors import is_registered
from bot.analysis.quality.anchoring import Anchors
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.grading import Grade, grade
from bot.analysis.quality.model import PageKind, Signals
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Member
from bot.score.cache import Results, ScoringContext, Summary, Writer
from bot.score.editors import scored_editors
from bot.score.model import ProjectInputs, ScoredArticle, ScoredProject

log = logging.getLogger(__name__)

_TEXT_UNREAD = "the text has not been read yet"
_OUTDATED = "the newest text has not been read yet, so an older one is scored but not quoted"
_HISTORY_UNREAD = "the history has not been read yet"


class _Authority(NamedTuple):
    """An article's score by each model."""

    history: float | None = None
    probreview: float | None = None
    peerreview: float | None = None
    basic: float | None = None


def score_project(context: ScoringContext, given: ProjectInputs, now: int) -> ScoredProject:
    results = Results(context.store)
    summaries, writers = _load(results, list(given.results))
    members = {member.page_id: member for member in given.members}

    traced = [page_id for page_id, summary in summaries.items() if summary.writers is not None]
    solution = solve(prepared for _, prepared in results.prepared.stream(traced))
    notes = solution.notes
    for note in notes:
        log.warning("%s", note)
    is_exact = [not summaries[page_id].history_rough for page_id in traced]
    editors = scored_editors(solution, is_exact, writers)
    models = (getattr(solution, model).quality.tolist() for model in _Authority._fields)
    authority = dict(zip(traced, map(_Authority, *models), strict=True))
    anchors = Anchors(solution.written, solution.seen)
    del solution, writers  # most of a large project's memory

    read = {
        page_id: (summary.structure, summary.findings)
        for page_id, summary in summaries.items()
        if summary.structure and summary.findings
    }
    signals = [
        Signals(
            members[page_id].title,
            structure,
            findings.upkeep,
            members[page_id].assessed_class,
            *authority.get(page_id, _Authority())[:2],
            *summaries[page_id].fact_counts[:2],
            summaries[page_id].history_rough,
        )
        for page_id, (structure, findings) in read.items()
    ]
    graded, agreement = grade(signals, context.wiki, anchors)
    grades = {page_id: found for page_id, found in zip(read, graded, strict=True) if found}
    del signals, anchors

    subjects = [
        RatedArticle(
            findings,
            members[page_id].assessed_class,
            grades[page_id].estimate.predicted_class if page_id in grades else None,
            members[page_id].importance,
            given.views.get(page_id),
            members[page_id].reviewed,
        )
        for page_id, (_, findings) in read.items()
    ]
    suggested = suggest(
        subjects,
        wiki=context.wiki,
        now=now,
        established={e.editor.key for e in editors if is_established(e.words, e.articles)},
        disabled=given.disabled_flaws,
        dismissed=given.dismissed,
        source_lists=given.source_lists,
    )
    flaws = dict(zip(read, suggested, strict=True))

    # Ties go by title, so that the order does not depend on page ids.
    order = sorted(members, key=lambda page_id: members[page_id].title)
    order.sort(key=lambda page_id: -grades[page_id].quality if page_id in grades else math.inf)
    articles = tuple(
        _article(
            members[page_id],
            summaries.get(page_id),
            given,
            authority.get(page_id, _Authority()),
            grades.get(page_id),
            place,
            flaws.get(page_id, ()),
        )
        for place, page_id in enumerate(order, 1)
    )
    return ScoredProject(
        articles,
        editors,
        agreement,
        given.cited_pages,
        given.cited_pages_tried,
        (*given.notes, *notes),
        _method(context, given),
    )


def _method(context: ScoringContext, given: ProjectInputs) -> str:
    evidence = len(context.sources), context.cited_pages is not None
    lists = [each for each in context.source_lists if each.name in given.source_lists]
    return fingerprint(
        code_fingerprint("bot.analysis"), sorted(given.disabled_flaws), evidence, lists
    )


def _load(
    results: Results, page_ids: Sequence[int]
) -> tuple[dict[int, Summary], dict[str, Writer]]:
    """Keeps each registered editor once, not once for every article."""
    summaries: dict[int, Summary] = {}
    writers: dict[str, Writer] = {}
    for page_id, summary in results.summaries.stream(page_ids):
        for writer in summary.writers or ():
            known = writers.get(writer.editor.key)
            if writer.last_edit > known.last_edit if known else is_registered(writer.editor):
                writers[writer.editor.key] = writer
        summaries[page_id] = replace(summary, writers=()) if summary.writers else summary
    return summaries, writers


def _article(
    member: Member,
    summary: Summary | None,
    given: ProjectInputs,
    authority: _Authority,
    graded: Grade | None,
    place: int,
    flaws: tuple[Flaw, ...],
) -> ScoredArticle:
    page_id = member.page_id
    summary = summary or Summary(given.text_problems.get(page_id, _TEXT_UNREAD))
    unread_history = given.history_problems.get(page_id, _HISTORY_UNREAD)
    reasons = {
        "text": summary.problem or (page_id in given.outdated and _OUTDATED),
        "history": authority.history is None
        and (summary.problem or summary.history_problem or unread_history),
        "support": summary.problem or summary.support_problem,
    }
    return ScoredArticle(
        member=member,
        revision_id=summary.revision_id,
        edited=summary.edited,
        kind=summary.structure.kind if summary.structure else PageKind.ARTICLE,
        living_person=bool(summary.findings and summary.findings.living_person),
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
        fact_counts=summary.fact_counts,
        support_coverage=summary.support_coverage,
        estimate=graded.estimate if graded else None,
        reassessment=graded.reassessment if graded else None,
        why=graded.why if graded else None,
        flaws=flaws,
        missing={signal: reason for signal, reason in reasons.items() if reason},
    )
