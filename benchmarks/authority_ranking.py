"""How well each authority model ranks whole wikis, and how easily one editor upsets it.

    python -m benchmarks.authority_ranking DATA_DIR [NAME ...]

Intervals are 95% bootstrap intervals over articles; that of a ratio is paired. The last three
columns are Spearman's correlation with the model's own ranking before a new editor's work.
"""

from pathlib import Path

import numpy as np

from benchmarks.generated_projects import disturbances
from benchmarks.harness import data_parser, dumps_in, name_of, print_head
from benchmarks.labelled_articles import read_labelled_histories
from bot.analysis.history.model import Attribution
from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.authority.model import Solution
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.metrics import auc, interval, ndcg, reward, spearman

MODELS = ("basic", "peerreview", "probreview", "history")


def rankings(articles: list[Attribution]) -> tuple[dict[str, Vector], Solution]:
    solution = solve(map(prepare, articles))
    length = np.array([len(article.origin) for article in articles], dtype=np.float64)
    scores = {model: getattr(solution, model).quality for model in MODELS}
    return {"length": length} | scores, solution


def top_share(solution: Solution, model: str) -> str:
    """Of all authority, held by one editor."""
    if model not in MODELS:
        return ""
    authority = getattr(solution, model).authority
    return f"{authority.max() / authority.sum():.1%}"


def top_100(scores: Vector, rewards: Vector) -> float:
    return ndcg(scores, rewards, 100)


def against_length(scores: Vector, length: Vector, rewards: Vector) -> float:
    baseline = top_100(length, rewards)
    return top_100(scores, rewards) / baseline if baseline else np.nan


def report(dump: Path) -> None:
    rated = [(found, reward(name)) for _, _, name, found in read_labelled_histories(dump)]
    articles, rewards = map(list, zip(*rated, strict=True))
    before, solution = rankings(articles)
    after = [rankings(disturbed)[0] for disturbed in disturbances(articles).values()]
    for model, scores in before.items():
        cells = [name_of(dump), model]
        for statistic, *columns in (
            (top_100, scores, rewards),
            (against_length, scores, before["length"], rewards),
        ):
            low, high = interval(statistic, *columns)
            cells.append(f"{statistic(*columns):.3f} ({low:.2f} to {high:.2f})")
        cells += [f"{auc(scores, rewards):.3f}", top_share(solution, model)]
        cells += [f"{spearman(scores, later[model][: len(scores)]):.3f}" for later in after]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("names", nargs="*", help="such as bxr; by default all")
    args = parser.parse_args()
    print_head(
        "Wiki",
        "Model",
        "NDCG@100",
        "Ratio to length",
        "AUC",
        "Top editor",
        "Mass creation",
        "A word in each",
        "Markup in each",
    )
    for dump in dumps_in(args.data / "wikis", args.names):
        report(dump)


if __name__ == "__main__":
    main()
