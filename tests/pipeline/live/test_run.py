"""The main job against a real wiki."""

import json
import socket
import threading
from itertools import takewhile

import pytest

from bot.cli import main
from scripts.localwiki.wiki import BOT_PASSWORD
from tests.support.proxy import answering
from tests.support.runs import HOME, Run, published, rows

SCORES = ("class", "importance", "words", "rank", "quality", "history", "probreview", "peerreview")


def test_a_run_publishes_and_a_second_changes_nothing(wiki, proxy, run):
    code, output = run.finish("--publish", "--approved", "-v")
    assert code == 0, output
    assert BOT_PASSWORD not in output
    first, pages = run.report(), published(wiki)
    assert len(rows(first)) == 14
    assert all(row["history"] for row in rows(first).values())
    assert {HOME, f"{HOME}/Ranking", f"{HOME}/Suggestions"} <= pages.keys()
    assert {title for title in pages if not title.startswith(HOME)} == {"User:QualityBot/Status"}
    assert first["ranking.wiki"].strip() in pages[f"{HOME}/Ranking"]
    shown = wiki.api(action="parse", page=f"{HOME}/Ranking")["parse"]
    assert "sortable" in shown["text"]
    assert (
        rows(first).keys() >= {link["title"] for link in shown["links"] if link["ns"] == 0} != set()
    )
    assert all("operator@example.org" in sent.headers["user-agent"] for sent in proxy.take())

    assert run.finish("--publish", "--approved")[0] == 0
    again = proxy.take()
    assert run.report() == first
    assert not any(sent.params["action"] == "edit" or sent.is_listing for sent in again)
    article_texts = [sent for sent in again if sent.wants_text and "titles" not in sent.params]
    assert article_texts == []
    assert {path.name for path in run.folder.iterdir()} == {"report", "state"}


def test_nothing_is_posted_unless_asked_and_then_in_user_space(wiki, run):
    assert run.call() == run.call("--publish", "--approved", "--dry-run") == 0
    assert published(wiki) == {}
    assert run.call("--publish") == 0
    assert {title.partition("/")[0] for title in published(wiki)} == {"User:QualityBot"}


def test_changes_that_the_cap_held_back_are_in_the_next_report(wiki, run):
    run.call("--publish", "--approved")
    for title, cap in (("Miravel", 0), ("Ulmeria", 9)):
        wiki.edit(f"Talk:{title}", "{{WikiProject Countries|class=GA|importance=Top}}")
        run.call("--publish", "--approved", f"--max-edits={cap}")
    assert "B → GA" in wiki.text(HOME)


@pytest.mark.parametrize("way", ["members", "banner", "category"])
def test_a_name_in_lower_case_leads_to_the_projects_own_page(wiki, run, demo, tmp_path, way):
    value = {"members": demo.members, "banner": "WikiProject Countries", "category": "Countries"}
    (tmp_path / "own.toml").write_text(f'[[projects]]\nname = "countries"\n{way} = "{value[way]}"')
    assert run.call("--publish", "--approved", f"--config={tmp_path / 'own.toml'}") == 0
    assert wiki.text(HOME)


def test_an_edit_costs_no_old_text_and_equals_a_first_run(wiki, proxy, run, demo, tmp_path):
    run.call()
    before = rows(run.report())["Ulmeria"]
    wiki.edit("Ulmeria", "Fresh words lead here. " + wiki.text("Ulmeria"), "Newcomer")
    proxy.take()
    assert run.call() == 0
    assert not any(sent.wants_old_text for sent in proxy.take())
    assert int(rows(run.report())["Ulmeria"]["words"]) > int(before["words"])
    afresh = Run(wiki.url, tmp_path / "afresh", demo.facts)
    afresh.call()
    assert run.report()["articles.csv"] == afresh.report()["articles.csv"]


