from datetime import UTC, datetime

import pytest

from bot.common.durations import DAY
from bot.publish.model import PageOutcome, Publication, Result
from bot.report.status import ProjectStatus
from bot.schedule.daemon import AnyCron
from bot.schedule.due import RETRY_SECONDS, due_projects, next_time
from bot.settings.schema import Project

SATURDAY = datetime(2027, 1, 2, 12, 0, tzinfo=UTC)
NOW = int(SATURDAY.timestamp())


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0 4 * * 0", "Sun 03 04:00"),
        ("0 4 * * 7", "Sun 03 04:00"),
        ("30 4 * * 1", "Mon 04 04:30"),
        ("0 0 15 * 2", "Tue 05 00:00"),  # either day field will do
        ("0 0 */2 * 1", "Mon 11 00:00"),  # unless one starts with a star
        ("0 12 * * *", "Sun 03 12:00"),
        ("@monthly", "Mon 01 00:00"),
    ],
)
def test_expressions_mean_what_they_mean_in_cron(expression, expected):
    assert f"{next_time(expression, SATURDAY):%a %d %H:%M}" == expected


def test_missed_runs_are_caught_up_once_and_the_stalest_goes_first():
    ago = {"fresh": 3600, "yesterday": DAY, "long ago": 40 * DAY, "weekly": 2 * DAY}
    runs = {name: ProjectStatus(name, NOW - seconds) for name, seconds in ago.items()}
    projects = [
        *map(Project, ["Fresh", "Yesterday", "Long ago", "New"]),
        Project("Weekly", schedule="@weekly"),
    ]
    assert [p.name for p in due_projects(projects, "@daily", runs, NOW)] == [
        "New",
        "Long ago",
        "Yesterday",
    ]


def test_a_failed_run_is_tried_again_before_its_next_time():
    runs = {"a": ProjectStatus("A", NOW, problems=("The wiki is down",))}
    assert not due_projects([Project("A")], "@monthly", runs, NOW + RETRY_SECONDS - 1)
    assert due_projects([Project("A")], "@monthly", runs, NOW + RETRY_SECONDS)


def test_a_page_that_is_left_alone_does_not_quicken_the_schedule():
    kept = (PageOutcome("Report/Box", Result.FAILED, "it is protected"),)
    for refusal, is_due in ((None, False), ("The bot is shut off", True)):
        posted = Publication("Report", kept, refusal)
        runs = {"a": ProjectStatus("A", NOW, None, None, posted.problems, posted.tried_every_page)}
        assert bool(due_projects([Project("A")], "@yearly", runs, NOW + RETRY_SECONDS)) is is_due


def test_the_daemon_wakes_at_each_projects_time_and_every_hour():
    trigger, times = AnyCron(["20 12 * * *", "@monthly"]), [None]
    for _ in range(3):
        times.append(trigger.get_next_fire_time(times[-1], SATURDAY))
    assert [f"{time:%H:%M}" for time in times[1:]] == ["12:20", "13:00", "14:00"]


def test_a_run_by_a_clock_that_was_ahead_does_not_count():
    runs = {"a": ProjectStatus("A", NOW + 365 * DAY)}
    assert due_projects([Project("A")], "@daily", runs, NOW)
