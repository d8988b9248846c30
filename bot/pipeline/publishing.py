"""Whether a run posts, and the account of each project that it leaves for the status page."""

from typing import TYPE_CHECKING

from bot.common.errors import Failure
from bot.pipeline.outcome import Outcome
from bot.pipeline.session import Session
from bot.publish.model import Publication
from bot.report.status import ProjectStatus
from bot.schedule.last_runs import current_status, last_run, save_run
from bot.settings.schema import Project

if TYPE_CHECKING:
    from bot.publish.publisher import Publisher


def open_publisher(session: Session) -> "Publisher | None":
    settings = session.settings
    if session.client is None or not (settings.publish or settings.dry_run):
        return None
    from bot.publish.places import user_page
    from bot.publish.publisher import Publisher

    if not settings.dry_run and not session.client.site.is_read_only:
        user_page(session.client)  # without an account, fail before the crawl and not after it
    return Publisher(session.client, settings.publish_options)


def record_start(session: Session, project: Project) -> None:
    """Stands if the job is killed, so that this project does not go first again and again."""
    cut_short = Failure("The run was cut short, perhaps by the job's limit on memory or time.")
    record_outcome(session, Outcome(project, cut_short), scheduled=True)


def record_outcome(session: Session, outcome: Outcome, scheduled: bool) -> None:
    """A run that failed keeps the coverage and the link of the report that still stands."""
    settings, project, publication = session.settings, outcome.project, outcome.publication
    # A name mistyped by hand has no place on the status page.
    is_real = scheduled or not outcome.failure or project.key in settings.project_keys
    if not is_real or settings.dry_run or session.stop.stopped:
        return
    before = last_run(session.store, project) or ProjectStatus(project.name)
    problems = outcome.problems
    if publication and publication.is_capped:
        problems = ("The cap on edits was reached before every page was posted.", *problems)
    status = ProjectStatus(
        outcome.name or before.name,
        session.now,
        outcome.tally.coverage if outcome.tally else before.coverage,
        publication.home if publication else before.home,
        problems,
        publication.tried_every_page if publication else False,
    )
    save_run(session.store, settings, project, status)


def publish_status(
    session: Session, publisher: "Publisher | None", scheduled: bool, ran_any: bool
) -> Publication | None:
    status = current_status(session.store)
    has_account = session.client and session.client.account
    if publisher and has_account and (status.projects or scheduled):
        return publisher.publish_status(status, refresh=scheduled and ran_any)
    return None
