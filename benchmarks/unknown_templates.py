"""How often an export's articles depend on unknown templates, and whether any gap is unmarked.

Usage: python -m benchmarks.unknown_templates EXPORT...

A hole is looked for without the parser's own rule: it is a template in a quoted sentence that
stands between two words, shows nothing, and is no footnote. Those found are listed, to be read.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws.examine import examine
from bot.analysis.quality.structure import describe
from bot.analysis.text.inline import shown_by
from bot.analysis.text.markup import scan
from bot.analysis.text.model import GAP
from bot.analysis.text.parse import parse
from bot.dumps.reader import read_articles, read_wiki_info

AFTER_A_WORD, BEFORE_A_WORD = re.compile(r"[\w,\]'] ?\Z"), re.compile(r" ?[\w\[']|[.,]")


def possible_holes(document, passages):
    markup = scan(document.wikitext)
    text, marks = markup.text, {mark.start for mark in document.marks}
    for sentence in document.sentences:
        if sentence.has_gap or not any(sentence.text[:40] in passage for passage in passages):
            continue
        for node in markup.within(sentence.start, sentence.end):
            if text[node.start] == "{" and node.start not in marks and not shown_by(node, markup):
                outer = next(n for n in markup.outermost(0, node.end) if n.end > node.start)
                between = AFTER_A_WORD.search(text, node.start - 2, node.start)
                if between and BEFORE_A_WORD.match(text, node.end) and outer.start not in marks:
                    yield node.name


def main():
    counts, holes = Counter(), Counter()
    for export in map(Path, sys.argv[1:]):
        wiki = read_wiki_info(export)
        for page in read_articles(export):
            document = parse(page.text, wiki)
            structure = describe(page.title, document, wiki)
            found = examine(page.title, document, structure, wiki, None, CitationChecks(), None)
            passages = [flaw.passage for flaw in found.flaws if flaw.passage]
            counts["articles"] += 1
            counts["with a gap"] += any(s.has_gap and s.key_text for s in document.sentences)
            counts["with a call to expand"] += bool(document.calls_to_expand)
            counts["quotations"] += len(passages)
            counts["quotations with a gap mark"] += sum(GAP in passage for passage in passages)
            holes.update(possible_holes(document, passages))
    for name, count in counts.items():
        print(f"{name}: {count:,}")
    print("Silent between two words:", dict(holes.most_common()))


if __name__ == "__main__":
    main()
