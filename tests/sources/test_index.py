import multiprocessing
import random
import sqlite3
from contextlib import closing

import pytest

from bot.analysis.facts.matching import matches
from bot.analysis.facts.model import Fact, Level, Matching, Statement
from bot.analysis.facts.reading import read
from bot.common.errors import UsageError
from bot.sources import indexing, local
from bot.sources.factfile import read_fact_file
from bot.sources.indexing import build_index
from bot.sources.local import open_sources
from tests.support.facts import sources_of, support_of, supported

SUBJECTS = ["Orvia", "North Orvia", "Tesk", "Orvia's capital", "the navy", "it", "Ælf-東京"]
RELATIONS = ["is", "has", "capital", "exports", "did not export", "was defeated by", "defeated"]
VALUES = [*SUBJECTS, "salt", "fine salt", "salt but not tin", "-2.5%", "1,234 km", '"NEAR" OR *']


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("threshold", [0.1, 0.8])
def test_the_index_finds_exactly_what_brute_force_does(tmp_path, level, threshold):
    chance = random.Random(level)

    def parts():
        tail = chance.choice(["", "", " in 1901", " of Tesk"])
        return chance.choice(SUBJECTS), chance.choice(RELATIONS), chance.choice(VALUES) + tail

    (source,) = sources_of(tmp_path, "\n".join("|".join(parts()) for _ in range(400)))
    statements = [(each, read(each, "")) for each in read_fact_file(tmp_path / "facts-0.tsv")]
    facts = [Fact(*parts(), 0.9, 0, chance.choice(["", "in 1901", "at Tesk"])) for _ in range(200)]
    matching = Matching(level, threshold, threshold)
    expected = [
        [each.text for each, reading in statements if matches(fact, reading, matching)]
        for fact in (read(fact, "Orvia") for fact in facts)
    ]
    answer = source.consult(1, "Orvia", facts, matching)
    for fact, matching_words in zip(answer.facts, expected, strict=True):
        # A figure may also be found by its value.
        if matching_words or not any(map(str.isdigit, fact.fact.text)):
            assert [each.statement for each in fact.evidence] == matching_words
    assert sum(map(len, expected)) > 10


def test_a_file_is_indexed_again_only_when_it_changes(tmp_path, monkeypatch):
    path = tmp_path / "facts.tsv"
    path.write_text("Orvia\texports\tsalt")
    first = open_sources([path], tmp_path / "cache")
    with monkeypatch.context() as patch:
        patch.delattr(local, "build_index")
        assert open_sources([path], tmp_path / "cache") == first
    path.write_text("Orvia\texports\twool and tin")
    second = open_sources([path], tmp_path / "cache")
    assert second[0].fingerprints([1])[1] != first[0].fingerprints([1])[1]
    assert support_of("Orvia", "Orvia exports salt.", second).score == 0
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_a_damaged_cache_is_rebuilt(tmp_path):
    (source,) = sources_of(tmp_path, "Orvia|exports|salt")
    source.path.write_bytes(source.path.read_bytes()[:5000])
    sources = open_sources([tmp_path / "facts-0.tsv"], tmp_path / "cache")
    assert support_of("Orvia", "Orvia exports salt.", sources).score > 0


def test_a_file_and_its_index_count_once(tmp_path):
    (source,) = sources_of(tmp_path, "Orvia|exports|salt")
    build_index([tmp_path / "facts-0.tsv"], tmp_path / "my #1 index?")
    paths = [tmp_path / "facts-0.tsv", tmp_path / "my #1 index?"]
    sources = open_sources(paths, tmp_path / "cache")
    assert [each.fingerprints([1])[1] for each in sources] == [source.fingerprints([1])[1]]
    assert support_of("Orvia", "Orvia exports salt.", sources).variants["UNN"] == 1


def test_an_index_of_another_format_is_refused(tmp_path):
    (source,) = sources_of(tmp_path, "Orvia|exports|salt")
    database = sqlite3.connect(source.path, isolation_level=None)
    database.execute("UPDATE about SET format = format + 1")
    database.close()
    with pytest.raises(UsageError, match="another version"):
        open_sources([source.path], tmp_path / "cache")


def test_the_format_number_rises_when_normalising_changes():
    statement = Statement("The U.S. Navy", "didn't found", "twelve Zoë ports of 1,200 sq km")
    keys = " ".join(sorted(indexing._keys(statement).split()))
    assert (indexing.FORMAT, keys) == (
        2,
        "navi+us= navi+us=found "
        "navi:12 navi:1200km2 navi:found navi:navi navi:port navi:us navi:zoe",
    )


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"absent\.tsv: no such file"):
        open_sources([tmp_path / "absent.tsv"], tmp_path / "cache")


def salt(sources):
    return supported(support_of("Orvia", "Orvia exports salt.", sources))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_sources_work_in_a_forked_worker(tmp_path):
    sources = sources_of(tmp_path, "Orvia|exports|salt")
    assert salt(sources) == ["Orvia exports salt"]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(salt, [sources]) == ["Orvia exports salt"]


def test_an_index_of_the_first_format_still_gives_its_facts(tmp_path):
    (source,) = sources_of(tmp_path, "Orvia|exports|salt")
    with closing(sqlite3.connect(source.path)) as database:
        database.executescript(
            "UPDATE about SET format = 1; DROP TABLE keys;"
            "ALTER TABLE statements DROP sentence; ALTER TABLE statements DROP url"
        )
    sources = open_sources([source.path], tmp_path / "cache")
    assert supported(support_of("Orvia", "Orvia exports salt.", sources)) == ["Orvia exports salt"]
