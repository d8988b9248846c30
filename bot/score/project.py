"""Joins the articles' own results: authority, class, rank and suggestions."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.suggest import is_established, suggest
from bot.analysis.history.editors import is_registered
from bot.analysis.quality.authority.model import Solution
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.classes import estimate_classes
from bot.analysis.quality.model import PageKind, Signals
from bot.analysis.quality.ranking import rank
from bot.analysis.quality.reassess import reassess
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Member
from bot.score.cache import Results, ScoringContext, Summary, Writer
from bot.score.model import ProjectInputs, ScoredArticle, ScoredEditor, ScoredProject

log = logging.getLogger(__name__)

_TEXT_UNREAD = "the text has not been read yet"
_OUTDATED = "the newest text has not been read yet, so an older one is scored but not quoted"
_HISTORY_UNREAD = "the history has not been read yet"


def score_project(context: ScoringContext, given: ProjectInputs, now: int) -> ScoredProject:
    results = Results(context.store)
    summaries, writers = _load(results, list(given.results))
    with_history = [
        page_id for page_id, summary in summaries.items() if summary.writers is not None
    ]
    solution = solve(prepared for _, prepared in results.prepared.stream(with_history))
    for note in solution.notes:
        log.warning("%s", note)
    editors = _registered_editors(solution, writers)
    positions = {page_id: position for position, page_id in enumerate(with_history)}
    articles = {
        member.page_id: _article(
            member, summaries.get(member.page_id), given, solution, positions.get(member.page_id)
        )
        for member in given.members
    }

    read = [
        (articles[page_id], summary.structure, summary.findings)
        for page_id, summary in summaries.items()
        if summary.structure and summary.findings
    ]
    estimates = estimate_classes([structure for _, structure, _ in read], context.wiki)
    signals = [
        Signals(structure, estimate, a.member.assessed_class, a.history, a.probreview, a.support)
        for (a, structure, _), estimate in zip(read, estimates, strict=True)
    ]
    ranking = rank(signals, context.wiki)
    reassessments = reassess(signals, context.wiki)
    subjects = [
        RatedArticle(
            findings,
            a.member.assessed_class,
            estimate.predicted_class if estimate else None,
            a.member.importance,
            a.views,
        )
        for (a, _, findings), estimate in zip(read, estimates, strict=True)
    ]
    flaws = suggest(
        subjects,
        wiki=context.wiki,
        now=now,
        established={e.editor.key for e in editors if is_established(e.words, e.articles)},
        disabled=given.disabled_flaws,
        dismissed=given.dismissed,
    )

    # Ties go by title, so that the order does not depend on page ids.
    graded = sorted(
        (-q, read[i][0].member.title, i) for i, q in enumerate(ranking.quality) if q is not None
    )
    ranks = {i: place for place, (_, _, i) in enumerate(graded, 1)}
    for i, (article, _, _) in enumerate(read):
        page_id = article.member.page_id
        articles[page_id] = replace(
            article,
            rank=ranks.get(i),
            quality=ranking.quality[i],
            estimate=estimates[i] if signals[i].is_graded else None,
            reassessment=reassessments[i],
            flaws=flaws[i],
        )
    ordered = sorted(articles.values(), key=lambda a: (a.rank is None, a.rank, a.member.title))
    return ScoredProject(
        tuple(ordered),
        editors,
        ranking.agreement,
        given.cited_pages,
        given.cited_pages_tried,
        (*given.notes, *solution.notes),
        _method(context, given),
    )


def _method(context: ScoringContext, given: ProjectInputs) -> str:
    evidence = len(context.sources), context.cited_pages is not None
    return fingerprint(code_fingerprint("bot.analysis"), sorted(given.disabled_flaws), evidence)


def _load(
    results: Results, page_ids: Sequence[int]
) -> tuple[dict[int, Summary], dict[str, Writer]]:
    """Keeps each editor once, not once for every article."""
    summaries: dict[int, Summary] = {}
    writers: dict[str, Writer] = {}
    for page_id, summary in results.summaries.stream(page_ids):
        for writer in summary.writers or ():
            known = writers.setdefault(writer.editor.key, writer)
            if writer.last_edit > known.last_edit:
                writers[writer.editor.key] = writer
        summaries[page_id] = replace(summary, writers=()) if summary.writers else summary
    return summaries, writers


def _registered_editors(
    solution: Solution, writers: Mapping[str, Writer]
) -> tuple[ScoredEditor, ...]:
    figures = (solution.history.authority, solution.words, solution.articles)
    editors = [
        ScoredEditor(
            writers[key].editor,
            authority,
            words,
            articles,
            writers[key].last_edit,
            writers[key].last_revision,
        )
        for key, authority, words, articles in zip(
            solution.editors, *(f.tolist() for f in figures), strict=True
        )
        if key in writers and is_registered(writers[key].editor)
    ]
    return tuple(sorted(editors, key=lambda e: (-e.authority, e.editor.name)))


def _article(
    member: Member,
    summary: Summary | None,
    given: ProjectInputs,
    solution: Solution,
    position: int | None,
) -> ScoredArticle:
    """All that does not depend on the ranking."""
    page_id = member.page_id
    summary = summary or Summary(given.text_problems.get(page_id, _TEXT_UNREAD))
    unread_history = given.history_problems.get(page_id, _HISTORY_UNREAD)
    reasons = {
        "text": summary.problem or (page_id in given.outdated and _OUTDATED),
        "history": position is None
        and (summary.problem or summary.history_problem or unread_history),
        "support": summary.problem or summary.support_problem,
    }
    history, probreview, peerreview, basic = (
        None if position is None else float(scores.quality[position])
        for scores in (solution.history, solution.probreview, solution.peerreview, solution.basic)
    )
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
        rank=None,
        quality=None,
        history=history,
        history_rough=summary.history_rough,
        probreview=probreview,
        peerreview=peerreview,
        basic=basic,
        support=summary.support,
        fact_counts=summary.fact_counts,
        support_coverage=summary.support_coverage,
        estimate=None,
        reassessment=None,
        flaws=(),
        missing={signal: reason for signal, reason in reasons.items() if reason},
    )
