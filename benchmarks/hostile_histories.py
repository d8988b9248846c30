"""Attribution's time and memory on histories made to hurt, at one size and at four times that.

    python -m benchmarks.hostile_histories

Time should grow about fourfold. Memory may follow a page's size, but not a history's length.
"""

import random
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from benchmarks.harness import print_head
from bot.analysis.history.tracing import Trace
from bot.analysis.text.words import WORD

# The number of revisions, and a function from a revision's number to its text.
History = tuple[int, Callable[[int], str]]


def prose(words: int, seed: int, vocabulary: int = 20_000) -> str:
    rng = random.Random(seed)
    return " ".join(f"word{rng.randrange(vocabulary)}" for _ in range(words))


def told(*texts: str) -> History:
    return len(texts), texts.__getitem__


def flood(size: int) -> History:
    article = prose(3000, 0) + " spam spam spam spam"
    return told(article, "spam " * 10 * size, article + " again")


def long_line_edited_at_both_ends(size: int) -> History:
    middle = prose(size, 0)
    return told(*(f"start{number} {middle} end{number}" for number in range(3)))


def lines_shuffled(size: int) -> History:
    lines = prose(size, 0).split()
    return told("\n".join(lines), "\n".join(sorted(lines)))


def two_words_at_random(size: int) -> History:
    return told(*(prose(size, seed, vocabulary=2) for seed in range(3)))


def every_other_line_added(size: int) -> History:
    lines = [prose(20, seed) for seed in range(size // 20)]
    return told("\n".join(lines[::2]), "\n".join(lines))


def long_history_of_fresh_text(size: int) -> History:
    kept = prose(2000, 0)
    return size // 20, lambda number: f"{kept}\n{prose(100, number)}"


def measure(make: Callable[[int], History], size: int) -> tuple[float, int]:
    """CPU seconds, and the peak memory of this whole process in MiB."""
    count, text_of = make(size)
    text = text_of(count - 1)
    found = list(WORD.finditer(text))
    started = time.process_time()
    trace = Trace(text, [match[0] for match in found], [match.start() for match in found])
    for step in range(count - 1, 0, -1):
        trace.undo(step, text_of(step - 1))
    return time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def main() -> None:
    print_head("History", "Seconds", "Peak MiB", "Four times the size: seconds", "Peak MiB")
    for make in (
        flood,
        long_line_edited_at_both_ends,
        lines_shuffled,
        two_words_at_random,
        every_other_line_added,
        long_history_of_fresh_text,
    ):
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            # 200,000 words about fill the 2 MiB that MediaWiki allows a page.
            results = [pool.submit(measure, make, size).result() for size in (50_000, 200_000)]
        cells = " | ".join(f"{seconds:.2f} | {peak}" for seconds, peak in results)
        print(f"| {make.__name__} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
