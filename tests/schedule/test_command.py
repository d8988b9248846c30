import json
import signal
import subprocess

from bot import pipeline
from bot.budget import Budget
from bot.demo.project import write_demo
from bot.errors import Failure
from bot.session import open_session
from bot.settings import Project, Settings
from tests.support.commands import articles, command, environment, errors, wpq

SIGN_UPS = "User:Admin/Projects.json"
TEXT = "Ossmark is a mountain kingdom with seven valleys. Its shepherds export blue cheese."


def test_sign_ups_wait_until_accepted_and_each_project_fails_alone(wiki, tmp_path):
    for title in ("Ossmark", "Miravel"):
        wiki.edit(title, TEXT)
    wiki.add_project(
        "Countries", {"Ossmark": ("B", "Top", "Flags task force"), "Miravel": ("C", "Low")}
    )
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

    def gather(_session, project, seconds):
        shares.append(seconds)
        clock[0] += {"Quick": 10, "Overruns": 500, "Last": 0}[project.name]
        raise Failure("no report is needed")

    monkeypatch.setattr(pipeline, "gather", gather)
    monkeypatch.setattr(pipeline, "monotonic", lambda: clock[0])
    with open_session(
        Settings(dumps=(write_demo(tmp_path).export,), budget="90s"), Budget()
    ) as session:
        list(pipeline.run_projects(session, [*map(Project, ["Quick", "Overruns", "Last"])], None))
    assert shares == [30, 40, 40]
