import json
import subprocess
import sys
from xml.sax.saxutils import escape

from tests.support.flaws import CLAIM, body

EXPORT = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">
<page><title>{title}</title><ns>0</ns><id>7</id>{revisions}</page></mediawiki>"""
REVISION = """<revision><id>{0}</id><timestamp>2020-01-0{0}T00:00:00Z</timestamp>
<contributor><username>Ann</username><id>1</id></contributor><text>{1}</text></revision>"""


def keys_under(title, folder):
    text = body(f"{CLAIM}\n\n" * 12 + "See it.<ref>https://example.org/a</ref>")
    revisions = REVISION.format(1, "A start.") + REVISION.format(2, escape(text))
    (folder / "export.xml").write_text(EXPORT.format(title=title, revisions=revisions))
    (folder / "members.csv").write_text(f"title,class\n{title},B\n")
    arguments = "run --project Islands --dump export.xml --members members.csv --output report"
    subprocess.run([sys.executable, "-m", "bot", *arguments.split()], cwd=folder, check=True)
    (article,) = json.loads((folder / "report/report.json").read_text())["articles"]
    return {flaw["kind"]: flaw["key"] for flaw in article["suggestions"]}


def test_a_dismissal_outlasts_a_page_move(tmp_path):
    keys = keys_under("Veltrania", tmp_path)
    assert {"uncited-passage", "bare-url", "single-author"} <= keys.keys()
    assert keys_under("Republic of Veltrania", tmp_path) == keys
