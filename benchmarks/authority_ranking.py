"""How well each authority model ranks whole wikis, and how easily one editor upsets it.

    python -m benchmarks.authority_ranking DATA_DIR [NAME ...]

Intervals are 95% bootstrap intervals over articles; that of a ratio is paired. The last three
columns are Spearman's correlation with the model's own ranking before a new editor's work.
"""

import argparse
import csv
from pathlib import Path

import numpy as np

from benchmarks.generated_projects import disturbances
from benchmarks.whole_history import BOTS, read_histories
from bot.dumps.reader import read_wiki_info
from bot.history.attribution import attribute
from bot.history.model import Attribution
from bot.history.selection import select
from bot.quality.authority.model import Vector
from bot.quality.authority.prepare import prepare
from bot.quality.authority.solve import solve
from bot.quality.metrics import auc, interval, ndcg, reward, spearman
from bot.text.parse import parse

MODELS = ("basic", "peerreview", "probreview", "history")


def read_wiki(dump: Path, labels: Path) -> tuple[list[Attribution], list[int]]:
    with labels.open(encoding="utf-8", newline="") as file:
        classes = {row["title"]: row["class"] for row in csv.DictReader(file)}
    wiki = read_wiki_info(dump)
    articles, rewards = [], []
    for history in read_histories(dump):
        if history.title not in classes:
            continue
        document = parse(history.current_text, wiki)
        articles.append(attribute(select(history.revisions, BOTS), history.read, document))
        rewards.append(reward(classes[history.title]))
    return articles, rewards


def rankings(articles: list[Attribution]) -> dict[str, Vector]:
    solution = solve(map(prepare, articles))
    length = np.array([len(article.origin) for article in articles], dtype=np.float64)
    return {"length": length} | {model: getattr(solution, model).quality for model in MODELS}


def top_100(scores: Vector, rewards: Vector) -> float:
    return ndcg(scores, rewards, 100)


def against_length(scores: Vector, length: Vector, rewards: Vector) -> float:
    baseline = top_100(length, rewards)
    return top_100(scores, rewards) / baseline if baseline else np.nan


def report(name: str, articles: list[Attribution], rewards: list[int]) -> None:
    before = rankings(articles)
    after = [rankings(disturbed) for disturbed in disturbances(articles).values()]
    for model, scores in before.items():
        cells = [name, model]
        for statistic, *columns in (
            (top_100, scores, rewards),
            (against_length, scores, before["length"], rewards),
        ):
            low, high = interval(statistic, *columns)
            cells.append(f"{statistic(*columns):.3f} ({low:.2f} to {high:.2f})")
        cells.append(f"{auc(scores, rewards):.3f}")
        cells += [f"{spearman(scores, later[model][: len(scores)]):.3f}" for later in after]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*", help="such as bxr; by default all")
    args = parser.parse_args()
    print(
        "| Wiki | Model | NDCG@100 | Ratio to length | AUC | Mass creation | A word in each "
        "| Markup in each |\n" + "|---" * 8 + "|"
    )
    for dump in sorted((args.data / "wikis").glob("*.xml*")):
        name = dump.name.partition(".")[0]
        if not args.names or name in args.names:
            report(name, *read_wiki(dump, dump.with_name(f"{name}.csv")))


if __name__ == "__main__":
    main()
