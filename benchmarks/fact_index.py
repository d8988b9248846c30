"""Build and query an index of generated facts, beside a plain SQLite FTS5 table of the same facts.

    python -m benchmarks.fact_index DATA_DIR [--facts 15000000] [--scratch DIR]

The facts recombine phrases from real articles, at their real frequencies, with a long tail of
invented names. The queries are the facts of the country articles. The full size needs 7 GB of disk.
"""

import random
import re
import sqlite3
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

from benchmarks.harness import data_parser
from benchmarks.labelled_articles import read_documents
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import Fact, Matching
from bot.analysis.text.words import STOP_WORDS, find_words
from bot.sources.index import open_index
from bot.sources.indexing import build_index

Articles = list[tuple[str, tuple[Fact, ...]]]

SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvwz" for vowel in "aeiou"]
INVENTED_NAMES = 2_000_000
PLAIN_SECONDS = 15


def extracted(dump: Path, count: int) -> Articles:
    articles = islice(read_documents(dump), count)
    return [(title, extract_facts(title, document)) for title, document in articles]


def generate(path: Path, articles: Articles, count: int) -> None:
    """ReVerb's ten columns. One row in 1,000 is a real fact, so that some queries match."""
    facts = [fact for _, found in articles for fact in found if len(fact.arg2.split()) <= 5]
    chance = random.Random(0)

    def argument(text: str) -> str:
        if chance.random() < 0.6:
            return text
        rank = int(INVENTED_NAMES ** chance.random())  # Zipf's law
        name = "".join(SYLLABLES[rank // 80**place % 80] for place in range(4)).title()
        return f"{text.rpartition(' ')[0]} {name}".lstrip()

    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            one, two, three = chance.choices(facts, k=3)
            if number % 1000:
                parts = f"{argument(one.arg1)}\t{two.relation}\t{argument(three.arg2)}"
            else:
                parts = f"{one.arg1}\t{one.relation}\t{one.arg2}"
            file.write(f"{number}\t{parts}\t{parts.lower()}\t2\t0.9\thttp://example.org/{number}\n")


def query_index(index: Path, articles: Articles) -> str:
    source = open_index(index)
    start = time.process_time()
    answers = [source.consult(0, title, facts, Matching()) for title, facts in articles]
    seconds = time.process_time() - start
    checked = [each for answer in answers for each in answer.facts]
    matched = sum(bool(each.evidence) for each in checked)
    return f"{1000 * seconds / len(checked):.3f} ms a fact; {matched:,} of {len(checked):,} match"


def build_plain(facts: Path, index: Path) -> None:
    database = sqlite3.connect(index)
    database.execute("CREATE VIRTUAL TABLE facts USING fts5(arg1, relation, arg2, tokenize=porter)")
    with facts.open(encoding="utf-8") as file:
        rows = (line.split("\t")[1:4] for line in file)
        database.executemany("INSERT INTO facts VALUES (?, ?, ?)", rows)
    database.commit()


def any_word(text: str) -> str:
    words = [word for word in find_words(text.lower()) if word not in STOP_WORDS]
    return "({})".format(" OR ".join(f'"{word}"' for word in words or ["-"]))


def query_plain(index: Path, articles: Articles, ranked: bool) -> str:
    """It only retrieves candidates, where ours also decides which of them match."""
    database = sqlite3.connect(index)
    facts = [fact for _, found in articles for fact in found]
    random.Random(0).shuffle(facts)
    start, done = time.process_time(), 0
    while done < len(facts) and time.process_time() - start < PLAIN_SECONDS:
        fact, done = facts[done], done + 1
        if ranked:
            order, query = (
                "ORDER BY rank LIMIT 50",
                any_word(f"{fact.arg1} {fact.relation} {fact.arg2}"),
            )
        else:
            order, query = "", f"{any_word(fact.arg1)} AND {any_word(fact.arg2)}"
        database.execute(f"SELECT * FROM facts WHERE facts MATCH ? {order}", (query,)).fetchall()
    return f"{1000 * (time.process_time() - start) / done:.3f} ms a fact, over {done:,} facts"


def _measured(job: Callable[..., object], *arguments: object) -> str:
    result = job(*arguments)
    # getrusage would count the parent's peak too.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
    return f"{time.process_time():6.1f} s CPU {peak / 1024:5.0f} MiB  {result or ''}"


def run(name: str, job: Callable[..., object], *arguments: object) -> None:
    """In a process of its own, so that its peak memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        print(f"{name:42}", pool.submit(_measured, job, *arguments).result(), flush=True)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--facts", type=int, default=15_000_000)
    parser.add_argument("--scratch", type=Path)
    args = parser.parse_args()
    countries = extracted(args.data / "classes" / "countries.xml.zst", 44)
    vocabulary = countries + extracted(args.data / "classes" / "dev.xml.zst", 600)
    with tempfile.TemporaryDirectory(dir=args.scratch) as folder:
        facts, ours, plain = (Path(folder, name) for name in ("facts.tsv", "ours", "plain"))
        generate(facts, vocabulary, args.facts)
        run("build", build_index, [facts], ours)
        run("match globally", query_index, ours, countries)
        run("plain FTS5: build", build_plain, facts, plain)
        run("plain FTS5: best 50 with any word", query_plain, plain, countries, True)
        run("plain FTS5: all with a word of each argument", query_plain, plain, countries, False)
        print(", ".join(f"{p.name} {p.stat().st_size / 1e6:,.0f} MB" for p in (facts, ours, plain)))


if __name__ == "__main__":
    main()
