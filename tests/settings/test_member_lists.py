import pytest

from bot.common.errors import UsageError
from bot.common.records import Member
from bot.settings.members import read_members

RATED = [Member(0, "Ossmark", "GA", "High"), Member(0, "Port Ellerine, Miravel", None, None)]


def read(tmp_path, content):
    path = tmp_path / "members"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_members(path)


@pytest.mark.parametrize(
    "content",
    [
        'title,class,importance\nOssmark,GA,High\n"Port Ellerine, Miravel",,\n',
        '\ufefftitle,class,importance\r\nOssmark,GA,High\r\n"Port Ellerine, Miravel"',
        "sep=;\nTitle; Class; IMPORTANCE\n\nOssmark; ga; high\n;;\nPort Ellerine, Miravel;???;\n",
        "Our articles\n\nclass\ttitle\timportance\tnote\n"
        "GA-Class\t[[Ossmark|it]]\tHigh-importance\n"
        "\tTalk:Port_Ellerine,_Miravel\t\t\nB\tOssmark\n",
    ],
)
def test_tables_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == RATED


@pytest.mark.parametrize(
    ("line", "title"),
    [
        *((title, title) for title in ["*NSYNC", "AC/DC", "E=mc2", "Washington, D.C.", '"Heroes"']),
        ("* [[:Talk:Apple_Inc.#History|Apple]] (needs work)", "Apple Inc."),
        ("https://wiki.example/wiki/Women%27s_cricket", "Women's cricket"),
        ('"Washington, D.C."', "Washington, D.C."),
        (" Cafe\u0301\u200e\u00a0noir ", "Café noir"),
        ("Title", "Title"),
        ("* Ossmark", "Ossmark"),
        ("- Ossmark", "Ossmark"),
        ("# {{icon|GA}} '''[[Ossmark]]'''", "Ossmark"),
        ("https://wiki.example/wiki/Ossmark?action=history", "Ossmark"),
        ("https://wiki.example/wiki/Who_Knows?", "Who Knows?"),
        ("https://wiki.example/w/index.php?oldid=5&title=C%2B%2B+tools&diff=6", "C++ tools"),
    ],
)
def test_titles_as_people_type_them(tmp_path, line, title):
    assert [member.title for member in read(tmp_path, f"First\n{line}\n\n")] == ["First", title]


@pytest.mark.parametrize("second", ["Washington, D.C.", '"Washington, D.C."'])
def test_a_title_column_alone(tmp_path, second):
    assert read(tmp_path, f"Title\n{second}\n") == [Member(0, "Washington, D.C.")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ossmark,GA\n", "line 1.*no header"),
        ("name;class\nOssmark;GA\n", "line 2.*no header"),
        ("title,class\nPort Ellerine, Miravel,B\n", "line 2: more cells than the header"),
        ('title,class\n"Ossmark,GA\n', "unexpected end of data"),
        ("Ossmark\n".encode("utf-16"), "not UTF-8"),
        ("Café\n".encode("cp1252"), "not UTF-8"),
        ("x" * 20_000, "line 1: longer than"),
        ("title\n\n", "lists no articles"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        read(tmp_path, content)


def test_no_link_is_dropped_in_silence(tmp_path, caplog):
    assert read(tmp_path, "[[Ossmark]], [[Miravel]]") == [Member(0, "Ossmark")]
    assert "line 1: only the first link, Ossmark, counts" in caplog.text


def test_a_numbered_list_is_read_and_a_comment_is_reported(tmp_path, caplog):
    path = tmp_path / "members.txt"
    path.write_text("# Orvia\n\n#Tesk\n")
    assert [member.title for member in read_members(path)] == ["Orvia", "Tesk"]
    assert not caplog.text
    path.write_text("# Orvia\nTesk\n")
    assert [member.title for member in read_members(path)] == ["Tesk"]
    assert "'# Orvia' names no title" in caplog.text


def test_ratings_survive_a_repeated_title_and_a_quality_column(tmp_path):
    path = tmp_path / "members.csv"
    path.write_text("Title,Quality,Importance\nOrvia,,Top\nOrvia,GA,Low\n")
    [member] = read_members(path)
    assert (member.assessed_class, member.importance) == ("GA", "Top")


@pytest.mark.parametrize(
    "content",
    [
        "title,rating,priority\nOssmark,GA,High\n",
        "Article,Class,Importance\nOssmark,GA,High\n",
        # Quarry, from the tables of PageAssessments
        "page_namespace,page_title,pa_class,pa_importance\n0,Ossmark,GA,High\n14,Valleys,,\n",
        # the WP 1.0 tool
        "article\tarticle_link\timportance\timportance_updated\tquality\tquality_updated\n"
        "Ossmark\thttps://wiki.example/wiki/Ossmark\tHigh-Class\t2026-01-01\tGA-Class\t2026-01-01\n",
        # our own articles.csv, where `quality` is a score
        "title,quality,class,importance\nOssmark,3.9,GA,High\n",
    ],
)
def test_tables_as_other_tools_export_them(tmp_path, content):
    assert read(tmp_path, content) == RATED[:1]


@pytest.mark.parametrize(
    "content",
    [
        "page_title\nPort_Ellerine\n",
        "sep=,\npage_title\nPort_Ellerine\n",
        "```csv\npage_title\nPort_Ellerine\n```\n",
        '"number","title","pageid","namespace","length","touched"\n'  # PetScan
        '"1","Port_Ellerine","7","Talk","900","20260101000000"\n'
        '"2","Ports","8","Category","90","20260101000000"\n',
        "{| class=wikitable\n|-\n| [[:Port Ellerine]] || 7\n|}\n",
    ],
)
def test_exports_without_ratings(tmp_path, content):
    assert read(tmp_path, content) == [Member(0, "Port Ellerine")]


@pytest.mark.parametrize("title", ["Page, Arizona", "Article 50", "Page"])
def test_a_title_is_not_taken_for_a_header(tmp_path, title):
    assert [member.title for member in read(tmp_path, f"First\n{title}\n")] == ["First", title]


def test_what_is_ignored_is_named(tmp_path, caplog):
    read(tmp_path, "title,grade,ns,importance\nOssmark,GA,0,Urgent\nValleys,,14,\n")
    assert "ignoring the columns 'grade'" in caplog.text
    assert "namespace is not the articles': 1" in caplog.text
    assert "Urgent" in caplog.text


@pytest.mark.parametrize(
    "content", ['{"rows": [["Ossmark"]]}', '[\n {"title": "A"}]', "<table><tr>", "{|\n|Ossmark\n|}"]
)
def test_other_export_formats_are_refused(tmp_path, content):
    with pytest.raises(UsageError, match="again as CSV or TSV"):
        read(tmp_path, content)
