"""Real Wikidata items of 2015 against the real articles that they describe. Prints every conflict.

python -m benchmarks.wikidata_conflicts DATA_DIR

Few statements had a real reference in 2015, so a second round counts them all as referenced. A
third moves each of their dates by three years, to show how many conflicts would be found.
"""

import json
import re
from dataclasses import replace
from pathlib import Path

import zstandard

from benchmarks.harness import data_parser, dumps_in
from benchmarks.labelled_articles import read_documents
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import Matching, ValueKind, WikidataItem
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.wikidata import consult_item
from bot.sources.entities import read_item

# The dump has no properties, so these are given the names that Wikidata has for them.
PROPERTIES = {
    "P569": ("date of birth", "born", "born on", "birth date"),
    "P570": ("date of death", "died", "died on", "death date"),
    "P571": ("inception", "founded", "established", "formed", "created", "built", "incorporated"),
    "P576": ("dissolved, abolished or demolished date", "dissolved", "abolished", "disbanded"),
    "P1082": ("population", "inhabitants"),
    "P1128": ("employees",),
}


def read_items(data: Path) -> dict[str, WikidataItem]:
    with zstandard.open(data / "api" / "wikidata-2015.json.zst") as file:
        entities = json.load(file)
    items = {}
    for entity in entities:
        if link := (entity.get("sitelinks") or {}).get("enwiki"):
            claims = {key: each for key, each in entity["claims"].items() if key in PROPERTIES}
            items[link["title"]] = read_item(entity | {"claims": claims}, PROPERTIES)
    return items


def all_referenced(item: WikidataItem) -> WikidataItem:
    return replace(item, claims=tuple(replace(each, referenced=True) for each in item.claims))


def moved(item: WikidataItem) -> WikidataItem:
    claims = (
        replace(each, values=(re.sub(r"\d{4}$", lambda y: str(int(y[0]) + 3), each.values[0]),))
        for each in all_referenced(item).claims
        if each.kind is ValueKind.DATE
    )
    return replace(item, claims=tuple(claims))


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    items = read_items(data)
    articles = [
        (title, document, extract_facts(title, document))
        for dump in dumps_in(data / "classes", ())
        for title, document in read_documents(dump, items)
    ]
    rounds = {"As they are": lambda item: item, "All referenced": all_referenced, "Moved": moved}
    for name, change in rounds.items():
        conflicts = supported = statements = 0
        for title, document, facts in articles:
            item = change(items[title])
            answer = consult_item(item, subject_name(title), facts, Matching())
            statements += sum(claim.referenced for claim in item.claims)
            supported += sum(bool(fact.evidence) for fact in answer.facts)
            conflicts += len(answer.conflicts)
            for each in answer.conflicts if change is not moved else ():
                print(f"  {title}, {each.matter}: {each.difference}")
                print(f"    {document.sentences[each.sentence].text[:240]}")
        print(
            f"{name}: {len(articles)} articles, {statements} statements, "
            f"{supported} facts supported, {conflicts} conflicts"
        )


if __name__ == "__main__":
    main()
