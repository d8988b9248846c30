"""A template's words reach the report, and nothing else about the article changes."""

import json

from bot.cli import main
from bot.common.records import Editor, Revision
from scripts.localwiki.importing import import_histories
from tests.analysis.text.test_cases import read


def test_a_quotation_has_the_words_that_the_wiki_supplies(wiki, proxy, tmp_path):
    text = read("text-currency.wiki")
    import_histories(wiki, [("Harrowmere", [(Revision(1, 10**9, Editor("Ode", 1), "", 0), text)])])
    made = wiki.edit("Template:Currency", "{{{1}}} [[Dollar|dollars]]")
    wiki.sql("UPDATE revision SET rev_timestamp = '20200101000000' WHERE rev_id = ?", made)
    (tmp_path / "members.txt").write_text("Harrowmere")
    places = {name: tmp_path / name for name in ("state", "output")}
    places |= {"site": proxy.url, "members": tmp_path / "members.txt", "project": "Towns"}
    run = ["run", *(f"--{name}={value}" for name, value in places.items())]

    assert main(run) == 0
    [article] = json.loads((tmp_path / "output" / "report.json").read_text())["articles"]
    passages = [each["passage"] for each in article["suggestions"]]
    assert "The dam cost 4.5 million dollars to rebuild." in passages

    proxy.exchanges.clear()
    assert main(run) == 0
    assert not [each for each in proxy.exchanges if each.params["action"] == "expandtemplates"]
