"""One bad article, or one look-up that the wiki cannot answer, never costs a project its report."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.analysis.text import parse
from bot.wiki.pace import Pace
from tests.support.proxy import FAULTS
from tests.support.runs import rows


@pytest.fixture(autouse=True)
def _drive(wiki, monkeypatch, tmp_path):
    wiki.edit("Project:Drive", "[[Ossmark]]")
    settings = tmp_path / "wpq.toml"
    start = (datetime.now(UTC) - timedelta(3)).date()
    drive = f'drive_page = "Project:Drive"\ndrive_start = {start}'
    settings.write_text(f'[[projects]]\nname = "Countries"\n{drive}')
    monkeypatch.setenv("WPQ_CONFIG", str(settings))


def test_a_text_that_trips_the_parser(wiki, run, monkeypatch):
    real = parse.scan
    monkeypatch.setattr(
        parse, "scan", lambda t, *rest: 1 / 0 if "Tripwire" in t else real(t, *rest)
    )
    wiki.edit("Miravel", "Tripwire.")
    # Only the week-old text of this one, which is also its text of the drive's first day.
    text, old = wiki.text("Ossmark"), wiki.edit("Ossmark", "Tripwire.")
    stamp = "UPDATE revision SET rev_timestamp = strftime('%Y%m%d%H%M%S', 'now', '-8 days')"
    wiki.sql(f"{stamp} WHERE rev_id = ?", old)
    wiki.edit("Ossmark", text + "\n\nIt has a coast.")
    assert run.call() == 0
    found = rows(run.report())
    assert not found["Miravel"]["rank"]
    assert found["Ossmark"]["rank"]


def test_minor_look_ups_that_are_never_answered(wiki, proxy, run, monkeypatch):
    def kind(sent):
        props = ("pageviews", "pageassessments", "redirects", "links", "wikitext")
        is_place = sent.params.get("rdprop")
        minor = {sent.params.get("prop")}.intersection(() if is_place else props)
        return minor | sent.params.keys() & {"leaction", "rvstart", "rvsection"}

    monkeypatch.setattr(Pace, "hold", lambda *_: None)
    wiki.edit("Template:Toll", "a toll")
    wiki.edit("Miravel", "It levies {{toll}} on ships.\n\n" + wiki.text("Miravel"))
    proxy.interfere = lambda sent: kind(sent) and FAULTS["503"]
    assert run.call() == 0
    assert all(row["rank"] for row in rows(run.report()).values() if row["kind"] == "article")
    assert set().union(*map(kind, proxy.exchanges)) >= {"wikitext", "rvstart", "pageviews"}
