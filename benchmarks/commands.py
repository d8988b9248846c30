"""Times each command that users call, first run and second, beside WikiWho.

Wall-clock time on every core. Memory is the peak of all the command's processes together, with
shared pages counted once. The API rows need MediaWiki (see scripts/testwiki).
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.generated_exports import write_project
from benchmarks.measuring import measure
from benchmarks.wikiwho_peer import time_wikiwho
from scripts.localwiki.importing import import_project
from scripts.localwiki.server import serve

GROUPS = ("small", "exports", "peer", "api", "scale")


def row(
    label: str, *arguments: object, peer: Path | None = None, env: dict[str, str] | None = None
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        first, second = (measure(Path(scratch), *arguments, env=env) for _ in range(2))
    beside = ""
    if peer:
        seconds = time_wikiwho(peer)
        beside = f"{seconds:.1f} s, {seconds / first.seconds:.1f}x"
    memory = max(first.mebibytes, second.mebibytes)
    print(
        f"| {label} | {first.seconds:.2f} s | {second.seconds:.2f} s | {memory} MiB | {beside} |",
        flush=True,
    )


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
