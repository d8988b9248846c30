"""When each project is due. Times are UTC, and cron expressions mean what they mean in cron."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from cronsim import CronSim

from bot.report.status import ProjectStatus
from bot.settings import Project, cron_fields

RETRY_SECONDS = 6 * 3600  # so that a monthly report that failed need not wait a month


def next_time(expression: str, after: datetime) -> datetime:
    """APScheduler's own cron differs: its week starts on Monday, and it needs both day fields."""
    return next(CronSim(cron_fields(expression), after))


def due_projects(
    projects: Iterable[Project],
    usual_schedule: str,
    last_runs: Mapping[str, ProjectStatus],
    now: int,
) -> list[Project]:
    """The stalest first. However many of its times were missed, a project runs once."""
    due: list[tuple[int, Project]] = []
    for project in projects:
        last = last_runs.get(project.key)
        if last is None or last.last_run is None:
            due.append((0, project))
            continue
        ran = datetime.fromtimestamp(last.last_run, UTC)
        retry = bool(last.problems) and now >= last.last_run + RETRY_SECONDS
        if retry or next_time(project.schedule or usual_schedule, ran).timestamp() <= now:
            due.append((last.last_run, project))
    return [project for _, project in sorted(due, key=lambda entry: entry[0])]
