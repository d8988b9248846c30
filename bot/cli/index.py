"""`wpq index`: indexes big files of facts once, for use with --facts."""

import argparse
from pathlib import Path

from bot.analysis.text.plurals import counted
from bot.common.errors import UsageError
from bot.sources.indexing import build_index, is_index


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="three-column TSV or CSV, ReVerb's ten-column format, or a folder of text or HTML",
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="PATH", help="the index file to write"
    )


def main(args: argparse.Namespace) -> int:
    output: Path = args.output
    if output.is_dir():
        raise UsageError(f"{output} is a folder. Name a file, such as {output / 'facts.index'}.")
    if output.exists() and output.stat().st_size and not is_index(output):
        raise UsageError(f"{output} exists and is not a fact index. Choose another --output.")
    for file in filter(is_index, args.files):
        raise UsageError(f"{file} is an index already. Give the files that it was built from.")
    count = build_index(list(dict.fromkeys(args.files)), output)
    print(f"Indexed {counted(count, 'fact')}. Use them with --facts {output}")
    return 0
