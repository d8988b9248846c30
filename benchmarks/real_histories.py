"""Accuracy, speed and bytes downloaded on real histories, beside WikiWho in the same run.

    python -m benchmarks.real_histories DATA_DIR [NAME ...]

Times are CPU seconds on one core. Neither includes reading the texts; the bot's includes
selection and reviewers, and the parse of the current text is shown apart.
"""

import time
from collections import Counter
from pathlib import Path

from benchmarks.certain_words import certain_words
from benchmarks.harness import data_parser, dumps_in, name_of, print_head
from benchmarks.whole_history import BOTS, credit, read_histories, run_ours
from benchmarks.wikiwho_peer import run_wikiwho
from bot.analysis.history.selection import select
from bot.analysis.text.parse import parse
from bot.dumps.reader import read_wiki_info


def measure(dump: Path) -> Counter[str]:
    wiki = read_wiki_info(dump)
    total: Counter[str] = Counter()
    for history in read_histories(dump):
        text = history.current_text
        started = time.process_time()
        document = parse(text, wiki)
        total["parse seconds"] += time.process_time() - started
        certain = certain_words(history, document)
        total["certain"] += len(certain)
        total["bytes"] += sum(r.size for r in history.revisions if r.sha1)
        total["needed"] += sum(r.size for r in select(history.revisions, BOTS).needed)
        for name, run in (("bot", run_ours), ("peer", run_wikiwho)):
            authors, seconds = run(history, document)
            total[f"{name} seconds"] += seconds
            total[f"{name} right"] += sum(
                authors[word] == credit(revision.editor) for word, revision in certain.items()
            )
    return total


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("names", nargs="*", help="such as anarchism or bxr; by default all")
    args = parser.parse_args()

    print_head(
        "History",
        "Certain words",
        "Right: bot",
        "WikiWho",
        "Seconds: bot",
        "WikiWho",
        "Ratio",
        "Final parse",
        "Text downloaded",
    )
    for folder in ("histories", "wikis"):
        for dump in dumps_in(args.data / folder, args.names):
            total = measure(dump)
            certain, ours, theirs = total["certain"], total["bot seconds"], total["peer seconds"]
            print(
                f"| {name_of(dump)} | {certain:,} | {total['bot right'] / certain:.2%} "
                f"| {total['peer right'] / certain:.2%} | {ours:.3f} | {theirs:.1f} "
                f"| {theirs / ours:.0f}x | {total['parse seconds']:.2f} "
                f"| {total['needed'] / total['bytes']:.1%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
