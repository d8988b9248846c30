from dataclasses import fields, replace
from functools import partial

import pytest

from bot.analysis.flaws.model import Flaw
from bot.analysis.text.parse import parse
from bot.analysis.text.settled import SETTLED_AFTER, settled_text
from bot.report import quoting
from bot.report.quoting import OWN_WORDS, clearance, fit_to_quote, quotations
from tests.support.reports import NOW, WIKI, article, flaw

THEN = "Lead.\n== Early history ==\nThe mill is old.<ref name=guide>http://a.example/x</ref>"
TASK = flaw(
    "The mill is old.", url="http://a.example/x", excerpts=("guide",), quoted_evidence="New mill."
)


def shown(task, then=THEN, **changes):
    scored = article(1, flaws=(task,), **{"edited": NOW - 60} | changes)
    settled = then is not None and settled_text(parse(then, WIKI))
    return fit_to_quote(scored, partial(clearance, NOW, lambda _: settled or None)).flaws[0]


def test_what_stood_a_week_ago_is_quoted_however_new_the_last_edit():
    assert shown(TASK) == TASK


def test_a_quiet_article_needs_no_earlier_text():
    assert shown(TASK, None, edited=NOW - SETTLED_AFTER) == TASK
    assert shown(TASK, None, edited=NOW - SETTLED_AFTER + 1).withheld == quoting.UNCOMPARED


@pytest.mark.parametrize(
    "new", [{"passage": "The mill is bad."}, {"url": "http://b.example"}, {"excerpts": ("liar",)}]
)
def test_one_new_string_withholds_the_sources_words_too(new):
    fitted = shown(replace(TASK, **new))
    assert (quotations(fitted), fitted.withheld) == ({}, quoting.TOO_NEW)
    assert (fitted.section, fitted.key, fitted.evidence) == (TASK.section, TASK.key, TASK.evidence)


def test_a_new_figure_leaves_our_own_sentence_too():
    task = replace(TASK, evidence="It says 5550123.", bare_evidence="It says one thing.")
    assert shown(task).evidence == task.evidence
    assert "5550123" not in repr(shown(replace(task, passage="Call 5550123.")))


def test_old_words_are_new_as_the_heading_of_a_place_to_start():
    task = flaw("", spots=((0, "paragraph 1"), (1, "paragraph 2")), excerpts=("", "Early history"))
    assert shown(task) == task
    assert shown(replace(task, excerpts=("", "mill"))).excerpts == ()


def test_a_new_heading_leaves_the_link_and_spares_the_passage():
    fitted = shown(replace(TASK, section="Lies", anchor="Lies"))
    assert fitted == replace(TASK, section="", anchor="")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"living_person": True, "edited": 1}, quoting.LIVING),
        ({"missing": {"text": "an older one is scored"}, "edited": 1}, quoting.OUTDATED),
        ({"then": ""}, quoting.TOO_NEW),
    ],
)
def test_every_text_field_that_is_not_our_own_words_is_withheld(changes, reason):
    marks = {str: "MARK", tuple[str, ...]: ("MARK",)}
    taken = [f for f in fields(Flaw) if f.name not in OWN_WORDS]
    marked = {f.name: marks[f.type] for f in taken if f.type in marks}
    assert marked.keys() >= {"section", "anchor", "passage", "url", "excerpts", "quoted_evidence"}
    # The choke point would not look inside a record, so a Flaw must have none.
    assert {f.type for f in taken} <= {*marks, int, float, bool, int | None}
    for given in (marked, {"passage": "", "quoted_evidence": "MARK"}):
        fitted = shown(replace(flaw(), **given), **changes)
        assert "MARK" not in repr(fitted)
        assert fitted.withheld == reason


def test_a_task_with_nothing_to_quote_gives_no_reason():
    assert shown(flaw(""), living_person=True).withheld == ""


def test_quotations_are_short():
    long = "word " * 100
    task = flaw(
        long, section=long, anchor=long, quoted_evidence=long, excerpts=(long,), url=long * 5
    )
    fitted = shown(task, edited=1)
    assert "word " * 49 not in repr(fitted)
    assert fitted.passage.endswith("word…")
