import argparse
import json
import os
import re
import shlex
import signal
import subprocess

import pytest

from bot.cli import main, schedule
from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.demo.project import write_demo
from bot.pipeline import run as pipeline
from bot.pipeline.session import open_session
from bot.schedule.last_runs import current_status
from bot.settings.schema import Project, Settings
from bot.store.store import open_store
from tests.support.commands import ROOT, articles, command, environment, errors, wpq

SIGN_UPS = "User:Admin/Projects.json"
TEXT = "Ossmark is a mountain kingdom with seven valleys. Its shepherds export blue cheese."


def test_sign_ups_wait_until_accepted_and_each_project_fails_alone(wiki, tmp_path):
    for title in ("Ossmark", "Miravel"):
        wiki.edit(title, TEXT)
    wiki.add_project(
        "Countries", {"Ossmark": ("B", "Top", "Flags task force"), "Miravel": ("C", "Low")}
    )
    wiki.edit("Project:WikiProject Countries/Flags task force", "An invented task force.")
    wiki.add_project("Cheese", {"Ossmark": ("B", "Low")})
    entries = [{"name": "Cheese"}, {"name": "Atlantis"}, {"name": "Rivers", "prefix": "Main Page"}]
    wiki.edit(SIGN_UPS, json.dumps({"projects": entries}))
    (tmp_path / "wpq.toml").write_text(
        f'site = "{wiki.url}"\npublish = true\napproved = true\nsignup_page = "{SIGN_UPS}"\n'
        'schedule = "@yearly"\n[[projects]]\nname = "Nowhere"\n'
        '[[projects]]\nname = "countries"\ntask_forces = ["Flags task force"]\n'
    )
    once = ["schedule", "--once", "--config", "wpq.toml"]
    [error] = errors(wpq(*once, cwd=tmp_path, env=wiki.environment, expect=2))
    assert error.startswith("error: Nowhere: ")
    assert set(articles(tmp_path / "reports/Countries_Flags task force")) == {"Ossmark"}
    assert "Miravel" in wiki.text("Project:WikiProject Countries/Quality report/Ranking")
    assert wiki.text("Project:WikiProject Cheese/Quality report") is None
    runs, rest = wiki.text("User:QualityBot/Status").split("wait for the operator")
    waiting, rejected = rest.split("need correcting")
    assert "Nowhere" in runs
    assert "Cheese" in waiting
    assert "Atlantis" in rejected
    assert "Rivers" in rejected

    wiki.delete(SIGN_UPS)  # its last readable text stands
    done = wpq(*once, cwd=tmp_path, env=wiki.environment | {"WPQ_ACCEPTED": "Cheese"})
    assert "Due now: Cheese." in done.stderr
    assert "Scoring" not in done.stderr  # its one article was read for the other project
    assert "Ossmark" in wiki.text("Project:WikiProject Cheese/Quality report/Ranking")
    assert "does not exist" in wiki.text("User:QualityBot/Status")


