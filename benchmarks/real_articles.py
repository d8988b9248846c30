"""What a project of real articles costs: time, memory and store, first and after a few edits.

With --beside, another version of the bot runs the same commands at the same time.
"""

import random
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from benchmarks.harness import data_parser, print_head
from benchmarks.measuring import measure
from bot.dumps.reader import read_articles

EDITED_SHARE = 0.02


def exports(dump: Path, folder: Path) -> tuple[Path, Path, int]:
    """The articles as they are, the same with a few edited, and their number."""
    articles = list(read_articles(dump))
    edited = set(random.Random(0).sample(range(len(articles)), round(len(articles) * EDITED_SHARE)))

    def pages(changed: set[int]) -> Iterator[str]:
        for number, page in enumerate(articles):
            is_changed = number in changed
            text = page.text.replace(". ", ". It was restored in 2026. ", is_changed)
            # With a parent, as in an export of current revisions.
            revision = revision_xml(2 + is_changed, "An editor", text)
            revision = revision.replace("</id>", "</id><parentid>1</parentid>", 1)
            yield page_xml(page.page_id, page.title, [revision])

    before = write_export(folder / "before.xml.zst", pages(set()))
    return before, write_export(folder / "after.xml.zst", pages(edited)), len(articles)


def row(checkout: Path, before: Path, after: Path, members: Path, count: int) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        run = ["run", "--project", "Trial", "--state", "state", "--members", members, "--dump"]
        env = {"PYTHONPATH": str(checkout), "WPQ_WORKERS": "1"}
        first = measure(Path(scratch), *run, before, env=env)
        stored = Path(scratch, "state/store.sqlite").stat().st_size
        later = measure(Path(scratch), *run, after, env=env)
    return (
        f"| {checkout.name} | {first.cpu_seconds:.1f} s | {later.cpu_seconds:.1f} s, "
        f"{later.cpu_seconds / first.cpu_seconds:.0%} | {first.mebibytes} MiB "
        f"| {stored / count / 1000:.1f} kB |"
    )


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--set", default="classes/train", help="(default: %(default)s)")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    args = parser.parse_args()
    name = (args.data / args.set).resolve()
    checkouts = [Path(__file__).parents[1], *([args.beside.resolve()] if args.beside else [])]
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(len(checkouts)) as pool:
        before, after, count = exports(name.with_suffix(".xml.zst"), Path(folder))
        inputs = (before, after, name.with_suffix(".csv"), count)
        rows = [pool.submit(row, checkout, *inputs) for checkout in checkouts]
        print_head("Version", "First run, CPU", "After 2% changed", "Memory", "Store an article")
        for each in rows:
            print(each.result())


if __name__ == "__main__":
    main()
