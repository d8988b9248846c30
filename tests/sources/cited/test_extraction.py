import os

import pytest

from bot.sources.cited.errors import Unavailable, Unreadable
from bot.sources.cited.extraction import MAX_PDF_PAGES, extract
from bot.sources.cited.extractor import Extractor
from bot.sources.html import read_html
from tests.support.web import FILLER, pdf

PROSE = f"<p>{FILLER * 4}</p>"


def html_to_text(*page):
    return read_html(*page).visible


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<title>T</title><h1>A</h1><p>b\n<b>c</b>d<br>e</p>", "T\nA\nb cd\ne"),
        ("<table><tr><th>Built<td>1887<tr><th>Height<td>9 m</table>", "Built 1887\nHeight 9 m"),
        ("<nav><a>Home</a></nav><script>x</script><style>y</style><!-- z -->a &amp; b", "a & b"),
        ("<p>in 1887<sup>2</sup></p>", "in 1887 2"),
        ("<span>Built</span><span>1887</span> <b>T</b><b>he</b> <b>B</b>52", "Built 1887 The B52"),
        ("<div>" * 5000 + "deep", "deep"),
        ("", ""),
    ],
    ids=range(7),
)
def test_visible_text(markup, text):
    assert html_to_text(markup.encode()) == text


def test_the_declared_encoding_is_used():
    assert html_to_text("Мост".encode("koi8-r"), "text/html; charset=koi8-r") == "Мост"
    assert html_to_text("<meta charset=koi8-r>Мост".encode("koi8-r")) == "Мост"


def test_utf8_is_read_whatever_is_declared():
    assert html_to_text("José".encode(), "text/html; charset=ISO-8859-1") == "José"


@pytest.mark.parametrize(
    ("markup", "problem"),
    [
        ("<div id=app>Loading</div><script src=app.js></script>", "needs scripts"),
        (PROSE + '<script>{"isAccessibleForFree": "False"}</script>', "paywall"),
        ('<meta name="citation_doi" content="10.1/x">' + PROSE, "abstract"),
        (PROSE * 700, "too long"),
        ('<link rel="next" href="?page=2">' + PROSE, "more pages"),
        (f"<h1>Sorry, we can't find that page</h1><footer>{PROSE * 4}</footer>", "not found"),
        (f"<header>{PROSE}</header><div id=app></div><script></script>", "needs scripts"),
        (f"<p>{'Der Turm wurde aus Granit gebaut. ' * 9}<footer>{PROSE}</footer>", "English"),
    ],
    ids=range(8),
)
def test_a_page_that_may_be_incomplete_keeps_its_text(markup, problem):
    page = extract(markup.encode(), "text/html")
    assert problem in page.problem
    assert page.text


def test_scripts_beside_prose_are_no_problem():
    assert extract(f"{PROSE}<script>x</script>".encode(), "text/html").problem is None


def test_a_pdf_is_unwrapped_whatever_its_type_says():
    page = extract(pdf(["The light-", "house opened", "in 1887.", FILLER]), "binary/octet-stream")
    assert page.text.startswith("The lighthouse opened in 1887.")
    assert page.problem is None


def test_a_long_pdf_is_cut_and_a_scan_is_doubted():
    page = extract(pdf(*[[FILLER]] * MAX_PDF_PAGES, ["Appendix"]), "application/pdf")
    assert "Appendix" not in page.text
    assert "only the first" in page.problem
    assert "images" in extract(pdf([], ["2"]), "application/pdf").problem


def test_other_media_give_no_text():
    assert (
        extract(b"\x89PNG", "image/png").problem == "the page is neither HTML, PDF nor plain text"
    )


def test_the_child_process_is_replaced_after_a_damaged_file_or_a_hang(tmp_path):
    damaged, stuck, good = (tmp_path / name for name in ("damaged", "stuck", "good"))
    damaged.write_bytes(pdf([FILLER])[:200])
    os.mkfifo(stuck)
    good.write_text("Hello.")
    extractor = Extractor()
    try:
        with pytest.raises(Unreadable, match="damaged"):
            extractor.extract(damaged, "application/pdf")
        with pytest.raises(Unavailable, match="in time"):
            extractor.extract(stuck, "text/plain", seconds=0.1)
        assert extractor.extract(good, "text/plain").text == "Hello."
    finally:
        extractor.close()


@pytest.mark.parametrize(
    "body",
    [
        f'<script>state = {{"body": "{FILLER * 30}"}}</script>',
        f"<noscript><p>{FILLER * 30}</p></noscript>",
        '<iframe src="/story"></iframe>',
    ],
    ids=["script", "noscript", "frame"],
)
def test_a_body_that_is_not_in_view_cannot_fault_a_sentence(body):
    assert extract(f"<p>{FILLER * 5}</p>{body}".encode(), "text/html").problem


@pytest.mark.parametrize(
    "markup",
    ["<nav><a href=/>Home</a><div>{}</div>", "<nav><article>{}</article></nav>", "<svg><p>{}"],
)
def test_an_unclosed_menu_hides_nothing(markup):
    page = extract(markup.format(PROSE).encode(), "text/html")
    assert (FILLER.strip() in page.text, page.problem) == (True, None)


@pytest.mark.parametrize(
    ("body", "hidden"),
    [("Morland built granite lighthouses along northern coasts", True), (FILLER, False)],
)
def test_a_body_that_is_given_only_to_programs_is_noticed(body, hidden):
    script = f'<script type="application/ld+json">{{"articleBody": "{body}"}}</script>'
    assert bool(extract(f"{PROSE}{script}".encode(), "text/html").problem) == hidden


def test_a_date_that_is_given_only_for_programs_is_kept():
    meta = '<meta property="article:modified_time" content="2024-03-01T10:00:00Z">'
    assert html_to_text(f"{meta}<p>Text".encode()) == "Updated 2024-03-01\nText"
