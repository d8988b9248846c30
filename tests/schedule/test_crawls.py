"""A scheduled project whose crawl takes several wake-ups, on a real wiki."""

import json
import random
import time

import pytest

from bot.cli import main
from bot.common.durations import DAY
from bot.sync import texts
from bot.wiki.errors import OutOfTime
from tests.support.commands import articles
from tests.support.crawling import load, long_history

TEXTS_PER_TURN = 60


@pytest.fixture
def wake(wiki, proxy, tmp_path, monkeypatch):
    """Runs `schedule --once`, out of time after some old texts. Gives the requests it made."""
    load(wiki, **{title: long_history(random.Random(title), 140) for title in "AB"})
    wiki.add_project("Long", {"A": ("B", "Top"), "B": ("C", "Low")})
    (tmp_path / "wpq.toml").write_text(
        f'site = "{proxy.url}"\npublish = true\napproved = true\nstate = "state"\nworkers = 1\n'
        'schedule = "@yearly"\n[[projects]]\nname = "Long"\neditors = true\n'
    )
    monkeypatch.chdir(tmp_path)
    for name, value in wiki.environment.items():
        monkeypatch.setenv(name, value)
    fetch, asked = texts.fetch_texts, []

    def rationed(client, kind, ids):
        if kind == "revids" and len(asked) >= TEXTS_PER_TURN:
            client.budget.end()
            raise OutOfTime
        asked.extend(ids)
        return fetch(client, kind, ids)

    monkeypatch.setattr(texts, "fetch_texts", rationed)
    monkeypatch.setattr(texts, "BATCH_BYTES", 20_000)

    def once():
        asked.clear()
        assert main(["schedule", "--once", "--config", "wpq.toml"]) == 0
        return proxy.take()

    return once


def posted(sent):
    edits = (e.params["title"] for e in sent if e.params["action"] == "edit")
    return any("Quality report" in title for title in edits)


def lists_members(sent):
    return any("projectpages" in exchange.params.values() for exchange in sent)


def test_it_posts_at_once_and_when_all_have_scores_and_then_only_fetches(wake, tmp_path):
    def scored():
        return [
            title for title, row in articles(tmp_path / "reports/Long").items() if row["history"]
        ]

    assert posted(wake())
    assert scored() == ["A"]
    assert posted(wake())
    assert sorted(scored()) == ["A", "B"]
    report = (tmp_path / "reports/Long/report.json").read_text()
    assert [article["history_rough"] for article in json.loads(report)["articles"]] == [True] * 2
    everything = "".join(f.read_text() for f in (tmp_path / "reports").rglob("*") if f.is_file())
    assert "Editor 1" not in everything, "no author of a rough history is certain"

    later = [wake() for _ in range(5)]
    assert not any(map(posted, later))
    assert not any(map(lists_members, later))
    assert sum(any(exchange.wants_old_text for exchange in sent) for sent in later) in (2, 3, 4)
    assert not any(exchange.wants_old_text for exchange in later[-1])


def test_a_run_with_the_clock_a_year_ahead_goes_by_the_wikis(wake, wiki, proxy, monkeypatch):
    wiki.edit("C", "Some prose.")
    wiki.add_project("By hand", {"C": ("B", "Top")})
    by_hand = ["run", "--config", "wpq.toml", "--project", "By hand"]
    assert main(by_hand) == 0
    real = time.time
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: real() + 365 * DAY)
        wake()
    assert str(time.gmtime().tm_year + 1) not in wiki.text("User:QualityBot/Status")
    assert main(by_hand) == 0
    assert not any(sent.wants_text and "pageids" in sent.params for sent in proxy.take())
    assert any(sent.wants_old_text for sent in wake())
