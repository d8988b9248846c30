"""Each article's results, labelled with a hash of their inputs, settings and code."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.analysis.citations.model import CitedLink
from bot.analysis.facts.model import NO_FACTS_COUNTED, EvidenceSource, FactCounts
from bot.analysis.flaws.model import Findings
from bot.analysis.flaws.source_lists import SourceList
from bot.analysis.history.editors import Bots
from bot.analysis.history.model import Attribution
from bot.analysis.quality.authority.model import Prepared
from bot.analysis.quality.model import Structure
from bot.common.batches import batched
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Editor, WikiInfo
from bot.store.store import Store

if TYPE_CHECKING:
    from bot.sources.cited.cache import PageCache

_LINK_LISTS_AT_ONCE = 100  # a long article has hundreds of links, each with its sentences


@dataclass(frozen=True, slots=True)
class ScoringContext:
    """What scoring an article depends on, besides the article."""

    store: Store
    wiki: WikiInfo
    bots: Bots
    sources: tuple[EvidenceSource, ...]
    cited_pages: "PageCache | None"
    keeps_details: bool  # False for a temporary store, which no later run will read
    source_lists: tuple[SourceList, ...] = ()

    @property
    def checks_facts(self) -> bool:
        return self.wiki.is_english and bool(self.sources or self.cited_pages)


@dataclass(frozen=True, slots=True)
class ScoringJob:
    page_id: int
    text_key: str
    history_key: str | None  # None until enough of the history is stored
    key: str


@dataclass(frozen=True, slots=True)
class Writer:
    editor: Editor
    last_edit: int
    last_revision: int
    first_edit: int


@dataclass(frozen=True, slots=True)
class Summary:
    """What the steps that look at the whole project need of an article."""

    problem: str | None = None  # why there is nothing else
    revision_id: int | None = None
    edited: int | None = None
    templates_made: int = 0  # from when the words that its templates supply count as new
    structure: Structure | None = None
    findings: Findings | None = None
    support: float | None = None
    support_coverage: float | None = None
    fact_counts: FactCounts = NO_FACTS_COUNTED
    support_problem: str | None = None
    writers: tuple[Writer, ...] | None = None  # None while the history is unread
    history_problem: str | None = None
    history_rough: bool = False  # only some texts are read, so no writer is known for certain


class Results:
    def __init__(self, store: Store) -> None:
        self.links = store.results("links", tuple[CitedLink, ...])
        self.attributions = store.results("attributions", Attribution)
        self.prepared = store.results("prepared", Prepared)
        self.summaries = store.results("summaries", Summary)

    def cited_links(self, page_ids: Iterable[int]) -> Iterator[tuple[CitedLink, ...]]:
        return (links for _, links in self.links.stream(page_ids))


def plan_jobs(context: ScoringContext, page_ids: Sequence[int]) -> list[ScoringJob]:
    """One for each of these articles whose text is stored."""
    store, bots = context.store, context.bots
    code = code_fingerprint("bot.score", "bot.sources")
    scoring = fingerprint(context.wiki, code, context.source_lists)
    # Anyone can add an alias of a cleanup template, and that changes no word of any article.
    wording = replace(context.wiki, template_redirects={})
    tracing = fingerprint(wording, code)
    versions = store.pages.versions(page_ids)
    revision_ids = store.pages.revision_ids(page_ids)
    expanded = store.expansions.versions(versions)  # they change sentences, but no scored word
    text_keys = {
        i: fingerprint(scoring, version, expanded.get(i)) for i, version in versions.items()
    }
    history_keys = {
        page_id: fingerprint(tracing, versions[page_id], history)
        for page_id, history in store.histories.versions(revision_ids, bots).items()
    }
    cited = _cited_keys(context, text_keys)
    sources = [source.fingerprints(versions) for source in context.sources]
    jobs = []
    for page_id in filter(versions.__contains__, page_ids):
        history_key = history_keys.get(page_id)
        evidence = [source.get(page_id) for source in sources]
        key = fingerprint(text_keys[page_id], history_key, evidence, cited.get(page_id))
        jobs.append(ScoringJob(page_id, text_keys[page_id], history_key, key))
    return jobs


def _cited_keys(context: ScoringContext, text_keys: dict[int, str]) -> dict[int, str]:
    """An article's links are known only once it is read, so until then it counts as having none."""
    if context.cited_pages is None:
        return {}
    shelf = Results(context.store).links
    keys: dict[int, str] = {}
    for some in batched(text_keys, _LINK_LISTS_AT_ONCE):
        blobs = shelf.current({page_id: text_keys[page_id] for page_id in some})
        links = [shelf.decode(blobs[page_id]) if page_id in blobs else () for page_id in some]
        keys.update(zip(some, context.cited_pages.fingerprints(links), strict=True))
    return keys
