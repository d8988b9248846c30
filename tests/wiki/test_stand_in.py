"""The stand-in for PageAssessments, against replies recorded from the real extension."""

import json
import os
from pathlib import Path

import pytest

RECORDED = Path(os.environ.get("WPQ_DATA", "absent"), "api", "pageassessments.json")
TALK_PAGES = {
    "Peru": "Countries|FA|Top;Countries/Flags task force|FA|Mid;Peru|FA|Top;"
    "Project-independent assessment|FA|",
    "Chad": "Countries|B|High;Project-independent assessment|B|",
    "Côte d'Ivoire": "Countries||",
    "Ivory Coast": "Countries|Redirect|NA",
    "Category:Countries": "Countries|Category|NA",
    "List of flags": "Countries/Flags task force|FL|Low",
}
OWN_TO_EACH_WIKI = {"pageid", "lastrevid", "touched", "length", "wppcontinue"}


def shape(value):
    if isinstance(value, dict):
        return {k: type(v) if k in OWN_TO_EACH_WIKI else shape(v) for k, v in value.items()}
    return list(map(shape, value)) if isinstance(value, list) else value


@pytest.mark.skipif(not RECORDED.exists(), reason="set WPQ_DATA to the evaluation data's folder")
def test_the_stand_in_answers_as_the_extension_did(wiki):
    for title, ratings in TALK_PAGES.items():
        wiki.edit(title, "#REDIRECT [[Chad]]" if title == "Ivory Coast" else "Text.")
        talk = title.replace(":", " talk:") if ":" in title else f"Talk:{title}"
        wiki.edit(talk, "".join(f"{{{{#assessment:{one}}}}}" for one in ratings.split(";")))
    cases = json.loads(RECORDED.read_text("utf-8"))
    used = [case for case in cases if {"list", "generator"} & case["request"].keys()]
    assert len(used) >= 9
    position = {}
    for case in used:
        reply = wiki.api("127.0.0.1", **case["request"] | position)
        position = reply.get("continue", {})
        assert shape(reply) == shape(case["response"]), case["case"]

    # The extension orders a page's projects by their ids, so only the whole answer is compared.
    recorded = [case for case in cases if case["request"].get("prop") == "pageassessments"]
    replies = []
    for _ in recorded:
        replies.append(wiki.api("127.0.0.1", **recorded[0]["request"] | position))
        position = replies[-1].get("continue", {})
    assert (ratings_in(replies), position) == (ratings_in(c["response"] for c in recorded), {})


def ratings_in(replies):
    pages = (page for reply in replies for page in reply["query"]["pages"])
    return {
        (page["title"], project): rating
        for page in pages
        for project, rating in page.get("pageassessments", {}).items()
    }
