"""What people type, and what the commands tell them before any work is done."""

import argparse
import subprocess
from pathlib import Path

import pytest

from bot.cli import main, run
from bot.cli.inputs import projects_from, settings_from
from bot.common.errors import UsageError
from bot.demo.project import write_demo
from tests.support.commands import command, environment


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "Atlas").mkdir()
    monkeypatch.chdir(tmp_path / "Atlas")


def names(*arguments):
    parser = argparse.ArgumentParser()
    run.add_arguments(parser)
    args = parser.parse_args(arguments)
    return [project.name for project in projects_from(args, settings_from(args))]


@pytest.mark.parametrize(
    "typed",
    [
        "Women's sport",
        "WikiProject Women's sport",
        "WP:Women's sport",
        "Wikipedia:WikiProject_Women's_sport",
        "[[WP:WikiProject Women's sport]]",
        "https://wiki.example/wiki/Wikipedia_talk:WikiProject_Women%27s_sport#Goals",
    ],
)
def test_ways_to_name_a_project(typed):
    assert names("--dump", "e.xml", "--project", typed) == ["Women's sport"]


@pytest.mark.parametrize("typed", ["WP:Countries", "Projet:countries", "Wiki_Project_Countries"])
def test_any_form_of_a_name_finds_the_projects_table(typed):
    Path("own.toml").write_text('[[projects]]\nname = "Countries"\nrows = 10\n')
    assert names("--config", "own.toml", "--project", typed) == ["Countries"]


@pytest.mark.parametrize("dump", [".", "Atlas.xml.bz2", ".Atlas.xml"])
def test_an_export_names_its_report(dump):
    assert names("--dump", dump) == ["Atlas"]


def test_two_projects_cannot_publish_to_one_page(monkeypatch):
    one = ["--site", "http://127.0.0.1:1/api.php", "--publish", "--project", "A"]
    monkeypatch.setenv("WPQ_PREFIX", "User:Bot/Report")
    assert names(*one) == ["A"]
    with pytest.raises(UsageError, match="replace each other"):
        names(*one, "--project", "B")
    monkeypatch.setenv("WPQ_PREFIX", "User:Bot/{project}")
    assert names(*one, "--project", "B") == ["A", "B"]


@pytest.mark.parametrize("name", ["run", "evaluate", "check"])
def test_a_folder_that_cannot_be_written_is_found_before_the_work(tmp_path, capsys, name):
    export = str(write_demo(tmp_path).export)
    assert main([name, "--dump", export, "--output", f"{export}/report"]) == 1
    said = "".join(capsys.readouterr())
    assert "Cannot write the report" in said
    assert "Reading" not in said


def test_check_reads_a_member_list_without_a_wiki(tmp_path, capsys):
    demo = write_demo(tmp_path)
    check = ["check", "--dump", str(demo.export), "--members"]
    assert main([*check, str(demo.members)]) == 0
    assert "lists 14 titles" in capsys.readouterr().out
    assert main([*check, "absent.csv"]) == 1
    assert "FAIL absent: Cannot read absent.csv" in capsys.readouterr().out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line():
    Path("sentences.txt").write_text("Ossmark exports cheese.")
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command("facts", "sentences.txt"),
            env=environment({"PYTHONUNBUFFERED": ""}),
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
        )
    [line] = done.stderr.splitlines()
    assert "Free some disk space" in line
    assert done.returncode == 1
