import os

import pytest

from bot.common.errors import UsageError
from bot.sources.folder import read_document
from bot.sources.local import open_sources
from tests.support.facts import support_of, supported


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "texts"
    (folder / "pages").mkdir(parents=True)
    (folder / "Orvia.txt").write_text(
        "Background\nOrvia is a country on the shore of a cold sea. It joined\n"
        "NATO in 1999. The economy depends on salt mining.\n"
    )
    (folder / "pages" / "0001.html").write_text(
        "<h1>Notes</h1><p><b>Malia</b> exports wool. Tourism employs many farmers.</p>"
        "<script>Malia exports tin.</script>"
    )
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    return open_sources([folder], tmp_path / "cache")


def test_text_and_html_support_an_article(sources):
    orvia = support_of("Orvia", "Orvia joined NATO. The economy depends on salt mining.", sources)
    assert orvia.variants["UBN"] == 2
    assert orvia.facts[0].evidence[0].source == "Orvia.txt"
    malia = "Malia exports wool. Malia exports tin. Tourism employs farmers."
    assert supported(support_of("Malia", malia, sources)) == [
        "Malia exports wool",
        "Tourism employs farmers",
    ]


def test_a_sentence_that_names_no_one_supports_only_its_own_subject(sources):
    text = "The economy depends on salt mining. Tourism employs farmers."
    assert support_of("Tesk", text, sources).missing == "no source covers this subject"


def test_a_folder_without_text_is_refused(tmp_path):
    with pytest.raises(UsageError, match="no text or HTML files"):
        open_sources([tmp_path], tmp_path / "cache")


@pytest.mark.parametrize("dots", [1, 40])
def test_the_topic_is_found_after_letters_that_grow_in_lower_case(tmp_path, dots):
    (path := tmp_path / "orvia.txt").write_text("İzmir " * dots + "borders Orvia.", "utf-8")
    assert {statement.topic for statement in read_document(path)} == {"Orvia"}


def test_a_file_name_need_not_be_utf_8(tmp_path):
    folder, table = tmp_path / "texts", tmp_path / os.fsdecode(b"donn\xe9es.tsv")
    folder.mkdir()
    (folder / os.fsdecode(b"caf\xe9.txt")).write_text("The city exports salt.")
    table.write_text("Orvia\texports\tsalt")
    sources = open_sources([folder, table], tmp_path / "cache")
    (checked,) = support_of("Orvia", "Orvia exports salt.", sources).facts
    assert [evidence.source for evidence in checked.evidence] == ["donn\ufffdes.tsv"]
