"""Times each command that users call, first run and second, beside WikiWho.

Wall-clock time on every core. Memory is the peak of all the command's processes together, with
shared pages counted once. The API rows need MediaWiki (see scripts/testwiki).
"""

import argparse
import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.generated_exports import write_project
from benchmarks.wikiwho_peer import time_wikiwho
from scripts.localwiki.importing import import_project
from scripts.localwiki.server import serve

GROUPS = ("small", "exports", "peer", "api", "scale")
_SAMPLE_SECONDS = 0.1


def measure(
    scratch: Path, *arguments: object, env: dict[str, str] | None = None
) -> tuple[float, int]:
    """Seconds and MiB."""
    own = {"XDG_CACHE_HOME": str(scratch / "cache"), "WPQ_CONFIG": os.devnull}
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    peak, started = 0, time.perf_counter()
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(
            command,
            cwd=scratch,
            env=os.environ | own | (env or {}),
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], _SAMPLE_SECONDS if peak else 0.02)[0]:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))
        seconds = time.perf_counter() - started
        os.close(ended)
        if process.wait():
            log.seek(0)
            raise SystemExit(f"{' '.join(command)} failed:\n{log.read()}")
    return seconds, peak >> 20


def row(
    label: str, *arguments: object, peer: Path | None = None, env: dict[str, str] | None = None
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        first, first_memory = measure(Path(scratch), *arguments, env=env)
        second, second_memory = measure(Path(scratch), *arguments, env=env)
    beside = ""
    if peer:
        seconds = time_wikiwho(peer)
        beside = f"{seconds:.1f} s, {seconds / first:.1f}x"
    memory = max(first_memory, second_memory)
    print(f"| {label} | {first:.2f} s | {second:.2f} s | {memory} MiB | {beside} |", flush=True)


def run(*dumps: Path) -> Iterator[object]:
    yield from ("run", "--state", "state")
    for dump in dumps:
        yield from ("--dump", dump)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", action="append", choices=GROUPS)
    parser.add_argument(
        "--articles", type=int, default=200_000, help="of the largest generated project"
    )
    args = parser.parse_args()
    data, groups = args.data, args.only or GROUPS
    countries = [
        "--dump",
        data / "classes/countries.xml.zst",
        "--members",
        data / "classes/countries.csv",
    ]
    countries += ["--facts", data / "facts/factbook.tsv", "--state", "state"]
    histories = sorted((data / "histories").glob("*.xml*"))
    print(
        "| Command | First | Second | Memory | WikiWho's attribution alone |\n|---|---|---|---|---|"
    )
    if "small" in groups:
        row("`--help`", "--help")
        row("`demo`", "demo")
        row("`check`, countries", "check", *countries)
        row("`run`, countries with the Factbook", "run", *countries)
        row("`evaluate`, the same", "evaluate", *countries)
        row(
            "`explain`, Naomi Klein",
            "explain",
            "Naomi Klein",
            "--dump",
            data / "histories/naomi-klein.xml.zst",
            "--state",
            "state",
        )
        row("`index`, the Factbook", "index", data / "facts/factbook.tsv", "--output", "index")
        row("`facts`, CaRB dev", "facts", data / "facts/carb-dev.txt")
        row("`verify`, WiCE dev", "verify", data / "claims/wice-dev.jsonl")
    if "exports" in groups:
        for export in [*sorted((data / "exports").glob("*.xml*")), data / "wikis/myv.xml.zst"]:
            row(f"`run`, {export.name}", *run(export))
        row("`run`, six histories", *run(*histories))
    if "peer" in groups:
        for name in ("histories/anarchism", "histories/greta-thunberg", "wikis/bxr"):
            export = data / f"{name}.xml.zst"
            row(f"`run`, {export.name}", *run(export), peer=export)
    with tempfile.TemporaryDirectory() as folder:
        if "api" in groups:
            _through_the_api(Path(folder), histories)
        for articles in (args.articles // 10, args.articles) if "scale" in groups else ():
            export, members = write_project(Path(folder), articles)
            row(f"`run`, {articles:,} generated", *run(export), "--members", members)


def _through_the_api(folder: Path, histories: list[Path]) -> None:
    export, members = write_project(folder, 2000)
    with serve(folder) as fresh:
        for label, dumps, ratings in (
            ("six histories", histories, None),
            ("2,000 generated", [export], members),
        ):
            wiki = fresh()
            import_project(wiki, "Trial", dumps, ratings)
            options = ["--site", wiki.url, "--state", "state", "--budget", "unlimited", "--publish"]
            row(
                f"`run --publish` by API, {label}",
                "run",
                "--project",
                "Trial",
                *options,
                env=wiki.environment,
            )
        (folder / "wpq.toml").write_text('[[projects]]\nname = "Trial"')
        once = ["schedule", "--once", "--config", folder / "wpq.toml"]
        row(f"`schedule --once` by API, {label}", *once, *options, env=wiki.environment)


if __name__ == "__main__":
    main()
