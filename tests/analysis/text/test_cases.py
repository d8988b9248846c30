"""The small articles in cases/, each with the right result in cases/expected.tsv."""

import csv
import html
import re
from pathlib import Path

import pytest

from bot.analysis.text.model import GAP
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from tests.support.flaws import ENGLISH, flaws_of

CASES = Path(__file__).parent / "cases"
with (CASES / "expected.tsv").open(encoding="utf-8") as table:
    RIGHT = {row["file"]: row["right"] for row in csv.DictReader(table, delimiter="\t")}
OTHER_SOURCES = 4  # three books and a bare URL stand in each article that counts sources
NEED_THE_WIKI = {"age", "century", "currency", "fb", "flaginv", "pct", "stn"}


def cases(pattern):
    found = ((name, re.fullmatch(pattern, right)) for name, right in RIGHT.items())
    return [pytest.param(name, *right.groups(), id=name) for name, right in found if right]


def read(name):
    return (CASES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "count"), cases(r"(\d) source\(s\)"))
def test_counts_sources(name, count):
    assert len(parse(read(name), ENGLISH).citations) == OTHER_SOURCES + int(count)


@pytest.mark.parametrize(("name", "kind", "count"), cases(r"([a-z-]+)=(\d)"))
def test_raises_a_flaw_or_not(name, kind, count):
    assert len(flaws_of(read(name), kind)) == int(count)


@pytest.mark.parametrize(("name", "words"), cases(r"has '(.*)'"))
def test_quotes_a_templates_words_or_marks_the_gap(name, words):
    [flaw] = flaws_of(read(name), "cleanup-tag")
    assert (GAP if name[5:-5] in NEED_THE_WIKI else words) in flaw.passage


def test_language_converter_markup_gives_one_variant():
    text = html.unescape(re.search(r"(?s)<text[^>]*>(.*)</text>", read("zh-converter.xml"))[1])
    document = parse(text, WikiInfo("zhwiki", "zh"))
    assert document.sentences[-1].text == "镇上的工厂生产计算机和Ulden牌收音机。"
    assert [word for word in document.words if word.isascii()] == ["Ulden"]
