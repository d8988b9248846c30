"""A project is renamed, or has no page; and what `check` says of an account and of the API."""

import json

from bot.cli import main
from bot.report.memory import recall
from bot.store.store import open_store
from bot.wiki.client import connect
from tests.support.proxy import passed_on
from tests.support.runs import HOME, published

PUBLISH = ("--publish", "--approved")
OLD, NEW = "Wikipedia:WikiProject Countries", "Wikipedia:WikiProject Nations"


def keys(run):
    report = json.loads((run.folder / "report/report.json").read_text("utf-8"))
    return [task["key"] for article in report["articles"] for task in article["suggestions"]]


def test_a_renamed_project_keeps_its_trend_its_dismissals_and_its_pages(wiki, run):
    def trend(name):
        with open_store(str(run.folder / "state"), connect(wiki.url, None).info.key) as store:
            return recall(store, name).trend

    assert run.call(*PUBLISH) == 0
    dismissed, *others = keys(run)
    wiki.edit(f"{HOME}/Ignore", f"* {dismissed}")
    pages = {title for title in published(wiki) if title.startswith(HOME)}

    wiki.move(OLD, NEW)
    wiki.sql("UPDATE page_props SET pp_value = replace(pp_value, '\"Countries', '\"Nations')")
    run.project = "Nations"
    wiki.delete("Ulmeria")
    assert run.call(*PUBLISH) == 0
    assert dismissed not in keys(run)
    assert set(keys(run)) & set(others)
    assert json.loads((run.folder / "report/report.json").read_text("utf-8"))["changes"]
    assert trend("Nations")[-1].articles == trend("Countries")[-1].articles - 1
    for title in pages:
        assert wiki.text(title).startswith(f"#REDIRECT [[{title.replace(OLD, NEW)}]]")


def test_check_tells_of_a_missing_page_a_new_account_and_a_warning(wiki, proxy, capsys):
    def warned(handler):
        status, headers, reply = handler.forward()
        warning = {"warnings": {"projects": {"warnings": "This module is deprecated."}}}
        handler.answer(status, headers, json.dumps(json.loads(reply) | warning).encode())

    wiki.delete(OLD)
    wiki.set_bot_flag("QualityBot", False)
    wiki.configure("$wgAutoConfirmCount = 10;")
    proxy.interfere = lambda sent: warned if sent.params.get("list") == "projects" else passed_on
    assert main(["check", f"--site={proxy.url}", "--project=Countries", *PUBLISH]) == 1
    said = capsys.readouterr().out
    assert f"FAIL Countries: Not published: {OLD} is not a project's page" in said
    assert "note Account: QualityBot is not yet autoconfirmed" in said
    assert "note API warning: 127.0.0.1, projects: This module is deprecated." in said
