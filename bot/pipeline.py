"""The run: for each project, sync, score and report."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING
from urllib.parse import quote

from bot.errors import Failure
from bot.gathering import Gathered, gather, links_of
from bot.publish.model import Publication
from bot.report.build import build_report
from bot.report.files import write_files
from bot.report.memory import recall, remember
from bot.report.model import Coverage, ReportOptions
from bot.score.cache import Results
from bot.score.model import Circumstances, ScoredProject
from bot.score.project import score_project
from bot.session import Session
from bot.settings import Project
from bot.store.database import StoreError
from bot.sync.retention import expire_articles, note_members
from bot.sync.shards import Shard

if TYPE_CHECKING:
    from bot.publish.publisher import Publisher

log = logging.getLogger(__name__)

_TITLES_NAMED = 20


@dataclass(frozen=True, slots=True)
class Outcome:
    project: Project
    failure: Failure | None = None
    name: str | None = None  # as the wiki spells it
    coverage: Coverage | None = None
    suggestions: int = 0
    folder: Path | None = None
    publication: Publication | None = None

    @property
    def problems(self) -> tuple[str, ...]:
        if self.failure:
            return (str(self.failure),)
        return self.publication.problems if self.publication else ()


def run_projects(
    session: Session,
    projects: Sequence[Project],
    publisher: "Publisher | None",
    folder: Path | None = None,
) -> Iterator[Outcome]:
    """Each project gets an equal share of the budget that is left, and fails alone."""
    seconds = session.settings.budget_seconds
    for done, project in enumerate(projects):
        share = seconds / (len(projects) - done)
        started = monotonic()
        try:
            gathered = gather(session, project, share)
            note_members(
                session.store, project.key, (m.page_id for m in gathered.members), session.now
            )
            scored = score(session, project, gathered)
            yield report(session, project, gathered, scored, publisher, folder)
        except StoreError:
            raise
        except Failure as failure:
            yield Outcome(project, failure)
        except Exception as error:
            log.exception("%s met a fault in the bot. Please report it.", project.name)
            yield Outcome(project, Failure(f"Internal error: {type(error).__name__}"))
        if session.stop.stopped:
            return
        seconds -= min(share, monotonic() - started)
    expire_articles(session.store, session.settings.project_keys, session.now)
    Results(session.store).drop_orphans()


def run_shard(session: Session, project: Project, seconds: float, shard: Shard) -> int:
    """Syncs and scores one share of the articles. A later whole run reports on them all."""
    members = gather(session, project, seconds, shard).members
    return len(session.workers.finish([member.page_id for member in members]))


def score(session: Session, project: Project, gathered: Gathered) -> ScoredProject:
    """Reads the store, and fetches nothing."""
    members = sorted(gathered.members, key=lambda member: member.page_id)
    keys = session.workers.finish(
        [m.page_id for m in members if m.page_id not in gathered.text_problems]
    )
    cited = tried = 0
    if pages := session.context.cited_pages:
        for links in links_of(session, members):
            cited, tried = cited + len(links), tried + pages.count_visited(links)
    circumstances = Circumstances(
        now=session.now,
        read=tuple(keys),
        text_problems=gathered.text_problems,
        history_problems=gathered.history_problems,
        views=gathered.views,
        dismissed=gathered.wishes.dismissed,
        disabled_flaws=project.disabled_flaws,
        flaws_per_article=project.flaws_per_article,
        cited_pages=cited,
        cited_pages_tried=tried,
        notes=_not_found(gathered.not_found),
    )
    scored = score_project(session.context, members, circumstances)
    for note in scored.notes:
        log.warning("%s", note)
    return scored


def report(
    session: Session,
    project: Project,
    gathered: Gathered,
    scored: ScoredProject,
    publisher: "Publisher | None",
    folder: Path | None,
) -> Outcome:
    settings, name = session.settings, gathered.name
    public_url = (
        settings.public_url and f"{settings.public_url.rstrip('/')}/{quote(folder_name(name))}"
    )
    options = ReportOptions(rows=project.rows, public_url=public_url)
    earlier = recall(session.store, name)
    record = build_report(
        name, scored, session.context.wiki, earlier, options, session.now, gathered.wishes
    )
    folder = folder or settings.output / folder_name(name)
    write_files(record, folder, gathered.home)
    interrupted = session.stop.stopped
    publication = publisher.publish(record) if publisher and not interrupted else None
    # The next report's changes are counted from this one, so only one that was seen is kept.
    if not (interrupted or settings.dry_run or (publication and publication.refusal)):
        remember(session.store, record)
    return Outcome(
        project, None, name, record.coverage, record.suggestion_count, folder, publication
    )


def _not_found(titles: Sequence[str]) -> tuple[str, ...]:
    if not titles:
        return ()
    more = f", and {len(titles) - _TITLES_NAMED:,} more" if len(titles) > _TITLES_NAMED else ""
    return (f"Listed, but not found as articles: {'; '.join(titles[:_TITLES_NAMED])}{more}.",)


def folder_name(project: str) -> str:
    return re.sub(r'[\x00-\x1f/\\:*?"<>|]|^\.|\.$', "_", project)
