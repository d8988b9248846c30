"""Each project's last run, kept for the schedule and shown on the status page."""

from collections.abc import Iterable
from dataclasses import replace

from bot.common.fingerprints import fingerprint
from bot.report.status import ProjectStatus, Status
from bot.settings.schema import Project, Settings
from bot.store.projects import project_shelf
from bot.store.shelf import Shelf
from bot.store.store import Store


def last_runs(store: Store, settings: Settings) -> dict[str, ProjectStatus]:
    """Each project's last run by its key, unless its report is now wanted somewhere else."""
    return _runs(store).get_many(
        key
        for key, stamp in _runs(store).all_stamps().items()
        if not settings.publish or stamp.label == _destination(settings)
    )


def last_run(store: Store, project: Project) -> ProjectStatus | None:
    return _runs(store).get(project.key)


def save_run(store: Store, settings: Settings, project: Project, status: ProjectStatus) -> None:
    _runs(store).put(project.key, status, _destination(settings))


def note_schedule(
    store: Store, settings: Settings, scheduled: Iterable[Project], sign_ups: Status
) -> None:
    """A project that is no longer scheduled leaves the status page."""
    if not settings.dry_run:  # or the next real run would take it for new
        keys = {project.key for project in scheduled}
        _runs(store).delete(_runs(store).all_stamps().keys() - keys)
    _sign_ups(store).put("last", sign_ups)


def current_status(store: Store) -> Status:
    sign_ups = _sign_ups(store).get("last") or Status(())
    runs = _runs(store).get_many(_runs(store).all_stamps()).values()
    # Several spellings can lead to one project.
    newest = {run.name: run for run in sorted(runs, key=lambda run: run.last_run or 0)}
    return replace(sign_ups, projects=tuple(newest[name] for name in sorted(newest)))


def _destination(settings: Settings) -> str:
    return fingerprint(settings.publish, settings.approved, settings.prefix)


def _runs(store: Store) -> Shelf[ProjectStatus]:
    return project_shelf(store, "last runs", ProjectStatus)


def _sign_ups(store: Store) -> Shelf[Status]:
    return store.shelf("sign-up status", Status)
