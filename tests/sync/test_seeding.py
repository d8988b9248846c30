import pytest

from bot.common.budget import Budget
from bot.sync.deletions import follow_deletions
from bot.sync.exports import copying, seeding
from tests.support.crawling import BOTS, held, history, labels, load, prose

TITLES = list("ABCD")


@pytest.fixture
def export(wiki, tmp_path):
    load(wiki, **dict.fromkeys(TITLES, history(("Ann", "a"), ("Bob", "b"), ("Cy", "c"))))

    def write(name):
        (tmp_path / name).write_text(wiki.maintenance("dumpBackup", "--full", "--quiet"))
        return tmp_path / name

    return write


@pytest.fixture
def seed(wiki, store):
    def run(path, titles=TITLES, stop=None):
        seeding.seed_from_exports(store, [path], map(wiki.page_id, titles), BOTS, stop or Budget())
        return {title: labels(texts) for title, (_, _, texts) in held(store).items()}

    return run


@pytest.fixture
def on_each_page(monkeypatch):
    def watch(act):
        read = copying.read_pages

        def watched(*args):
            for page in read(*args):
                act(page.title)
                yield page

        monkeypatch.setattr(copying, "read_pages", watched)

    return watch


def test_a_resumed_seeding_keeps_what_was_whole(export, seed, on_each_page):
    path, stop = export("wiki.xml"), Budget()
    on_each_page(lambda title: title == "C" and stop.stop())
    assert set() < seed(path, stop=stop).keys() < set(TITLES)
    assert seed(path) == {title: list("abc") for title in TITLES}


@pytest.mark.parametrize("order", [1, -1])
def test_two_editions_give_the_newer_history(wiki, export, seed, order):
    older = export("older.xml")
    wiki.edit("A", prose("d"))
    first, second = [older, export("newer.xml")][::order]
    seed(first, ["A"])
    assert seed(second, ["A"]) == {"A": list("abcd")}


@pytest.mark.parametrize(("name", "last_read"), [("wiki-p1p99.xml", "C"), ("wiki.xml", "D")])
def test_a_file_named_for_its_ids_is_read_only_as_far_as_needed(
    export, seed, on_each_page, name, last_read
):
    read = []
    on_each_page(read.append)
    assert list(seed(export(name), ["B"])) == ["B"]
    assert read[-1] == last_read


def test_a_file_is_opened_again_only_for_enough_new_members(export, seed, monkeypatch):
    path = export("wiki.xml")
    monkeypatch.setattr(seeding, "BYTES_WORTH_AN_ARTICLE", path.stat().st_size * 0.6)
    assert [list(seed(path, TITLES[:count])) for count in (1, 2, 3)] == [["A"], ["A"], list("ABC")]


def test_text_hidden_since_the_export_leaves_and_does_not_return(
    wiki, anonymous, store, export, seed
):
    path, copy = export("wiki.xml"), export("copy.xml")
    wiki.hide("A", wiki.revisions("A")[1]["revid"], "content|user")
    wiki.sql("UPDATE logging SET log_timestamp = strftime('%Y%m%d%H%M%S', 'now', '-9 days')")
    seed(path)
    follow_deletions(anonymous, store)
    seed(copy)
    page_id = wiki.page_id("A")
    revisions = store.histories.revisions.get(page_id)
    assert [r.editor and r.editor.name for r in revisions] == ["Ann", None, "Cy"]
    assert store.histories.stored_hashes(page_id) == {revisions[0].sha1}
