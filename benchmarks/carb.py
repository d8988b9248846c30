"""Score fact extraction on CaRB's dev split (Bhardwaj et al. 2019), beside ReVerb's output.

python -m benchmarks.carb DATA_DIR
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from benchmarks.harness import data_parser
from bot.analysis.facts.extraction import sentence_facts

SAYING = ("said", "told", "added", "adds", "says")


@dataclass(frozen=True)
class Triple:
    relation: str
    arg1: str
    arg2: str
    confidence: float = 1.0


def read_sentences(data: Path) -> list[str]:
    return [row[0].strip() for row in _rows(data / "facts" / "carb-dev.txt")]


def read_gold(data: Path) -> dict[str, list[Triple]]:
    gold = defaultdict(list)
    for sentence, relation, *arguments in _rows(data / "facts" / "carb-dev-gold.tsv"):
        first, *rest = [each for each in arguments if "C: " not in each] or [""]
        gold[sentence.strip()].append(Triple(relation, first, " ".join(rest)))
    return dict(gold)


def _read_reverb(data: Path) -> dict[str, list[Triple]]:
    predicted = defaultdict(list)
    for sentence, confidence, *parts in _rows(data / "facts" / "carb-dev-reverb.tsv"):
        predicted[sentence.strip()].append(Triple(*parts, float(confidence)))
    return predicted


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line]


def compare(gold: Triple, predicted: Triple) -> tuple[float, float]:
    """The precision and recall of one pair."""
    orders = [(predicted.arg1, predicted.arg2)]
    if any(verb in gold.relation for verb in SAYING):
        orders.append((predicted.arg2, predicted.arg1))
    wanted = [Counter(part.split()) for part in (gold.relation, gold.arg1, gold.arg2)]
    scores = []
    for order in orders:
        given = [Counter(part.split()) for part in (predicted.relation, *order)]
        shared = [(one & other).total() for one, other in zip(wanted, given, strict=True)]
        if not shared[0]:
            return 0.0, 0.0
        sizes = [sum(part.total() for part in side) for side in (given, wanted)]
        scores.append((sum(shared) / sizes[0], sum(shared) / sizes[1]))
    return max(scores)


def best_f1(
    gold: dict[str, list[Triple]], predicted: dict[str, list[Triple]]
) -> tuple[float, float, float]:
    """F1, precision and recall at the best confidence threshold."""
    changes: dict[float, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for sentence, wanted in gold.items():
        given = sorted(predicted.get(sentence, []), key=lambda each: -each.confidence)
        pairs = [[compare(one, each) for each in given] for one in wanted]
        before = (0.0, 0.0, 0.0)
        for count, each in enumerate(given, 1):
            now = _totals([row[:count] for row in pairs])
            for slot in range(3):
                changes[each.confidence][slot] += now[slot] - before[slot]
            before = now
    best, totals = (0.0, 0.0, 0.0), [0.0, 0.0, 0.0]
    for threshold in sorted(changes, reverse=True):
        totals = [total + change for total, change in zip(totals, changes[threshold], strict=True)]
        precision, recall = totals[0] / totals[2], totals[1] / sum(map(len, gold.values()))
        best = max(best, (2 * precision * recall / (precision + recall or 1), precision, recall))
    return best


def _totals(pairs: list[list[tuple[float, float]]]) -> tuple[float, float, float]:
    """For one sentence: summed precision, summed recall and the number of predictions."""
    ranked = sorted(
        (-pair[0], row, column)
        for row, scores in enumerate(pairs)
        for column, pair in enumerate(scores)
    )
    rows, columns, precision = set(), set(), 0.0
    for negative, row, column in ranked:
        if row not in rows and column not in columns:
            rows.add(row)
            columns.add(column)
            precision -= negative
    return precision, sum(max(pair[1] for pair in scores) for scores in pairs), len(pairs[0])


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    gold = read_gold(data)
    ours = {
        sentence: [
            Triple(fact.relation, fact.arg1, f"{fact.arg2} {fact.context}", fact.confidence)
            for fact in sentence_facts(sentence)
        ]
        for sentence in read_sentences(data)
    }
    for name, predicted in (("ReVerb", _read_reverb(data)), ("wikiproject-quality", ours)):
        print(
            "{:20} F1 {:.3f}  precision {:.3f}  recall {:.3f}".format(
                name, *best_f1(gold, predicted)
            )
        )


if __name__ == "__main__":
    main()
