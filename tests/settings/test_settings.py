import math
import re
from pathlib import Path

import pytest

from bot.common.errors import UsageError
from bot.settings.loading import load_settings
from bot.settings.schema import CitedPages, Project, Settings, with_task_forces
from tests.support.commands import ROOT


@pytest.fixture
def load(tmp_path):
    def load(text="", **flags):
        (tmp_path / "wpq.toml").write_bytes(text.encode())
        return load_settings(tmp_path / "wpq.toml", flags)

    return load


def test_nothing_is_published_by_default(load):
    assert (load().publish, load().approved, load().budget_seconds) == (False, False, 600)


def test_flags_beat_the_environment_which_beats_the_file(load, monkeypatch):
    monkeypatch.setenv("WPQ_BUDGET", "2m")
    monkeypatch.setenv("WPQ_CONTACT", "environment")
    monkeypatch.setenv("WPQ_BOTS", "One | Two, Inc")
    monkeypatch.setenv("WPQ_WIKIDATA", "False")
    monkeypatch.setenv("WPQ_CITED_PAGES_PAUSE", "7")
    text = 'budget = "1m"\ncontact = "file"\nmax_edits = 3\n[cited_pages]\ntimeout = 9'
    settings = load(text, contact="flag", max_edits=None)
    assert (settings.contact, settings.budget_seconds, settings.max_edits) == ("flag", 120, 3)
    assert (settings.bots, settings.wikidata) == (("One", "Two, Inc"), False)
    assert settings.cited_pages == CitedPages(pause=7, timeout=9)


def test_a_file_saved_on_windows_reads_the_same_and_its_paths_count_from_its_folder(load, tmp_path):
    settings = load(
        '\ufefffacts = ["a.tsv"]\r\n[[projects]]\r\nname = "A"\r\nmembers = "m.csv"\r\n'
    )
    assert settings.facts == (tmp_path / "a.tsv",)
    assert settings.projects == (Project("A", members=tmp_path / "m.csv"),)


def test_a_dump_on_the_command_line_keeps_a_configured_site_out(load):
    text = 'site = "http://127.0.0.1:1/api.php"\npublish = true'
    assert load(text, dumps=[Path("a.xml")]).is_offline
    assert not load(text, dumps=[Path("a.xml")]).publish
    assert not load(text, dumps=[Path("a.xml")], site="http://127.0.0.1:1/api.php").is_offline


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("90s", 90), ("1h 30m", 5400), ("0.5h", 1800), ("0", 0), ("unlimited", math.inf)],
)
def test_budgets(load, written, seconds):
    assert load(budget=written).budget_seconds == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("publsh = true", "no setting `publsh`; did you mean `publish`?"),
        ('publish = "maybe"', "`publish`: write true or false"),
        ('facts = "a.tsv"', "`facts`: write a list in [brackets]"),
        ('site = ""', "`site`: write text in quotes, and not empty"),
        ("wikidata = 1.5", "`wikidata`: write true or false, or text in quotes"),
        ('[[projects]]\nname = "A"\n[[projects]]\nname = "WikiProject a"', "two [[projects]]"),
        ('budget = "soon"', "budget 'soon' is not a time; write 90s"),
        ('budget = "-5m"', "is not a time"),
        ("budget = 30", "budget '30' is not a time"),
        ('schedule = "0 0 * *"', "five fields"),
        ('schedule = "0 0 31 2 *"', "not a cron expression"),
        (
            '[[projects]]\nname = "A"\nrows = 0',
            "`projects[0].rows`: write a whole number, at least 10",
        ),
        ('[[projects]]\nname = "A"\npublish = true', "above the first one"),
        ("[[projects]]\nrows = 50", "add `name`"),
        ('[[projects]]\nname = "A"\ndrive_page = "B"', "set both or neither"),
        ('[[projects]]\nname = "A"\ndisabled_flaws = ["x"]', "the kinds are"),
        *(
            (
                f'[[projects]]\nname = "A"\ndrive_page = "B"\ndrive_start = {written}',
                "`projects[0].drive_start`: write a date such as 2027-03-01",
            )
            for written in ('"01/03/2027"', '"1 March 2027"', '"2027-13-01"', "20270301")
        ),
        ("drive_start = 01/03/2027", "write a date such as 2027-03-01"),
        ("site = wikipedia", "not valid TOML"),
    ],
)
def test_errors_name_the_file_the_key_and_the_fix(load, text, message):
    with pytest.raises(UsageError, match=rf"wpq\.toml.*{re.escape(message)}"):
        load(text)


def test_a_bad_variable_is_named(load, monkeypatch):
    monkeypatch.setenv("WPQ_MAX_EDITS", "few")
    with pytest.raises(UsageError, match="WPQ_MAX_EDITS"):
        load()


def test_the_sample_loads_and_the_manual_has_every_key():
    assert load_settings(ROOT / "deploy/wpq.toml.sample", {}).projects
    manual = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    keys = [key for table in (Settings, Project, CitedPages) for key in table.__struct_fields__]
    assert [key for key in keys if not re.search(rf"`\[*{key}\]*`", manual)] == []


def test_a_task_force_runs_once_and_its_own_table_wins():
    parent, own = Project("A", ("B", "C"), rows=20), Project("a/b", rows=30)
    assert with_task_forces([parent, own]) == [parent, own, Project("A/C", rows=20)]
