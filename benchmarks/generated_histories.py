"""Attribution on generated histories over real paragraphs, where every word's author is known.

Unlike the measure on real histories, this one catches credit that is given too early.

    python -m benchmarks.generated_histories DATA_DIR [--articles 60] [--skip 70]
"""

from bisect import bisect_right
from collections import Counter
from itertools import islice

from benchmarks.harness import data_parser
from benchmarks.simulated_editing import WIKI, simulations
from benchmarks.whole_history import run_ours
from benchmarks.wikiwho_peer import run_wikiwho
from bot.analysis.text.parse import parse

EDITS = 150


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--articles", type=int, default=60)
    parser.add_argument("--skip", type=int, default=70, help="the first 70 served in development")
    args = parser.parse_args()

    words: Counter[str] = Counter()
    errors = {"bot": Counter(), "WikiWho": Counter()}
    for simulation in islice(simulations(args.data, EDITS), args.skip, args.skip + args.articles):
        history = simulation.history()
        document = parse(history.current_text, WIKI)
        starts, written = simulation.truth()
        truth = [written[bisect_right(starts, start) - 1] for start in document.word_starts]
        words.update(word.edit for word in truth)
        for name, run in (("bot", run_ours), ("WikiWho", run_wikiwho)):
            pairs = zip(truth, run(history, document)[0], strict=True)
            errors[name].update(word.edit for word, author in pairs if word.author != author)

    print(f"{'words written by':<18}{'words':>8}{'bot errors':>12}{'WikiWho errors':>16}")
    for edit, count in words.most_common():
        print(f"{edit:<18}{count:>8}{errors['bot'][edit]:>12}{errors['WikiWho'][edit]:>16}")
    for name, wrong in errors.items():
        print(f"{name}: {1 - wrong.total() / words.total():.2%} right, {wrong.total()} errors")


if __name__ == "__main__":
    main()
