"""Support for country articles from the World Factbook.

    python -m benchmarks.fact_support DATA_DIR [--show-unlabelled]

Prints the paper's tables, what is left when each country is given another's facts, and the share
of 100 random matches that are right. The labels in fact_labels.tsv are model-labelled: a match is
right if the statement, read alone, confirms the fact's three parts. Each is keyed by a hash of
its match, so a change to extraction or matching can leave some of the sample unlabelled.
"""

import random
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import data_parser
from benchmarks.labelled_articles import Article, read_classes, read_documents
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import EvidenceSource, Support
from bot.analysis.facts.support import SCORE_VARIANT, measure_support
from bot.common.fingerprints import fingerprint
from bot.common.records import Member
from bot.evaluation.files import as_text
from bot.evaluation.support import support_tables
from bot.sources.local import open_sources

LABELS = Path(__file__).with_name("fact_labels.tsv")
SWAP_ROUNDS = 5


def supports(articles: list[Article], sources: Sequence[EvidenceSource]) -> list[Support]:
    return [
        measure_support(0, title, document, extract_facts(title, document), sources)
        for title, document in articles
    ]


def print_tables(articles: list[Article], dump: Path, sources: Sequence[EvidenceSource]) -> None:
    rated = read_classes(dump)
    members = ((Member(0, title, rated[title]), document) for title, document in articles)
    print(as_text(["Support from the Factbook's rows"], support_tables(members, sources)[1:]))


def print_swap(articles: list[Article], rows: dict[str, list[str]], scratch: Path) -> None:
    """Each round gives every country the facts of another, under its own name."""
    articles = [each for each in articles if each[0] in rows]
    titles = [title for title, _ in articles]
    rounds = []
    for shift in range(SWAP_ROUNDS + 1):
        donors = titles[shift:] + titles[:shift]
        path = scratch / f"swap-{shift}.tsv"
        lines = (
            f"{title}\t{row.replace(donor, title)}\n"
            for title, donor in zip(titles, donors, strict=True)
            for row in rows[donor]
        )
        path.write_text("".join(lines), encoding="utf-8")
        rounds.append(supports(articles, open_sources([path], scratch)))
    for code in (SCORE_VARIANT, "UBN"):
        own, *swapped = (sum(each.variants.get(code, 0) for each in found) for found in rounds)
        falls = [1 - total / own for total in swapped]
        print(
            f"With another country's facts, total {code} of {len(titles)} articles falls by "
            f"{sum(falls) / len(falls):.0%} ({min(falls):.0%} to {max(falls):.0%} by round)"
        )


def print_precision(
    name: str, articles: list[Article], sources: Sequence[EvidenceSource], show: bool
) -> None:
    labels = dict(line.split("\t") for line in LABELS.read_text(encoding="utf-8").splitlines())
    pairs = [
        f"{title}: {checked.fact.text}  <=  {evidence.statement}"
        for (title, _), support in zip(articles, supports(articles, sources), strict=True)
        for checked in support.facts
        for evidence in checked.evidence
    ]
    sample = {
        fingerprint(pair)[:10]: pair
        for pair in random.Random(0).sample(sorted(set(pairs)), min(100, len(set(pairs))))
    }
    known = [labels[key] for key in sample if key in labels]
    print(
        f"{name}: {len(pairs)} matches; of {len(sample)} drawn, {len(known)} are model-labelled "
        f"and {known.count('right')} of those are right"
    )
    for key, pair in sample.items():
        if show and key not in labels:
            print(key, pair, sep="\t")


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--show-unlabelled", action="store_true")
    args = parser.parse_args()
    factbook = args.data / "facts" / "factbook.tsv"
    rows = defaultdict(list)
    for line in factbook.read_text(encoding="utf-8").splitlines():
        subject, _, rest = line.partition("\t")
        rows[subject].append(rest)
    dump = args.data / "classes" / "countries.xml.zst"
    countries = list(read_documents(dump))
    others = set(rows) - {title for title, _ in countries}
    unseen = [
        article
        for export in ("exports/enwiki-2016-current.xml.bz2", "exports/enwiki-2022-current.xml.zst")
        for article in read_documents(args.data / export, others)
    ]
    with tempfile.TemporaryDirectory() as folder:
        sources = open_sources([factbook, args.data / "facts" / "factbook-prose"], Path(folder))
        print_tables(countries, dump, sources[:1])
        print_swap(countries, rows, Path(folder))
        print_precision("Country articles", countries, sources, args.show_unlabelled)
        print_precision(
            f"{len(unseen)} others, from exports", unseen, sources, args.show_unlabelled
        )


if __name__ == "__main__":
    main()
