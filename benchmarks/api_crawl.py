"""Crawls the six English histories from a real local MediaWiki, and compares with their exports.

Prints the share of text downloaded, the requests, time and memory of a first and a second run with
and without an account, and whether the scores equal those from --dump. Last, it counts the requests
until Anarchism and Naomi Klein both have rough history scores.
"""

import argparse
import csv
import os
import re
import shutil
import tempfile
import zlib
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import zstandard

from benchmarks.measuring import measure
from bot.analysis.history.editors import Bots
from bot.cli import main as wpq
from bot.dumps.reader import read_pages
from scripts.localwiki.importing import import_project
from scripts.localwiki.server import serve
from tests.support.proxy import passed_on, proxy_before

PROJECT = "Histories"
OVERVIEW = f"Project:WikiProject {PROJECT}/Quality report"
SCORES = ("words", "rank", "quality", "history", "probreview", "peerreview", "basic")
_USER_ID = re.compile(rb"(</username>\s*)<id>-?\d+</id>")


class Meter:
    """Counts what passes the proxy, and keeps none of it."""

    def __init__(self) -> None:
        self.requests: Counter[str] = Counter()
        self.text_bytes: Counter[int] = Counter()  # by revision id
        self.replies = self.compressed = 0

    def __call__(self, handler) -> None:
        passed_on(handler)
        exchange = handler.exchange
        kind = "text" if exchange.wants_text else "list" if exchange.is_listing else "other"
        self.requests["edit" if exchange.params["action"] == "edit" else kind] += 1
        if exchange.params.get("formatversion") == "2":  # not one of pywikibot's own requests
            self.text_bytes.update({i: len(text.encode()) for i, text in exchange.texts().items()})
        self.replies += len(exchange.reply)
        self.compressed += len(zlib.compress(exchange.reply, 1))
        exchange.reply = b""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the imported wiki and the reports")
    parser.add_argument("--workers", default="1", help="default: 1, as in a job of 512 MiB")
    args = parser.parse_args()
    os.environ["WPQ_WORKERS"] = args.workers
    with tempfile.TemporaryDirectory() as name, serve(Path(name, "wikis")) as fresh:
        scratch, wiki = Path(name), fresh()
        kept = (args.keep or scratch).resolve()
        kept.mkdir(exist_ok=True)
        dumps = [_by_name(path, kept) for path in sorted(args.data.glob("histories/*.zst"))]
        database = wiki.folder / "localwiki.sqlite"
        if (kept / database.name).exists():
            shutil.copy(kept / database.name, database)
        else:
            import_project(wiki, PROJECT, dumps)
            shutil.copy(database, kept)
        # An export alone has only the naming convention, so the wiki's runs get those names.
        editors = {
            r.editor.name for d in dumps for p in read_pages(d) for r, _ in p.revisions if r.editor
        }
        common = {"WPQ_BOTS": "|".join(sorted(filter(Bots().__contains__, editors)))}

        print("| Run | Lists | Texts | Edits | Other | MB | gzip | Seconds | CPU | Peak MiB |")
        print("|---" * 10 + "|")
        cost = _run([f"--dump={dump}" for dump in dumps], kept / "dump", {})
        print(f"| --dump | | | | | | | {cost}")
        for who, login in [("no account", {}), ("bot", wiki.environment)]:
            for turn in ("first", "second"):
                meter = Meter()
                with proxy_before(wiki.url) as proxy:
                    proxy.interfere = lambda _, meter=meter: meter
                    options = [f"--site={proxy.url}", f"--state={scratch / who}", "--budget=1h"]
                    options += ["--publish", "--approved"] if login else []
                    cost = _run(options, kept / "api", common | login)
                counts = " | ".join(
                    str(meter.requests[k]) for k in ("list", "text", "edit", "other")
                )
                sizes = f"{meter.replies / 1e6:.1f} | {meter.compressed / 1e6:.1f}"
                print(f"| {who}, {turn} | {counts} | {sizes} | {cost}", flush=True)
                if turn == "first":
                    downloaded = meter.text_bytes
        (kept / "published.wiki").write_text(wiki.text(OVERVIEW), "utf-8")
        _print_shares(wiki, downloaded)
        _compare(kept / "dump", kept / "api")
        _count_until_scored(wiki, scratch, kept / "rough")


def _count_until_scored(wiki, scratch: Path, output: Path) -> None:
    """A whole run without an account that ends where it would begin to refine."""
    (members := scratch / "members.txt").write_text("Anarchism\nNaomi Klein\n")
    options = [f"--project={PROJECT}", f"--members={members}", f"--state={scratch / 'rough'}"]
    with (
        proxy_before(wiki.url) as proxy,
        patch("bot.sync.from_wiki.refine_histories", return_value={}),
    ):
        assert wpq(["run", *options, f"--site={proxy.url}", f"--output={output}"]) == 0
    assert [bool(row["history"]) for row in _rows(output)] == [True, True]
    print(f"Anarchism and Naomi Klein have history scores after {len(proxy.exchanges)} requests.")


def _rows(report: Path) -> list[dict[str, str]]:
    return list(csv.DictReader((report / "articles.csv").read_text("utf-8-sig").splitlines()))


def _by_name(dump: Path, folder: Path) -> Path:
    """A copy without user ids. Some are made up, and a wiki gives its own: names are shared."""
    copy = folder / dump.name
    if not copy.exists():
        with zstandard.open(dump) as source, zstandard.open(copy, "wb") as target:
            rest = b""
            while block := source.read(1 << 22):
                whole, end, rest = (rest + block).rpartition(b"</revision>")
                target.write(_USER_ID.sub(rb"\1", whole + end))
            target.write(rest)
    return copy


def _run(options: list[str], output: Path, environment: dict[str, str]) -> str:
    arguments = ["run", f"--project={PROJECT}", f"--output={output}", *options]
    seconds, cpu, peak = measure(output.parent, *arguments, env=environment)
    return f"{seconds:.1f} | {cpu:.1f} | {peak} |"


def _print_shares(wiki, downloaded: Counter[int]) -> None:
    """Against every visible text, which is what Page.revisions(content=True) downloads."""
    revisions, whole, got = Counter(), Counter(), Counter()
    for title, revision_id, size in wiki.sql(
        "SELECT page_title, rev_id, rev_len FROM revision JOIN page ON page_id = rev_page"
        " WHERE page_namespace = 0 AND page_title != 'Main_Page' AND rev_deleted & 1 = 0"
    ):
        revisions[title] += 1
        whole[title] += size
        got[title] += downloaded[revision_id]
    print("\n| Article | Revisions | All text, MB | Downloaded |\n|---|---|---|---|")
    for title, size in sorted(whole.items()):
        print(f"| {title} | {revisions[title]:,} | {size / 1e6:.1f} | {got[title] / size:.1%} |")


def _compare(*reports: Path) -> None:
    tables = []
    for folder in reports:
        rows = _rows(folder)
        tables.append({(row["title"], name): row[name] for row in rows for name in SCORES})
    dump, api = tables
    pairs = [(float(dump[cell]), float(api[cell])) for cell in dump]
    same = sum(one == other for one, other in pairs)
    gap = max(abs(one - other) / (abs(one) or 1) for one, other in pairs)
    print(f"\n{same} of {len(pairs)} scores equal --dump's; largest relative difference {gap:.1e}.")


if __name__ == "__main__":
    main()
