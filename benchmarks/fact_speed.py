"""Words a second: fact extraction against spaCy's small English pipeline, on country articles.

    python -m benchmarks.fact_speed DATA_DIR

Needs spaCy and its en_core_web_sm model, which the product does not use.
"""

import time

import spacy

from benchmarks.harness import data_parser
from benchmarks.labelled_articles import read_documents
from bot.analysis.facts.extraction import extract_facts


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    articles = list(read_documents(data / "classes" / "countries.xml.zst"))
    sentences = [each.text for _, document in articles for each in document.sentences]
    words = sum(len(sentence.split()) for sentence in sentences)
    pipeline = spacy.load("en_core_web_sm")

    start = time.process_time()
    facts = sum(len(extract_facts(title, document)) for title, document in articles)
    ours = time.process_time() - start
    start = time.process_time()
    for _ in pipeline.pipe(sentences):
        pass
    theirs = time.process_time() - start

    print(f"{words:,} words, {facts:,} facts; CPU time")
    print(f"extraction, with loading its word list: {words / ours:9,.0f} words a second")
    print(f"spaCy {spacy.__version__}, already loaded:           {words / theirs:9,.0f}")
    print(f"ratio {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
