"""When each project is due. Times are UTC, and cron expressions mean what they mean in cron."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from cronsim import CronSim

from bot.common.durations import HOUR, is_ahead
from bot.report.status import ProjectStatus
from bot.settings.schema import Project, cron_fields

RETRY_SECONDS = 6 * HOUR  # so that a monthly report that failed need not wait a month


def next_time(expression: str, after: datetime) -> datetime:
    """APScheduler's own cron differs: its week starts on Monday, and it needs both day fields."""
    return next(CronSim(cron_fields(expression), after))


def due_time(project: Project, usual_schedule: str, last: ProjectStatus | None) -> float:
    if last is None or last.last_run is None:
        return 0
    ran = datetime.fromtimestamp(last.last_run, UTC)
    planned = next_time(project.schedule or usual_schedule, ran).timestamp()
    # A page may be kept from the bot for good, and each new try would edit the others.
    unfinished = last.problems and not last.tried_every_page
    return min(planned, last.last_run + RETRY_SECONDS) if unfinished else planned


def due_projects(
    projects: Iterable[Project],
    usual_schedule: str,
    last_runs: Mapping[str, ProjectStatus],
    now: int,
) -> list[Project]:
    """The projects that are due, stalest first: once each, however many times were missed."""
    # A run by a clock that was ahead does not count.
    real = {key: last for key, last in last_runs.items() if not is_ahead(last.last_run or 0, now)}
    due = (p for p in projects if due_time(p, usual_schedule, real.get(p.key)) <= now)
    ran = {key: last.last_run or 0 for key, last in real.items()}
    return sorted(due, key=lambda project: ran.get(project.key, 0))
