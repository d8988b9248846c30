"""The main job against recorded replies. scripts/record-cassettes records them from a real wiki."""

import re

import pytest

from scripts.localwiki.wiki import BOT, BOT_PASSWORD
from tests.support.cassettes import FOLDER, RECORDING, REPLAY_URL, Recorder
from tests.support.runs import HOME, Run, rows


@pytest.fixture
def live(request, monkeypatch):
    """The wiki while recording, and otherwise None."""
    monkeypatch.setenv("WPQ_USERNAME", f"{BOT}@wpq")
    monkeypatch.setenv("WPQ_PASSWORD", BOT_PASSWORD)
    return request.getfixturevalue("wiki") if RECORDING else None


@pytest.fixture
def run(live, demo, tmp_path):
    return Run(live.url if live else REPLAY_URL, tmp_path, demo.facts)


@pytest.fixture
def recorder(monkeypatch):
    return Recorder(monkeypatch)


def for_texts(sent):
    return [params for params in sent if "content" in params.get("rvprop", "")]


def edited(sent):
    return {params["title"]: params["text"] for params in sent if params["action"] == "edit"}


def test_a_first_run_a_second_and_one_after_an_edit(live, run, recorder):
    with recorder.cassette("first-run") as sent:
        assert run.call("--publish", "--approved") == 0
    first = run.report()
    assert len(rows(first)) == 14
    assert all(row["history"] for row in rows(first).values())
    assert {HOME, f"{HOME}/Suggestions"} <= edited(sent).keys()
    assert "[[:Veltrania]]" in edited(sent)[f"{HOME}/Ranking"]

    with recorder.cassette("second-run") as sent:
        assert run.call("--publish", "--approved") == 0
    assert run.report() == first
    assert edited(sent) == {}
    assert not any({"revids", "pageids"} & params.keys() for params in for_texts(sent))

    if live:
        live.edit("Ulmeria", "Fresh words lead here. " + live.text("Ulmeria"), "Newcomer")
    with recorder.cassette("after-an-edit") as sent:
        assert run.call() == 0
    assert int(rows(run.report())["Ulmeria"]["words"]) > int(rows(first)["Ulmeria"]["words"])
    assert not any("revids" in params for params in for_texts(sent))


def test_members_by_banner_without_an_account(live, run, recorder, monkeypatch):
    monkeypatch.delenv("WPQ_USERNAME")
    monkeypatch.delenv("WPQ_PASSWORD")
    if live:
        live.remove_extension("PageAssessments")
        live.remove_extension("PageViewInfo")
    with recorder.cassette("banners"):
        assert run.call() == 0
    best = rows(run.report())["Veltrania"]
    assert (best["class"], best["importance"], best["views"]) == ("FA", "Top", "")
    assert float(best["history"]) > 0


def test_an_unknown_project(run, recorder, capfd):
    run.project = "Countrys"
    with recorder.cassette("unknown-project"):
        assert run.call() == 2
    assert "Did you mean: Countries?" in capfd.readouterr().err


def test_a_wrong_password(run, recorder, monkeypatch, capfd):
    monkeypatch.setenv("WPQ_PASSWORD", "w" * 32)
    with recorder.cassette("wrong-password"):
        assert run.call() == 1
    assert "Incorrect username or password" in capfd.readouterr().err


def test_cassettes_hold_no_secrets():
    recorded = "".join(path.read_text("utf-8") for path in FOLDER.glob("*.yaml"))
    assert "logintoken" in recorded
    assert not re.search(rf"{BOT_PASSWORD}|lgpassword|(?i:cookie)|[0-9a-f]{{40}}(\+|%2B)", recorded)
