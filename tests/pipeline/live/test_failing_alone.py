"""One bad article, or one look-up that the wiki cannot answer, never costs a project its report."""

from datetime import date, timedelta

from bot.analysis.text import parse
from tests.support.runs import rows


def test_a_text_that_trips_the_parser(wiki, run, monkeypatch, tmp_path):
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
    wiki.edit("Project:Drive", "[[Ossmark]]")
    settings = tmp_path / "wpq.toml"
    drive = f'drive_page = "Project:Drive"\ndrive_start = {date.today() - timedelta(3)}'
    settings.write_text(f'[[projects]]\nname = "Countries"\n{drive}')
    monkeypatch.setenv("WPQ_CONFIG", str(settings))

    assert run.call() == 0
    found = rows(run.report())
    assert not found["Miravel"]["rank"]
    assert found["Ossmark"]["rank"]
