"""What outside evidence adds to a run: a fact file's time, and the memory of long cited pages.

python -m benchmarks.evidence_costs DATA_DIR
"""

import random
import tempfile
from pathlib import Path

from benchmarks.claim_sets import read_claims
from benchmarks.harness import data_parser
from benchmarks.measuring import Cost, measure
from scripts.localwiki.server import serve as serve_wikis
from tests.support.web import article, serve

PAGES, CHARACTERS = 300, 390_000
ONE_WORKER = {"WPQ_WORKERS": "1"}


def on_dev(data: Path, *more: object) -> Cost:
    """A first run, which has to index any fact file too."""
    with tempfile.TemporaryDirectory() as scratch:
        dump = data / "classes" / "dev.xml.zst"
        return measure(
            Path(scratch), "run", "--project", "X", "--dump", dump, *more, env=ONE_WORKER
        )


def with_long_pages(data: Path) -> Cost:
    """One article on a local wiki. Its sentences are real, and so are the lines of its pages."""
    claims = read_claims(data, "wice-dev.jsonl", set_aside=False)
    lines = [line.replace("<", "") for each in claims for line in each.source.splitlines()]
    lines = [line for line in lines if len(line) > 60 and "ikipedia" not in line]
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as name, serve() as site, serve_wikis(Path(name)) as fresh:
        scratch, wiki, sentences = Path(name), fresh(), []
        for number in range(PAGES):
            text = "\n".join(chance.choices(lines, k=CHARACTERS // 60))[:CHARACTERS]
            url = site.add(f"/{number}", article(text))
            sentences.append(f"{claims[number % len(claims)].claim}<ref>{url}</ref>")
        wiki.edit("Long", "\n\n".join(sentences))
        wiki.add_project("X", {"Long": ("Start", "Mid")})
        settings = f"[cited_pages]\nenabled = true\npause = 0\nallowed_hosts = {[site.address]}"
        (scratch / "wpq.toml").write_text(settings)
        inputs = ["--project", "X", "--site", wiki.url, "--state", "state", "--config", "wpq.toml"]
        cost = measure(scratch, "run", *inputs, env=wiki.environment | ONE_WORKER)
        assert len(site.requests) > PAGES
        return cost


def main() -> None:
    data = data_parser(__doc__).parse_args().data.resolve()
    plain = on_dev(data).cpu_seconds
    checked = on_dev(data, "--facts", data / "facts" / "factbook.tsv").cpu_seconds
    print(f"classes/dev: {plain:.1f} s, with the Factbook {checked:.1f} s: {checked / plain:.2f}x")
    cost = with_long_pages(data)
    print(f"{PAGES} pages of {CHARACTERS:,} characters: {cost.mebibytes} MiB")


if __name__ == "__main__":
    main()
