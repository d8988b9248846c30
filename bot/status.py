"""Each project's last run, kept for the schedule and shown on the status page."""

from dataclasses import replace

from bot.pipeline import Outcome
from bot.report.status import ProjectStatus, Status
from bot.store.store import Store


def last_runs(store: Store) -> dict[str, ProjectStatus]:
    shelf = store.shelf("last runs", ProjectStatus)
    return shelf.get_many(shelf.all_stamps())


def record_run(store: Store, outcome: Outcome, now: int) -> None:
    """A run that failed keeps the coverage and the link of the report that still stands."""
    shelf = store.shelf("last runs", ProjectStatus)
    status = shelf.get(outcome.project) or ProjectStatus(outcome.project)
    home = outcome.publication.home if outcome.publication else status.home
    coverage = outcome.coverage or status.coverage
    shelf.put(
        outcome.project, ProjectStatus(outcome.project, now, coverage, home, outcome.problems)
    )


def record_sign_ups(store: Store, sign_ups: Status) -> None:
    store.shelf("sign-up status", Status).put("last", sign_ups)


def current_status(store: Store) -> Status:
    sign_ups = store.shelf("sign-up status", Status).get("last") or Status(())
    return replace(sign_ups, projects=tuple(last_runs(store).values()))
