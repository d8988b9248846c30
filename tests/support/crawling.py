"""Crawling a local wiki into a store, and seeing what the store then holds."""

from bot.analysis.history.attribution import attribute
from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.analysis.text.parse import parse
from bot.common.records import Editor, Member, Revision
from bot.sync.histories import refine_histories, sync_histories
from bot.sync.pages import sync_pages
from bot.wiki.members import resolve_titles
from scripts.localwiki.importing import import_histories
from tests.support.histories import invented_edits

NOW = 1_800_000_000
BOTS = Bots(frozenset({"Tidy"}), by_convention=False)
YEAR_2020 = 1_577_836_800


def prose(label):
    """Long enough for a return to it to count as a revert."""
    return f"Version {label} of this invented article. " + "It has some settled words. " * 4 + "End"


def history(*edits, start=YEAR_2020):
    """From (name, label) pairs, an hour apart. Either may be None, for hidden."""
    return [
        (
            Revision(start + n, start + 3600 * n, name and Editor(name), None, 0),
            None if label is None else prose(label),
        )
        for n, (name, label) in enumerate(edits)
    ]


def long_history(chance, count):
    edits = invented_edits(chance, count)
    rows = history(*((name, "") for name, _ in edits))
    return [(revision, text) for (revision, _), (_, text) in zip(rows, edits, strict=True)]


def load(wiki, **histories):
    import_histories(wiki, histories.items())


def crawl(client, store, titles, now=NOW, bots=BOTS):
    """Returns the titles completed, in order, and the reasons for any that failed."""
    roster = resolve_titles(client, [Member(0, title) for title in titles])
    ids = {member.title: member.page_id for member in roster.members}
    names = {page_id: title for title, page_id in ids.items()}
    completed = []
    failed = sync_pages(client, store, roster).skipped
    in_order = [ids[title] for title in titles if title in ids] or list(names)
    failed |= sync_histories(client, store, in_order, bots, now, completed.append)
    failed |= refine_histories(client, store, dict.fromkeys(in_order, 1), client.info, bots, now)
    return [names[i] for i in completed], {names[i]: why for i, why in failed.items()}


def held(store, bots=BOTS):
    """By title: the revision list and every stored text, for the histories that are exact."""
    ids = sorted(map(int, store.histories.heads.all_stamps()))
    readers = store.histories.text_readers(ids)
    found = {}
    for page_id, head in store.histories.heads.get_many(ids).items():
        page, revisions = store.pages.get(page_id), store.histories.revisions.get(page_id)
        if head.is_complete(bots) and head.revision_id == page.revision_id:
            readers[page_id].add_current(page, revisions)
            hashes = store.histories.stored_hashes(page_id) | {revisions[-1].sha1}
            assert hashes >= {revision.sha1 for revision in select(revisions, bots).needed}
            found[page.title] = (page, revisions, {h: readers[page_id](h) for h in hashes})
    return found


def labels(texts):
    return sorted(text.split()[1] for text in texts.values())


def old_texts_sent(exchanges):
    """The label of each, once for every time that it was sent."""
    sent = (exchange.texts() for exchange in exchanges if exchange.wants_old_text)
    return sorted(label for texts in sent for label in labels(texts))


def attributions(store, wiki_info):
    found = {}
    for title, (page, revisions, stored) in held(store).items():
        done = attribute(select(revisions, BOTS), stored.__getitem__, parse(page.text, wiki_info))
        arrays = (done.step_editor, done.step_revision, done.origin, done.gaps)
        found[title] = (done.editors, [array.tolist() for array in arrays])
    return found
