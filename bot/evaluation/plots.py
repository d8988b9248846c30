"""Figures 2 and 3 of Hu et al. 2007, drawn from their tables."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.figure import Figure

from bot.evaluation.table import EvaluationTable

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = {
    "length": "#999999",
    "basic": "#E69F00",
    "peerreview": "#009E73",
    "probreview S1": "#56B4E9",
    "probreview S2": "#0072B2",
    "probreview S3": "#CC79A7",
    "history": "#D55E00",
    "quality": "#000000",
}


def figures(tables: Sequence[EvaluationTable]) -> Iterator[tuple[str, Figure]]:
    """Each figure with its name. There are none where NDCG is undefined."""
    by_name = {table.name: table for table in tables}
    if np.isnan(_values(by_name["figure-2"])).all():
        return
    yield "figure-2", _bars(by_name["figure-2"])
    if "figure-3a" in by_name:
        yield "figure-3", _sweeps(by_name["figure-3a"], by_name["figure-3b"])


def _bars(table: EvaluationTable) -> Figure:
    figure = Figure(figsize=(10, 4.5), layout="constrained")
    axes = figure.subplots()
    places, width = np.arange(len(table.columns) - 1), 0.8 / len(table.rows)
    for number, (row, values) in enumerate(zip(table.rows, _values(table), strict=True)):
        offset, name = (number - (len(table.rows) - 1) / 2) * width, str(row[0])
        axes.bar(places + offset, values, 0.9 * width, label=name, color=_COLOURS[name])
    axes.set_xticks(places, table.columns[1:])
    axes.set(title=table.title, ylabel="NDCG@k", ylim=(0, 1), axisbelow=True)
    axes.grid(axis="y", alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    return figure


def _sweeps(by_score: EvaluationTable, by_rank: EvaluationTable) -> Figure:
    figure = Figure(figsize=(10, 4.5), layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    for axes, table, title in ((left, by_score, "By score"), (right, by_rank, "By rank")):
        gammas = [row[0] for row in table.rows]
        for name, values, marker in zip(table.columns[1:], _values(table).T, "os^D", strict=True):
            axes.plot(gammas, values, marker=marker, label=name, color=_COLOURS[name])
        axes.set(title=title, xlabel="gamma (0 is the model alone, 1 is length alone)")
        axes.grid(alpha=0.3)
    left.set_ylabel("NDCG over all articles")
    figure.suptitle("Hybrids with length (Hu et al., figure 3)")
    figure.legend(handles=left.get_lines(), loc="outside right center", frameon=False)
    return figure


def _values(table: EvaluationTable) -> np.typing.NDArray[np.float64]:
    return np.array([row[1:] for row in table.rows], dtype=np.float64)
