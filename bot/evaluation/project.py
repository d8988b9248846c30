"""All the tables for a scored project, from the results in its store."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from bot.analysis.citations.check import check_citations
from bot.analysis.citations.links import urls_to_read
from bot.analysis.citations.model import CitationChecks
from bot.analysis.history.model import Attribution
from bot.analysis.text.model import Document
from bot.common.errors import Failure
from bot.common.records import Member
from bot.evaluation import articles as article_tables
from bot.evaluation import editors as editor_tables
from bot.evaluation.articles import LENGTH
from bot.evaluation.rankings import run_models
from bot.evaluation.support import support_tables
from bot.evaluation.table import EvaluationTable
from bot.score.analysis import read_document
from bot.score.cache import Results, ScoringContext
from bot.score.model import ScoredArticle, ScoredProject


def evaluate(
    context: ScoringContext, scored: ScoredProject, participants: Collection[str] | None
) -> tuple[list[EvaluationTable], list[str]]:
    """The tables, and notes on what they leave out. Every model ranks the same articles."""
    read = [article for article in scored.articles if article.words is not None]
    if not read:
        reason = scored.articles[0].missing["text"]
        raise Failure(f"No article could be evaluated. For the first, {reason}.")
    read.sort(key=lambda article: article.member.page_id)
    with_history = [article for article in read if article.history is not None]
    ranked = with_history or read
    tables = list(_ranking_tables(context, ranked, participants))

    notes = [f"Articles ranked: {len(ranked):,} of {len(scored.articles):,}."]
    if not with_history:
        reason = read[0].missing["history"]
        notes.append(f"The authority models are left out. For the first article, {reason}.")
    elif len(ranked) < len(scored.articles):
        notes.append("The others are left out, as their histories have not been read.")
    if rough := sum(article.history_rough for article in ranked):
        notes.append(
            f"Histories that are still rough, so that their authors are a guess: {rough:,}."
        )
    if ungraded := sum(article.quality is None for article in ranked):
        notes.append(
            f"Lists and other pages that have no `quality`, and come last by it: {ungraded:,}."
        )
    if context.checks_facts:
        tables += _support_tables(context, read)
    else:
        notes.append(f"External factual support is left out: {read[0].missing['support']}.")
    return tables, notes


def _ranking_tables(
    context: ScoringContext, articles: Sequence[ScoredArticle], participants: Collection[str] | None
) -> Iterator[EvaluationTable]:
    classes = [article.member.assessed_class for article in articles]
    length = np.array([article.words for article in articles], dtype=np.float64)
    quality = np.array([article.quality for article in articles], dtype=np.float64)

    def attributions() -> Iterator[Attribution]:
        page_ids = [article.member.page_id for article in articles]
        return (found for _, found in Results(context.store).attributions.stream(page_ids))

    rankings = None if articles[0].history is None else run_models(attributions, len(articles))
    models = {name: found.quality for name, found in rankings.models.items()} if rankings else {}
    scores = {LENGTH: length, **models, "quality": quality}
    yield article_tables.against_length(scores, classes)
    yield article_tables.class_counts(classes)
    if rankings:
        yield editor_tables.project_statistics(rankings, length)
    yield article_tables.ndcg_at_boundaries(scores, classes)
    yield article_tables.correlations(scores)
    if rankings:
        yield article_tables.alpha_sweep(rankings, classes)
    yield article_tables.words_by_class(length, classes)
    if rankings:
        yield from article_tables.gamma_sweeps(scores, classes)
        yield editor_tables.author_groups(rankings, participants)
        yield editor_tables.convergence(rankings)


def _support_tables(
    context: ScoringContext, articles: Sequence[ScoredArticle]
) -> list[EvaluationTable]:
    members = {article.member.page_id: article.member for article in articles}

    def checks_of(member: Member, document: Document) -> CitationChecks:
        if context.cited_pages is None:
            return CitationChecks()
        pages = context.cited_pages.load(urls_to_read(document))
        return check_citations(member.title, document, pages, context.wiki)

    pages = context.store.pages.shelf.stream(members)
    documents = ((members[page_id], read_document(context, page)) for page_id, page in pages)
    return support_tables(documents, context.sources, checks_of)
