"""Extract facts from a file of English sentences, one per line."""

import argparse
from pathlib import Path

from bot.analysis.facts.extraction import sentence_facts
from bot.common.textfiles import read_lines

MAX_LINE_CHARACTERS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="UTF-8 text, one sentence per line")
    parser.epilog = "Prints sentence, confidence, relation, arg1 and arg2, separated by tabs."


def main(args: argparse.Namespace) -> int:
    for line in read_lines(args.file, MAX_LINE_CHARACTERS):
        sentence = line.strip().replace("\t", " ")
        for fact in sentence_facts(sentence):
            arg2 = f"{fact.arg2} {fact.context}".rstrip()
            print(sentence, fact.confidence, fact.relation, fact.arg1, arg2, sep="\t")
    return 0
