import os
import signal
import sys

import pytest

from benchmarks.generated_exports import write_project
from bot.common.budget import Budget
from bot.pipeline.scoring import score
from bot.pipeline.session import open_session
from bot.pipeline.syncing import sync_project
from bot.score import analysis
from bot.score.capacity import worker_count
from bot.settings.schema import Project, Settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="patches reach only forked workers")


def spin():
    while True:
        pass


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "out of memory"),
        (spin, "took more than 0.5 s"),
    ],
)
def test_one_bad_article_never_stops_its_project(tmp_path, monkeypatch, fault, reason):
    real = analysis.parse
    monkeypatch.setattr(analysis, "TEXT_SECONDS", 0.5)
    monkeypatch.setattr(
        analysis, "parse", lambda t, *rest: fault() if "'''Place 7'''" in t else real(t, *rest)
    )
    export, _ = write_project(tmp_path, 12)
    with open_session(Settings(dumps=(export,)), Budget()) as session:
        scored = score(session, sync_project(session, Project("A"), 0))
    *ranked, last = scored.articles
    assert [article.rank for article in ranked] == list(range(1, 12))
    assert (last.member.title, last.rank) == ("Place 7", None)
    assert reason in last.missing["text"]


@pytest.mark.parametrize(
    ("cpu", "memory", "workers"),
    [
        ("max 100000", "max", 6),
        ("200000 100000", "max", 2),
        ("10000 100000", "max", 1),
        ("400000 100000", str(512 << 20), 1),
    ],
)
def test_workers_keep_within_the_containers_limits(tmp_path, monkeypatch, cpu, memory, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(6))
    (tmp_path / "cpu.max").write_text(cpu)
    (tmp_path / "memory.max").write_text(memory)
    assert worker_count(tmp_path) == workers