def test_the_api_with_or_without_extensions_or_login_scores_as_a_dump_does(
    wiki, run, demo, clean, tmp_path, monkeypatch
):
    wiki.remove_extension("PageAssessments")
    wiki.remove_extension("PageViewInfo")
    monkeypatch.delenv("WPQ_USERNAME")
    monkeypatch.delenv("WPQ_PASSWORD")
    assert run.call() == 0
    offline = Run("", tmp_path / "offline", demo.facts)
    files = [f"--dump={demo.export}", f"--members={demo.members}", f"--facts={demo.facts}"]
    assert main(["run", *files, f"--output={offline.folder / 'report'}"]) == 0
    dump, *others = (
        {title: [row[name] for name in (*SCORES, "support")] for title, row in rows(report).items()}
        for report in (offline.report(), run.report(), clean[0])
    )
    assert others == [dump, dump]


def test_a_spent_budget_reports_what_is_known_and_the_next_run_goes_on(proxy, run, clean):
    proxy.interfere = lambda sent: sent.wants_old_text and answering(429, Retry_After=300)
    assert run.call("--budget=2m") == 0
    known = rows(run.report()).values()
    assert all(row["words"] for row in known)
    assert "" in {row["history"] for row in known}
    proxy.interfere = lambda _: None
    assert run.call() == 0
    assert run.report()["articles.csv"] == clean[0]["articles.csv"]


def test_cited_pages_are_read_while_histories_are(proxy, run, monkeypatch):
    monkeypatch.setenv("WPQ_CITED_PAGES_ENABLED", "true")
    reading, listing, met = threading.Event(), threading.Event(), []

    def meet(own, other):
        own.set()
        met.append(other.wait(20))

    monkeypatch.setattr("bot.sync.cited.sync_cited_pages", lambda *_: meet(reading, listing))
    proxy.once(lambda sent: sent.params.get("rvdir") == "newer", lambda: meet(listing, reading))
    assert run.call() == 0
    assert met == [True, True]
    assert all(row["history"] for row in rows(run.report()).values())


def test_no_slow_look_up_comes_before_current_text_or_escapes_the_budget(proxy, run):
    def reads_the_rights_log(sent):
        return sent.params.get("leaction") == "rights/rights"

    assert run.call("--budget=0") == 0
    assert not any(map(reads_the_rights_log, proxy.take()))
    assert run.call() == 0
    before_the_log = takewhile(lambda sent: not reads_the_rights_log(sent), proxy.exchanges)
    assert any(sent.wants_text and "pageids" in sent.params for sent in before_the_log)
    assert any(map(reads_the_rights_log, proxy.exchanges))


@pytest.mark.parametrize(
    ("mistake", "code", "message"),
    [
        ("password", 1, "Could not log in"),
        ("no password", 2, "set WPQ_PASSWORD"),
        ("project", 2, "Did you mean: Countries"),
        ("address", 1, "cannot be reached"),
    ],
)
def test_an_expected_failure_is_one_line(run, mistake, code, message):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        if mistake == "address":
            run.site = f"http://127.0.0.1:{closed.getsockname()[1]}/api.php"
        if mistake == "project":
            run.project = "Countrys"
        password = {"password": "w" * 32, "no password": ""}.get(mistake, BOT_PASSWORD)
        exit_code, output = run.finish("-q", WPQ_PASSWORD=password)
    assert (exit_code, len(output.splitlines())) == (code, 1), output
    assert message in output


def test_a_drives_first_texts_wait_for_the_current_text(wiki, proxy, run, tmp_path):
    wiki.edit("Project:Drive", "[[Miravel]]")
    settings = tmp_path / "wpq.toml"
    settings.write_text(
        '[[projects]]\nname = "Countries"\ndrive_page = "Project:Drive"\ndrive_start = 2025-12-01'
    )
    assert run.call(f"--config={settings}") == 0
    texts = [sent.params for sent in proxy.take() if sent.wants_text and "pageids" in sent.params]
    assert ["rvstart" in params for params in texts[:2]] == [False, True]
    report = json.loads((run.folder / "report/report.json").read_text(encoding="utf-8"))
    assert list(report["drive"]["baselines"]) == [str(wiki.page_id("Miravel"))]
