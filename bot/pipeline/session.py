"""What a run opens once, for all of its projects: the wiki, the store and the sources."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from msgspec.structs import asdict

from bot.analysis.facts.model import EvidenceSource, Reference
from bot.analysis.history.editors import Bots
from bot.common.budget import Budget
from bot.common.errors import UsageError
from bot.common.records import WikiInfo
from bot.common.scratch import scratch_folder
from bot.dumps.files import export_files
from bot.score.cache import ScoringContext
from bot.score.capacity import worker_count
from bot.score.workers import Workers
from bot.settings.schema import APPLICATION, DEFAULT_SITE, Settings
from bot.store.store import Store, open_store
from bot.sync.model import SyncContext

if TYPE_CHECKING:
    from bot.sources.cited.options import CitedOptions
    from bot.wiki.client import Client

# Imports below are made where they are needed, so that a run on dumps loads no network library.


@dataclass(frozen=True, slots=True)
class Session:
    settings: Settings
    client: "Client | None"  # None for a run on dumps alone
    syncing: SyncContext
    workers: Workers

    @property
    def context(self) -> ScoringContext:
        return self.workers.context

    @property
    def store(self) -> Store:
        return self.syncing.store

    @property
    def stop(self) -> Budget:
        return self.syncing.stop

    @property
    def now(self) -> int:
        return self.syncing.now


@contextmanager
def open_session(
    settings: Settings, stop: Budget, shard_number: int | None = None, keep_details: bool = False
) -> Iterator[Session]:
    """`keep_details` keeps each attribution even in a temporary store."""
    exports = export_files(settings.dumps)
    sources = local_sources(settings)
    client = None if settings.is_offline else connect_to(settings, stop)
    now = _time_now(client)
    wiki = client.info if client else _wiki_of(exports)
    with ExitStack() as stack:
        temporary = client is None and settings.state is None
        location = (
            str(stack.enter_context(scratch_folder())) if temporary else store_location(settings)
        )
        store = stack.enter_context(open_store(location, wiki.key, shard_number))
        bots = Bots(frozenset(name.replace("_", " ") for name in settings.bots))
        wikidata_site = wikidata_site_for(settings, client)
        if wikidata_site and wiki.is_english:
            from bot.sources.wikidata import WikidataSource

            sources.append(WikidataSource(store))
        cited_pages = None
        if cited := cited_options(settings, client):
            from bot.sources.cited.cache import PageCache

            cited_pages = PageCache(store, cited)
        context = ScoringContext(
            store, wiki, bots, tuple(sources), cited_pages, keep_details or not temporary
        )
        workers = stack.enter_context(Workers(context, settings.workers or worker_count()))
        syncing = SyncContext(store, workers, stop, now, bots, exports, wikidata_site, cited)
        yield Session(settings, client, syncing, workers)


def connect_to(settings: Settings, stop: Budget) -> "Client":
    from bot.wiki.client import connect

    return connect(settings.site or DEFAULT_SITE, settings.contact, stop)


def _time_now(client: "Client | None") -> int:
    if client is None:
        return int(time.time())
    from bot.wiki.clock import wiki_time

    return min(int(time.time()), wiki_time(client))


def store_location(settings: Settings) -> str:
    return settings.state or str(platformdirs.user_data_path(APPLICATION))


def cited_options(settings: Settings, client: "Client | None") -> "CitedOptions | None":
    values = asdict(settings.cited_pages)
    enabled = values.pop("enabled")
    if client is None or not (not client.is_loopback if enabled is None else enabled):
        return None
    from bot.sources.cited.options import CitedOptions

    try:
        return CitedOptions(client.contact, **values)
    except UsageError as error:
        raise UsageError(f"cited_pages: {error}.") from error


def wikidata_site_for(settings: Settings, client: "Client | None") -> str | None:
    if client is None or not settings.wikidata:
        return None
    if isinstance(settings.wikidata, str):
        return settings.wikidata
    return "wikidata:wikidata" if client.is_wikimedia else None


def local_sources(settings: Settings) -> list[EvidenceSource]:
    if not settings.facts:
        return []
    from bot.sources.local import open_sources

    in_folder = settings.state and "://" not in settings.state
    cache = Path(store_location(settings)).expanduser() / "facts" if in_folder else None
    titles = {name: Reference(s.title, s.url or "") for name, s in settings.fact_sources.items()}
    return open_sources(settings.facts, cache, titles)


def _wiki_of(exports: list[Path]) -> WikiInfo:
    from bot.dumps.reader import read_wiki_info

    # Some exports leave out the address and the namespaces; any one that has them will do.
    described = list(map(read_wiki_info, exports))
    if len(languages := {wiki.language for wiki in described}) > 1:
        named = ", ".join(sorted(languages))
        raise UsageError(f"The exports are from different wikis ({named}). Run them one at a time.")
    return next((wiki for wiki in described if wiki.index_url), described[0])