def test_the_daemon_catches_up_at_once_and_ends_on_sigterm(tmp_path):
    demo = write_demo(tmp_path)
    (tmp_path / "wpq.toml").write_text(
        f'dumps = ["{demo.export.name}"]\nstate = "state"\nschedule = "@yearly"\n'
        '[[projects]]\nname = "A"'
    )
    for expected in ("Report: ", "Due now: nothing"):
        with subprocess.Popen(
            command("schedule", "--config", "wpq.toml"),
            cwd=tmp_path,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as daemon:
            assert any(expected in line for line in daemon.stdout)
            daemon.send_signal(signal.SIGTERM)
            assert "Traceback" not in daemon.stdout.read()
        assert daemon.returncode == 0
    assert len(articles(tmp_path / "reports/A")) == 14


def test_projects_share_the_budget_and_inherit_what_is_unused(tmp_path, monkeypatch):
    clock, shares = [0.0], []

    def sync(_session, project, seconds):
        shares.append(seconds)
        clock[0] += {"Quick": 10, "Overruns": 500, "Last": 0}[project.name]
        raise Failure("no report is needed")

    monkeypatch.setattr(pipeline, "sync_project", sync)
    monkeypatch.setattr(pipeline, "monotonic", lambda: clock[0])
    with open_session(
        Settings(dumps=(write_demo(tmp_path).export,), budget="90s"), Budget()
    ) as session:
        list(pipeline.run_projects(session, [*map(Project, ["Quick", "Overruns", "Last"])], None))
    assert shares == [30, 40, 40]


def test_turning_publishing_on_or_getting_approval_makes_a_project_due(wiki, tmp_path):
    wiki.edit("Ossmark", TEXT)
    wiki.add_project("Cheese", {"Ossmark": ("B", "Low")})
    (tmp_path / "wpq.toml").write_text(
        f'site = "{wiki.url}"\nschedule = "@yearly"\n[[projects]]\nname = "Cheese"\n'
    )

    def once(*flags):
        arguments = ["schedule", "--once", "--config", "wpq.toml", *flags]
        return wpq(*arguments, cwd=tmp_path, env=wiki.environment).stderr

    once()
    once("--publish")
    assert wiki.text("User:QualityBot/WikiProject Cheese/Quality report")
    assert re.search(r"Next: Cheese, at \d{4}-01-01 00:00 UTC", once("--publish"))
    once("--publish", "--approved")
    assert wiki.text("Project:WikiProject Cheese/Quality report")


def test_two_spellings_of_a_task_force_make_one_row_and_a_cap_is_explained(wiki, tmp_path):
    wiki.edit("Ossmark", TEXT)
    wiki.add_project("Cheese", {"Ossmark": ("B", "Low", "Blue task force")})
    run = ["run", "--site", wiki.url, "--publish", "--project"]
    capped = wpq(*run, "Cheese/Blue", "--max-edits", 1, cwd=tmp_path, env=wiki.environment)
    assert "The cap on edits is reached" in capped.stdout
    wpq(*run, "Cheese/Blue task force", cwd=tmp_path, env=wiki.environment)
    assert wiki.text("User:QualityBot/Status").count("Done") == 1


def test_projects_that_the_cap_held_back_get_their_turn(wiki, tmp_path, monkeypatch, caplog):
    wiki.edit("Ossmark", TEXT)
    for name in ("Cheese", "Valleys"):
        wiki.add_project(name, {"Ossmark": ("B", "Low")})
    (tmp_path / "wpq.toml").write_text(
        f'site = "{wiki.url}"\npublish = true\nmax_edits = 6\nschedule = "@yearly"\n'
        '[[projects]]\nname = "Cheese"\n[[projects]]\nname = "Valleys"\n'
    )
    for name, value in wiki.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("bot.schedule.due.RETRY_SECONDS", 0)
    once = ["schedule", "--once", "--config", str(tmp_path / "wpq.toml"), "--output", str(tmp_path)]
    box = "User:QualityBot/WikiProject Valleys/Quality report/Box"
    assert main(once) == 0
    assert wiki.text(box) is None
    while "Due now: nothing" not in caplog.text and caplog.text.count("Due now") < 9:
        assert main(once) == 0
    assert wiki.text(box)
    assert wiki.text("User:QualityBot/Status").count("Done") == 2


def test_a_run_by_hand_keeps_what_an_accepted_sign_up_asked_for(wiki, tmp_path):
    wiki.edit("Ossmark", TEXT)
    wiki.add_project("Cheese", {"Ossmark": ("B", "Low", "Blue task force")})
    entry = {"name": "Cheese", "editors": True, "task_forces": ["Blue task force"]}
    wiki.edit(SIGN_UPS, json.dumps({"projects": [entry]}))
    env = wiki.environment | {"WPQ_ACCEPTED": "Cheese", "WPQ_SIGNUP_PAGE": SIGN_UPS}
    wpq("run", "--site", wiki.url, "--publish", "--project", "cheese", cwd=tmp_path, env=env)
    for name in ("Cheese", "Cheese/Blue task force"):
        assert wiki.text(f"User:QualityBot/WikiProject {name}/Quality report/Editors")


def test_a_dry_run_of_other_settings_leaves_the_schedule_as_it_was(wiki, tmp_path):
    wiki.edit("Ossmark", TEXT)
    wiki.add_project("Cheese", {"Ossmark": ("B", "Low")})
    (tmp_path / "wpq.toml").write_text('schedule = "@yearly"\n[[projects]]\nname = "Cheese"\n')
    (tmp_path / "trial.toml").write_text(f'dry_run = true\nsignup_page = "{SIGN_UPS}"\n')
    for file in ("wpq.toml", "trial.toml", "wpq.toml"):
        done = wpq("schedule", "--once", "--site", wiki.url, "--config", file, cwd=tmp_path)
    assert "Due now: nothing" in done.stderr


def test_check_tries_accepted_names_and_names_one_that_has_no_entry(wiki):
    wiki.edit(SIGN_UPS, '{"projects": []}')
    accepted = wiki.environment | {"WPQ_ACCEPTED": "Chese", "WPQ_SIGNUP_PAGE": SIGN_UPS}
    found = wpq("check", "--site", wiki.url, env=accepted, expect=1).stdout
    assert "note Sign-ups: Chese is accepted, but will not run" in found
    assert "FAIL Chese: " in found


def test_a_project_that_gets_the_job_killed_holds_up_no_other(tmp_path):
    demo = write_demo(tmp_path)
    os.mkfifo(tmp_path / "never.txt")
    (tmp_path / "wpq.toml").write_text(
        f'dumps = ["{demo.export.name}"]\nstate = "state"\nschedule = "@yearly"\n'
        '[[projects]]\nname = "Before"\n[[projects]]\nname = "Stuck"\nmembers = "never.txt"\n'
        '[[projects]]\nname = "After"'
    )
    once = ["schedule", "--once", "--config", "wpq.toml"]
    job = subprocess.Popen(command(*once), cwd=tmp_path, env=environment())
    with (tmp_path / "never.txt").open("w"):  # opens once the job is reading it
        job.kill()
        job.wait()
    assert "Due now: After." in wpq(*once, cwd=tmp_path).stderr
    with open_store(str(tmp_path / "state"), "dump") as store:
        problems = {run.name: "".join(run.problems) for run in current_status(store).projects}
    assert "cut short" in problems.pop("Stuck")
    assert problems == {"Before": "", "After": ""}


@pytest.mark.parametrize("file", ["Procfile", "deploy/jobs.yaml"])
def test_toolforges_command_needs_no_installed_script(file):
    [written] = re.findall(r"^ *(?:command|reports): (.*)", (ROOT / file).read_text(), re.M)
    start, _, arguments = written.partition(" schedule ")
    assert start == "python -m bot"
    parser = argparse.ArgumentParser()
    schedule.add_arguments(parser)
    assert parser.parse_args(shlex.split(arguments)).once
