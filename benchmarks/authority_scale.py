"""Time and memory of the four authority models on generated projects.

    python -m benchmarks.authority_scale [large] [many]

Each project is run at a tenth of its size and in full, in a process of its own. Prepared articles
go through a store, as in a run. Times are CPU seconds, and leave out generating the articles.
"""

import argparse
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from benchmarks.generated_projects import Shape, generate
from benchmarks.harness import print_head
from bot.analysis.quality.authority.model import Prepared
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.common.batches import batched
from bot.store.shelf import Shelf
from bot.store.store import Store, open_store

SHAPES = {
    "large": Shape(articles=250, words=8000, authors=800, reviewers=2200),
    "many": Shape(articles=200_000, words=500, authors=15, reviewers=12),
}


def refresh(
    store: Store, shelf: Shelf[Prepared], shape: Shape, versions: list[int]
) -> tuple[float, float]:
    """The seconds to prepare and store the articles that are out of date, and to find them."""
    started = time.process_time()
    stale = []
    for numbers in batched(range(shape.articles), 2000):
        stamps = shelf.stamps(numbers)
        stale += [n for n in numbers if n not in stamps or stamps[n].label != str(versions[n])]
    finding, preparing = time.process_time() - started, 0.0
    for numbers in batched(stale, max(1, 4000 // shape.authors)):
        articles = {number: generate(shape, number, versions[number]) for number in numbers}
        started = time.process_time()
        with store.batch():
            for number, article in articles.items():
                shelf.put(number, prepare(article), str(versions[number]))
        preparing += time.process_time() - started
    return preparing, finding


def measure(shape: Shape) -> str:
    with tempfile.TemporaryDirectory() as folder, open_store(folder, "generated") as store:
        shelf = store.shelf("prepared", Prepared)
        first, _ = refresh(store, shelf, shape, [0] * shape.articles)
        versions = [int(number % 50 == 0) for number in range(shape.articles)]
        again, finding = refresh(store, shelf, shape, versions)
        started = time.process_time()
        solution = solve(prepared for _, prepared in shelf.stream(range(shape.articles)))
        solving = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    models = solution.basic, solution.peerreview, solution.probreview, solution.history
    return (
        f"| {shape.articles:,} x {shape.words:,} x {shape.authors} | {len(solution.editors):,} "
        f"| {first:.1f} | {again:.2f} ({again / first:.1%}) | {finding:.2f} | {solving:.1f} "
        f"| {', '.join(str(model.iterations) for model in models)} | {peak:.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=list(SHAPES))
    names = parser.parse_args().names
    print_head(
        "Articles x words x authors",
        "Editors",
        "Prepare",
        "Again after 2% change",
        "Finding those",
        "Solve",
        "Iterations",
        "Peak MiB",
    )
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for shape in (SHAPES[name] for name in names):
            for articles in (shape.articles // 10, shape.articles):
                print(pool.submit(measure, replace(shape, articles=articles)).result(), flush=True)


if __name__ == "__main__":
    main()
