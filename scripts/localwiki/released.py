"""What a released version left in its store and on the wiki, as files that a test can restore.

To record a release, given a clone of it:

    python -m scripts.localwiki.released ../RELEASE tests/upgrade/format-N
"""

import argparse
import csv
import json
import lzma
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bot.common.durations import DAY
from bot.demo.project import DRIVE, write_demo
from scripts.localwiki.importing import import_project
from scripts.localwiki.server import serve
from scripts.localwiki.wiki import BOT, LocalWiki

HOME = "Wikipedia:WikiProject Countries/Quality report"
MEMBERS_TEXT = "Welcome! This month we are working on the islands.\n"
DISMISSED_IN = ("Miravel", "Tarsovay", "Sundhollow", "Norvath")
_SETTINGS = """\
publish = true
approved = true
facts = ["facts.tsv"]

[[projects]]
name = "Countries"
rows = 10
editors = true
drive_page = "Wikipedia:WikiProject Countries/Drive"
drive_start = 2025-06-01
"""
_WITH_CLOCK_BACK = (
    "import sys, time; clock = time.time; time.time = lambda: clock() - {seconds}\n"
    "from bot.cli import main; sys.exit(main())"
)


def set_up_project(wiki: LocalWiki, recorded: Path) -> None:
    """On an empty wiki, pages and revisions get the same ids each time."""
    import_project(wiki, "Countries", [recorded / "export.xml.xz"], recorded / "members.csv")
    wiki.edit("Wikipedia:WikiProject Countries/Drive", " ".join(f"[[{title}]]" for title in DRIVE))


def raise_a_rating(wiki: LocalWiki) -> None:
    wiki.edit("Talk:Ulmeria", "{{WikiProject Countries|class=Start|importance=Low}}")


def restore_pages(wiki: LocalWiki, recorded: Path) -> dict[str, str]:
    pages: dict[str, str] = json.loads(lzma.decompress((recorded / "pages.json.xz").read_bytes()))
    for title, text in pages.items():
        wiki.edit(title, text)
    return pages


def record(release: Path, recorded: Path, wiki: LocalWiki, scratch: Path) -> None:
    """Two scheduled runs some weeks apart, with what members do in between."""
    demo = write_demo(scratch)
    recorded.mkdir(parents=True, exist_ok=True)
    _pack(recorded / "export.xml.xz", demo.export.read_bytes())
    shutil.copyfile(demo.members, recorded / "members.csv")
    shutil.copyfile(demo.facts, recorded / "facts.tsv")
    (recorded / "wpq.toml").write_text(_SETTINGS, encoding="utf-8")
    set_up_project(wiki, recorded)

    def run(days_ago: int) -> None:
        places = [f"--config={recorded / 'wpq.toml'}", f"--site={wiki.url}", "--state=state"]
        program = _WITH_CLOCK_BACK.format(seconds=days_ago * DAY)
        subprocess.run(
            [sys.executable, "-c", program, "schedule", "--once", *places],
            cwd=scratch,
            env=os.environ | wiki.environment | {"PYTHONPATH": str(release)},
            check=True,
        )

    run(days_ago=20)
    report = json.loads((scratch / "reports/Countries/report.json").read_text(encoding="utf-8"))
    dismissed = [
        (article["title"], suggestion["kind"], suggestion["key"])
        for article in report["articles"]
        for suggestion in article["suggestions"]
        if article["title"] in DISMISSED_IN
    ]
    with (recorded / "dismissed.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(dismissed)
    wiki.edit(f"{HOME}/Ignore", "".join(f"*{key}\n" for *_, key in dismissed))
    for title in _posted(wiki):
        wiki.edit(title, MEMBERS_TEXT + wiki.text(title))
    raise_a_rating(wiki)
    run(days_ago=1)

    pages = {title: wiki.text(title) for title in (*_posted(wiki), f"{HOME}/Ignore")}
    _pack(recorded / "pages.json.xz", json.dumps(pages, indent=1).encode())
    _pack(recorded / "store.sqlite.xz", (scratch / "state/store.sqlite").read_bytes())


def _posted(wiki: LocalWiki) -> list[str]:
    edits = wiki.api(list="usercontribs", ucuser=BOT, uclimit="max")["query"]["usercontribs"]
    return sorted({edit["title"] for edit in edits})


def _pack(path: Path, content: bytes) -> None:
    path.write_bytes(lzma.compress(content))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("release", "recorded"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, serve(Path(scratch, "wikis")) as fresh:
        record(args.release, args.recorded, fresh(), Path(scratch))


if __name__ == "__main__":
    main()
