import bz2
import gzip
import hashlib
import lzma
import os
import random
from pathlib import Path

import numpy as np
import py7zr
import pytest
import zstandard

from benchmarks.generated_exports import HEAD, page_xml, revision_xml, write_export
from bot.common.errors import Failure
from bot.common.records import Editor
from bot.dumps import compression, elements
from bot.dumps.files import export_files, page_range
from bot.dumps.reader import read_articles, read_pages, read_wiki_info

SUFFIXES = [".xml", ".bz2", ".gz", ".xz", ".zst", ".7z"]
OLD_SCHEMA = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.4/" xml:lang="de">
<siteinfo><base>https://wiki.example/wiki/Start</base><namespaces><namespace key="0"/>
<namespace key="1">Diskussion</namespace><namespace key="6">Datei</namespace></namespaces>
</siteinfo>{}</mediawiki>"""


def packed(path, content):
    if path.suffix == ".7z":
        with py7zr.SevenZipFile(path, "w") as archive:
            archive.writestr(content, "export.xml")
    else:
        pack = {
            ".bz2": bz2.compress,
            ".gz": gzip.compress,
            ".xz": lzma.compress,
            ".zst": zstandard.compress,
            ".xml": bytes,
        }
        half = len(content) // 2  # Wikimedia's files are several streams end to end
        path.write_bytes(pack[path.suffix](content[:half]) + pack[path.suffix](content[half:]))
    return path


def revisions_of(tmp_path, *revisions):
    export = write_export(tmp_path / "export.xml", [page_xml(1, "A", revisions)])
    return [pair for page in read_pages(export) for pair in page.revisions]


def stated(text):
    return f"<sha1>{np.base_repr(int(hashlib.sha1(text.encode()).hexdigest(), 16), 36)}</sha1>"


@pytest.fixture(scope="module")
def texts():
    chance = random.Random(0)
    return ["".join(chance.choices("ab <>&é😀\n'", k=chance.randrange(3000))) for _ in range(40)]


@pytest.fixture(scope="module")
def content(texts):
    pages = (page_xml(n + 1, f"P{n}", [revision_xml(n, "Alder", t)]) for n, t in enumerate(texts))
    return (HEAD + "".join(pages) + "</mediawiki>").encode()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_compression_gives_the_same_texts(tmp_path, monkeypatch, texts, content, suffix):
    monkeypatch.setattr(compression, "BLOCK_BYTES", 997)
    assert [page.text for page in read_articles(packed(tmp_path / f"e{suffix}", content))] == texts


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("kept", [0.0, 0.01, 0.3, 0.9])
def test_a_truncated_file_is_refused(tmp_path, content, suffix, kept):
    path = packed(tmp_path / f"e{suffix}", content)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(Failure, match=r"truncated or damaged|not a MediaWiki XML export"):
        list(read_articles(path))


def test_entities_are_never_expanded(tmp_path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    page = page_xml(1, "A", [revision_xml(1, "Alder", "TEXT")]).replace("TEXT", "&e9;")
    path = tmp_path / "bomb.xml"
    path.write_text(f'<!DOCTYPE m [<!ENTITY e0 "x">{entities}]>{HEAD}{page}</mediawiki>')
    with pytest.raises(Failure, match="no DOCTYPE"):
        list(read_articles(path))


def test_an_old_schema_tells_namespaces_by_title(tmp_path):
    pages = [
        page_xml(n, title, [revision_xml(n, "Alder", text)]).replace("<ns>0</ns>", "")
        for n, (title, text) in enumerate(
            [
                ("Diskussion:A", "x"),
                ("Star: Wars", "x"),
                ("Datei", "x"),
                ("B", "#WEITERLEITUNG [[A]]"),
            ]
        )
    ]
    path = tmp_path / "old.xml"
    path.write_text(OLD_SCHEMA.format("".join(pages)))
    assert [page.title for page in read_articles(path)] == ["Star: Wars", "Datei"]
    wiki = read_wiki_info(path)
    assert (wiki.language, wiki.index_url) == ("de", "https://wiki.example/w/index.php")
    assert "Datei" in wiki.file_namespaces


def test_hidden_lost_and_wrong_texts_are_absent_but_a_blanking_is_not(tmp_path):
    found = revisions_of(
        tmp_path,
        revision_xml(1, "Alder", "").replace("<text>", '<text deleted="deleted">'),
        revision_xml(2, "Alder", "").replace("<text>", '<text bytes="50">'),
        revision_xml(3, "Alder", "wrong", stated("right")),
        revision_xml(4, "Alder", "right", stated("right")),
        revision_xml(5, "Alder", "", stated("")),
    )
    assert [text for _, text in found] == [None, None, None, "right", ""]
    assert [revision.sha1 is None for revision, _ in found] == [True, True, True, False, False]


def test_a_text_with_crlf_line_ends_keeps_the_wikis_hash(tmp_path):
    [(revision, text)] = revisions_of(tmp_path, revision_xml(1, "A", "a\r\nb", stated("a\r\nb")))
    assert (text, revision.sha1) == ("a\nb", hashlib.sha1(b"a\r\nb").hexdigest())


def test_editors(tmp_path):
    forms = ["<username>Alder</username><id>7</id>", "<ip>2001:DB8::1</ip>", ""]
    written = [revision_xml(1, "X", "x").replace("<username>X</username>", form) for form in forms]
    editors = [revision.editor for revision, _ in revisions_of(tmp_path, *written)]
    assert editors == [Editor("Alder", 7), Editor("2001:DB8::1"), None]


def test_an_oversized_text_is_dropped_alone(tmp_path):
    huge = "é&" * (elements.MAX_TEXT_BYTES // 3)
    found = revisions_of(tmp_path, revision_xml(1, "A", huge), revision_xml(2, "A", "after"))
    assert [text for _, text in found] == [None, "after"]


def test_the_newest_text_is_the_latest_and_not_the_last(tmp_path):
    page = page_xml(1, "A", [revision_xml(9, "Alder", "new"), revision_xml(2, "Alder", "old")])
    assert [p.text for p in read_articles(write_export(tmp_path / "e.xml", [page]))] == ["new"]


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("enwiki-2027-01-01-p10p1400.xml.bz2", 10, 1400),
        ("enwiki-20261201-pages-meta-history1.xml-p1p812.7z", 1, 812),
        ("enwiki-2027-01-01-p12r100r900.xml.bz2", 12, 12),
        ("export.xml", 0, 2**62 - 1),
    ],
)
def test_a_files_name_gives_its_pages(name, first, last):
    assert page_range(Path(name)) == range(first, last + 1)


def test_a_folder_stands_for_its_exports(tmp_path):
    exports = ["a.xml", "b.xml.bz2", "c.XML", "d.xml-p1p9.7z"]
    for name in (*exports, "SHA256SUMS", "b.xml.bz2.sha256", "a.xml.md5", "._a.xml"):
        (tmp_path / name).touch()
    assert [path.name for path in export_files([tmp_path])] == exports


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_progress_adds_up_to_the_files_size(tmp_path, content, suffix):
    path, steps = packed(tmp_path / f"e{suffix}", content), []
    list(read_pages(path, steps.append))
    assert min(steps) >= 0
    assert sum(steps) == path.stat().st_size


def test_a_pipe_or_an_unannounced_compression_is_named(tmp_path, content):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Failure, match="a pipe will not do"):
        export_files([tmp_path / "pipe"])
    (tmp_path / "e.xml").write_bytes(gzip.compress(content))
    with pytest.raises(Failure, match="its name must end in"):
        read_wiki_info(tmp_path / "e.xml")
