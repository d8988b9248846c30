import random
from dataclasses import replace

import numpy as np
import pytest

from bot.analysis.history.attribution import attribute, undecided_words
from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.analysis.history.sketch import first_texts, next_texts
from bot.analysis.text.parse import parse
from bot.common.sections import edited_section
from tests.support.histories import WIKI, author_names, invented_edits, revisions_of


def prepared(edits):
    revisions, texts = revisions_of(edits)
    return select(revisions, Bots()), texts, parse(edits[-1][1], WIKI)


def sketched(selection, count):
    newest = {selection.steps[-1].sha1}
    return newest | {revision.sha1 for revision in first_texts(selection, newest, count)}


@pytest.mark.parametrize("seed", range(6))
def test_refining_reads_only_stored_texts_and_ends_in_the_exact_authors(seed):
    selection, texts, document = prepared(invented_edits(random.Random(seed), 150))
    exact = attribute(selection, texts.__getitem__, document)
    stored, shares = sketched(selection, 6), []
    while True:
        read = {sha1: texts[sha1] for sha1 in stored}.__getitem__
        rough = attribute(selection, read, document, stored)
        hashes = [None, *(step.sha1 for step in selection.steps)]
        assert rough.is_rough
        assert all(hashes[step] != hashes[step + 1] for step in rough.origin), "a revert wrote"
        shares.append(np.mean(rough.origin == exact.origin))
        more = next_texts(selection, stored, undecided_words(selection, read, document, stored), 8)
        if not more:
            break
        assert stored.isdisjoint(revision.sha1 for revision in more)
        stored |= {revision.sha1 for revision in more}
    assert shares[0] < 0.7 < 0.97 < shares[-1]
    whole = attribute(selection, texts.__getitem__, document, texts)
    assert not whole.is_rough
    assert whole.origin.tolist() == exact.origin.tolist()


def test_a_few_more_edits_need_no_new_sketch():
    edits = invented_edits(random.Random(0), 300)
    stored = sketched(prepared(edits[:-3])[0], 20)
    selection = prepared(edits)[0]
    assert len(first_texts(selection, stored | {selection.steps[-1].sha1}, 20)) <= 2


def test_the_section_in_a_summary_tells_two_like_edits_apart():
    rain, kings = "Rain falls heavily during most autumn weeks.", "Seven kings ruled these valleys."
    page = "Ossmark lies north.\n== Climate ==\n{}\n== History ==\n=== Kings ===\n{}".format
    edits = [("ann", page("", "")), ("bo", page("", kings)), ("cy", page(rain, kings))]
    revisions, texts = revisions_of(edits)
    summaries = ["new", "/* History */ more", "/* Climate */"]
    revisions = [
        replace(revision, section=edited_section(summary))
        for revision, summary in zip(revisions, summaries, strict=True)
    ]
    document, stored = parse(edits[-1][1], WIKI), {revisions[0].sha1, revisions[2].sha1}
    found = attribute(select(revisions, Bots()), texts.__getitem__, document, stored)
    authors = dict(zip(document.words, author_names(found), strict=True))
    assert (authors["Ossmark"], authors["Rain"], authors["ruled"]) == ("ann", "cy", "bo")


@pytest.mark.parametrize("last", ["{{Infobox}}", "#REDIRECT [[Valley]]"])
def test_a_page_without_prose_has_nothing_undecided(last):
    selection, texts, document = prepared([*invented_edits(random.Random(1), 60), ("di", last)])
    document = replace(document, words=(), word_starts=())
    stored = sketched(selection, 5)
    assert undecided_words(selection, texts.__getitem__, document, stored) == []
    assert not len(attribute(selection, texts.__getitem__, document, stored).origin)
