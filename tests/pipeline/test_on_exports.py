"""The real command, on exports alone."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.generated_exports import page_xml, revision_xml, write_export, write_project
from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.demo.project import write_demo
from bot.pipeline.session import open_session
from bot.pipeline.syncing import sync_project
from bot.settings.schema import Project, Settings
from tests.support.commands import articles, command, environment, errors, wpq

COLUMNS = (
    "title page_id class importance words rank quality history probreview peerreview basic "
    "support predicted_class flaws"
)
FIRST = "Ossmark is a mountain kingdom with seven valleys. Its shepherds export blue cheese."
SECOND = FIRST + " A railway reached the capital in 1901."


def one_page(page_id, title, *texts):
    written = (revision_xml(n, f"Editor {n}", text) for n, text in enumerate(texts, 1))
    return page_xml(page_id, title, written)


def run(tmp_path, *dumps, extra=(), **options):
    named = [argument for dump in dumps for argument in ("--dump", dump)]
    return wpq("run", *named, "--output", tmp_path / "out", *extra, **options)


def test_the_demo_writes_a_whole_report_and_nothing_else(tmp_path):
    done = wpq("demo", cwd=tmp_path)
    assert "reports/demo/index.html" in done.stdout
    assert done.stderr.count("Reading") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["reports"]
    folder = tmp_path / "reports/demo"
    rows = articles(folder)
    assert set(COLUMNS.split()) <= rows["Veltrania"].keys()
    assert rows["Veltrania"]["rank"] == "1"
    assert float(rows["Veltrania"]["support"]) > 0
    assert sum(float(row["probreview"]) for row in rows.values()) == pytest.approx(1, abs=1e-4)
    assert "sortable" in (folder / "ranking.wiki").read_text(encoding="utf-8")
    assert json.loads((folder / "report.json").read_text(encoding="utf-8"))


def test_help_loads_no_heavy_library():
    code = "import sys, bot.cli\ntry: bot.cli.main(['--help'])\nfinally: print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=environment()
    )
    assert (
        done.stdout.index("schedule") < done.stdout.index("Research") < done.stdout.index("verify")
    )
    assert not {"numpy", "pywikibot", "sqlalchemy", "lxml", "rich"} & set(done.stdout.split())


def test_a_second_run_and_shards_give_the_first_runs_report(tmp_path, location):
    demo = write_demo(tmp_path)
    inputs = ["--members", demo.members, "--facts", demo.facts]
    run(tmp_path, demo.export, extra=inputs)
    alone = articles(tmp_path / "out")
    for number in (1, 2, 3):
        run(tmp_path, demo.export, extra=[*inputs, "--state", location, "--shard", f"{number}/3"])
    for _ in range(2):
        done = run(tmp_path, demo.export, extra=[*inputs, "--state", location])
        assert "Scoring" not in done.stderr
        assert "Reading" not in done.stderr
        assert articles(tmp_path / "out") == alone


def test_an_unchanged_report_is_left_alone_until_a_file_or_a_rating_changes(tmp_path):
    export = write_export(tmp_path / "e.xml", [one_page(1, "Ossmark", FIRST, SECOND)])
    members, page = tmp_path / "members.csv", tmp_path / "out/index.html"

    def written_at(rating):
        members.write_text(f"title,class\nOssmark,{rating}")
        run(tmp_path, export, extra=["--members", members, "--state", tmp_path / "state"])
        assert articles(tmp_path / "out")["Ossmark"]["class"] == rating
        return page.stat().st_mtime_ns

    assert written_at("B") == written_at("B") < written_at("GA")
    page.unlink()
    assert written_at("GA")


def test_a_store_never_mixes_two_exports_that_use_the_same_ids(tmp_path):
    first = write_export(tmp_path / "a.xml", [one_page(1, "Ossmark", FIRST, SECOND)])
    second = write_export(tmp_path / "b.xml", [one_page(1, "Miravel", "Miravel is small.")])
    state = ["--state", tmp_path / "state"]
    run(tmp_path, second)
    fresh = articles(tmp_path / "out")
    run(tmp_path, first, extra=state)
    run(tmp_path, second, extra=state)
    assert articles(tmp_path / "out") == fresh
    [error] = errors(run(tmp_path, first, second, expect=1))
    assert "Page id 1 is 'Ossmark' in one export and 'Miravel' in another" in error


def test_a_newer_export_gives_a_first_runs_report_and_stores_only_what_changed(tmp_path):
    def pages(second, title):
        return [
            one_page(1, "Same", FIRST),
            one_page(2, "Edited", FIRST, second),
            one_page(3, title, FIRST),
        ]

    state = ["--state", tmp_path / "state"]
    run(tmp_path, write_export(tmp_path / "a.xml", pages(SECOND, "Before")), extra=state)
    with closing(sqlite3.connect(tmp_path / "state/store.sqlite")) as database, database:
        database.execute("UPDATE entries SET saved = 0")
    newer = write_export(tmp_path / "b.xml", pages(SECOND + " It closed in 1960.", "Moved"))
    run(tmp_path, newer, extra=state)
    updated = articles(tmp_path / "out")
    with closing(sqlite3.connect(tmp_path / "state/store.sqlite")) as database:
        kept = database.execute("SELECT name FROM entries WHERE shelf = 'pages' AND saved = 0")
        assert kept.fetchall() == [("1",)]
    run(tmp_path, newer)
    assert articles(tmp_path / "out") == updated


def test_a_history_split_over_files_equals_the_whole(tmp_path):
    old = revision_xml(1, "Alder", FIRST)
    new = revision_xml(2, "Birch", SECOND, "<parentid>1</parentid>")
    run(tmp_path, write_export(tmp_path / "whole.xml", [page_xml(1, "Ossmark", [old, new])]))
    whole = articles(tmp_path / "out")
    parts = [
        write_export(tmp_path / f"{n}.xml", [page_xml(1, "Ossmark", [revision])])
        for n, revision in enumerate([new, old])
    ]
    run(tmp_path, *parts)
    assert articles(tmp_path / "out") == whole
    run(tmp_path, parts[0])
    alone = articles(tmp_path / "out")["Ossmark"]
    assert alone["history"] == alone["probreview"] == ""
    assert "only its newest revision" in alone["missing"]


@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_export_says_which_articles_there_are(tmp_path, order):
    titles = ["Merged", "Drafted", "Recreated", "Kept"]
    old = [one_page(n, title, FIRST) for n, title in enumerate(titles, 1)]
    new = [
        one_page(1, "Merged", FIRST, "#REDIRECT [[Kept]]").replace("</ns>", "</ns><redirect/>"),
        one_page(2, "Draft:Drafted", FIRST, SECOND).replace("<ns>0", "<ns>118"),
        page_xml(5, "Recreated", [revision_xml(9, "Alder", SECOND)]),
    ]
    files = [write_export(tmp_path / "old.xml", old), write_export(tmp_path / "new.xml", new)]
    (tmp_path / "list.txt").write_text("\n".join(titles))
    for extra in ([], ["--members", tmp_path / "list.txt"]):
        assert "2 articles" in run(tmp_path, *files[::order], extra=extra).stdout
        ids = {title: row["page_id"] for title, row in articles(tmp_path / "out").items()}
        assert ids == {"Kept": "4", "Recreated": "5"}


def test_a_listed_article_that_is_moved_keeps_its_rating(tmp_path):
    old = write_export(tmp_path / "old.xml", [one_page(1, "Ossmark", FIRST)])
    new = write_export(tmp_path / "new.xml", [one_page(1, "Ossmark (state)", FIRST, SECOND)])
    (tmp_path / "list.csv").write_text("title,class\nOssmark,B")
    done = run(tmp_path, old, new, extra=["--members", tmp_path / "list.csv"])
    assert articles(tmp_path / "out")["Ossmark (state)"]["class"] == "B"
    assert "not found" not in done.stderr


@pytest.mark.parametrize("marked", ["", "<redirect/>"])
def test_a_listed_redirect_is_followed_wherever_its_target_stands(tmp_path, marked):
    def redirect(page_id, title, target):
        return one_page(page_id, title, f"#REDIRECT [[{target}]]").replace("<ns>", f"{marked}<ns>")

    pages = [
        one_page(1, "Before", FIRST),
        redirect(2, "Old name", "before#History"),
        redirect(3, "Other name", "After"),
        redirect(4, "Broken", "Nowhere"),
        one_page(5, "After", FIRST),
        one_page(6, "Unlisted", FIRST),
    ]
    members = tmp_path / "members.csv"
    members.write_text("title,class\nOld name,B\nOther name,Stub\nAfter,GA\nBroken,C\n")
    done = run(tmp_path, write_export(tmp_path / "a.xml", pages), extra=["--members", members])
    classes = {title: row["class"] for title, row in articles(tmp_path / "out").items()}
    assert classes == {"Before": "B", "After": "GA"}
    assert "Broken" in done.stderr
    assert " name" not in done.stderr


def test_a_stub_export_takes_nothing_from_a_whole_one(tmp_path):
    whole = write_export(tmp_path / "a.xml", [one_page(1, "Ossmark", FIRST, SECOND)])
    stub = one_page(1, "Ossmark", "", "").replace("<text>", '<text bytes="90">')
    run(tmp_path, whole)
    alone = articles(tmp_path / "out")
    run(tmp_path, whole, write_export(tmp_path / "b.xml", [stub]))
    assert articles(tmp_path / "out") == alone


def test_an_older_text_does_not_pass_for_the_newest(tmp_path):
    page = one_page(1, "Ossmark", FIRST, "").replace("<text><", '<text bytes="90"><')
    run(tmp_path, write_export(tmp_path / "e.xml", [page]))
    assert "an older one is scored" in articles(tmp_path / "out")["Ossmark"]["missing"]


def test_bad_articles_are_skipped_with_a_reason_under_a_memory_cap(tmp_path):
    import resource

    bad = {
        "Unclosed": "{{a|" * 60_000,
        "Nested": "{{a|" * 9000 + "}}" * 9000,
        "Huge": "x " * 6_000_000,
    }
    pages = [one_page(n, *page) for n, page in enumerate([("Good", FIRST), *bad.items()], 1)]

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (512 << 20, 512 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (25, 25))

    run(tmp_path, write_export(tmp_path / "e.xml", pages), preexec_fn=cap)
    rows = articles(tmp_path / "out")
    assert rows["Good"]["rank"] == "1"
    for title in bad:
        assert rows[title]["rank"] == ""
        assert "text: " in rows[title]["missing"]


def test_listed_titles_that_are_not_there_are_reported(tmp_path):
    export = write_export(
        tmp_path / "e.xml", [one_page(1, "Ossmark", FIRST), one_page(2, "B", FIRST)]
    )
    (tmp_path / "list.txt").write_text("ossmark\nAtlantis\n")
    done = run(tmp_path, export, extra=["--members", tmp_path / "list.txt"])
    assert list(articles(tmp_path / "out")) == ["Ossmark"]
    assert "not found as articles: Atlantis." in done.stderr
    overview = (tmp_path / "out/overview.wiki").read_text(encoding="utf-8")
    assert "not found as articles: 1 title." in overview
    assert "Atlantis" not in overview


def test_several_projects_get_subfolders_and_one_that_fails_stops_no_other(tmp_path):
    export = write_export(tmp_path / "e.xml", [one_page(1, "Ossmark", FIRST)])
    (tmp_path / "wpq.toml").write_text('[[projects]]\nname = "Lost"\nmembers = "absent.txt"')
    named = ["--project", "lost", "--project", "../AC/DC", "--config", tmp_path / "wpq.toml"]
    [error] = errors(run(tmp_path, export, extra=named, expect=2))
    assert error.startswith("error: Lost: Cannot read")
    assert list(articles(tmp_path / "out/_._AC_DC")) == ["Ossmark"]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--dump", "absent.xml"], 1, "Cannot read absent.xml"),
        (["--dump", "cut.xml"], 1, "cut.xml is truncated"),
        (["--dump", "e.xml", "--publish"], 2, "Publishing needs a wiki"),
        (["--dump", "e.xml", "--facts", "absent.tsv"], 2, "absent.tsv"),
        (["--dump", "e.xml", "--output", "cut.xml/x"], 1, "Cannot write the report"),
        (["--dump", "e.xml", "--shard", "1/2"], 2, "give --state"),
        (["--site", "http://127.0.0.1:1/api.php"], 2, "Name a WikiProject"),
    ],
)
def test_an_expected_failure_is_one_line(tmp_path, arguments, code, message):
    export = write_export(tmp_path / "e.xml", [one_page(1, "Ossmark", FIRST, SECOND)])
    (tmp_path / "cut.xml").write_bytes(export.read_bytes()[:-60])
    [error] = errors(wpq("run", *arguments, cwd=tmp_path, expect=code))
    assert message in error


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_gives_a_partial_report_and_sigterm_none(tmp_path, number):
    first, _ = write_project(tmp_path, 30)
    long = (one_page(n, f"Late {n}", FIRST) for n in range(100, 100_000))
    dumps = ["--dump", first, "--dump", write_export(tmp_path / "long.xml.zst", long)]
    with subprocess.Popen(
        command("run", *dumps, "--output", tmp_path / "out"),
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert "Reading" in process.stderr.readline()
        os.killpg(process.pid, number)
        log = process.stderr.read() + process.stdout.read()
    assert "Traceback" not in log
    if number == signal.SIGINT:
        assert process.returncode == 0
        assert 30 <= len(articles(tmp_path / "out")) < 99_000
        assert "Interrupted: this may be only a part" in log
    else:
        assert process.returncode == 1
        assert not (tmp_path / "out").exists()


def test_a_stop_before_the_first_article_does_not_blame_the_export(tmp_path):
    export = write_export(tmp_path / "e.xml", [one_page(1, "Ossmark", FIRST)])
    with open_session(Settings(dumps=(export,)), Budget()) as session:
        session.stop.stop()
        with pytest.raises(Failure, match="Stopped before any article"):
            sync_project(session, Project("A"), 0)
