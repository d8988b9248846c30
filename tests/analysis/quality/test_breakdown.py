import random
import re
from dataclasses import replace

import pytest

from bot.analysis.quality.grading import grade
from bot.analysis.quality.model import LEVELS, NO_UPKEEP, PageKind, Signals, Structure, Upkeep
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, copies, signals
from tests.support.graded import project

FIELDS = {
    "of prose": "prose_words",
    "in the lead": "lead_words",
    "heading": "sections",
    "image": "images",
    "link": "links",
    "source": "sources",
    "footnote": "footnotes",
}


def graded(one, others=(), wiki=ENGLISH):
    return grade([one, *others], wiki)[0][0]


def random_article(chance):
    words = int(10 ** chance.uniform(1.3, 4))
    counts = [int(words / each * chance.random()) for each in (5, 200, 400, 15, 30, 50)]
    uncited = int(words * chance.choice([0, 0.05, 0.3, 1]))
    tags, banners = chance.choice([0, 1, 20]), chance.choice([(), (), ("POV", "")])
    upkeep = Upkeep(words, uncited, min(uncited, 90), 40, uncited // 90, tags, banners)
    return Signals("Orla", Structure(PageKind.ARTICLE, words, words, *counts), upkeep)


def test_the_parts_add_up_to_the_score():
    articles, anchors = project(history=0.6, editors=1, support=0.6)
    for found in grade(articles, ENGLISH, anchors)[0]:
        account = found.why()
        total = account.peers_score + sum(part.points for part in account.parts)
        assert total == pytest.approx(found.quality, abs=2e-6)


def test_a_stub_is_told_what_it_lacks_most():
    account = graded(signals(STUB)).why()
    assert account.peers == "English Wikipedia's typical Start-level article"
    assert account.next_class == "Start"
    assert len(account.holding_back) == 3
    assert re.fullmatch(r"6 words of prose, against about \d00", account.holding_back[0])


def test_peers_are_the_projects_own_where_it_has_enough():
    uncited, cited = signals(article(6, cited=False)), signals(article(3))
    assert [graded(one).estimate.predicted_class for one in (uncited, cited)] == ["C", "B"]
    account = graded(uncited, copies(cited, 10)).why()
    assert account.peers == "the project's typical B-level article"
    assert "100% of the body is uncited (18 paragraphs), against none" in account.holding_back
    assert account.needs[0] == "citations in 18 paragraphs"


def test_what_bars_the_next_class_is_named_first():
    one = signals(article(3))
    upkeep = replace(one.upkeep, uncited_words=one.upkeep.body_words // 2, inline_tags=14)
    account = graded(replace(one, upkeep=upkeep)).why()
    assert account.parts[0].name != "Uncited text"
    assert account.holding_back[0].startswith("50% of the body is uncited")


def test_nobody_is_told_to_pad_an_article_that_has_enough_of_everything():
    one = signals(article(14))
    full = replace(one.structure, finish=-0.4)
    huge = replace(full, prose_words=12_000, images=20, links=500, footnotes=600, finish=0.8)
    account = graded(replace(one, structure=full), copies(one, 10, structure=huge)).why()
    assert account.peers == "the project's typical FA-level article"
    assert not re.search(r"\d+ (more )?(words|images|links|footnotes)", " ".join(account.needs))
    assert not any("words of prose" in figures for figures in account.holding_back)


def test_a_small_edit_to_a_peer_changes_no_figure():
    stub, peer = signals(STUB), signals(article(2, cited=False))
    longer = replace(peer.structure, prose_words=peer.structure.prose_words + 5)
    before, after = (
        graded(stub, copies(peer, 11, structure=structure)).why()
        for structure in (peer.structure, longer)
    )
    assert before.peers.startswith("the project's")
    assert before == after


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
@pytest.mark.parametrize("seed", range(60))
def test_doing_what_is_needed_reaches_the_next_class(seed, wiki):
    one = random_article(random.Random(seed))
    account = graded(one, wiki=wiki).why()
    if account.next_class is None:
        assert account.needs == ()
        return
    structure, upkeep = one.structure, one.upkeep
    for need in account.needs:
        if more := re.search(r"([\d,]+) more", need):
            field = next(field for words, field in FIELDS.items() if words in need)
            count = getattr(structure, field) + int(more[1].replace(",", ""))
            structure = replace(structure, **{field: count})
        elif need.startswith("citations"):
            upkeep = replace(upkeep, uncited_words=0, most_uncited_words=0)
        elif "banner" in need:
            upkeep = replace(upkeep, banners=NO_UPKEEP.banners)
        elif "inline" in need:
            upkeep = replace(upkeep, inline_tags=0)
        else:
            structure = replace(structure, finish=1.0)
    after = graded(replace(one, structure=structure, upkeep=upkeep), wiki=wiki).estimate
    assert LEVELS[after.predicted_class] >= LEVELS[account.next_class], account.needs
