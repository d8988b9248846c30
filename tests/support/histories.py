"""Histories told as (editor, text) pairs."""

import hashlib

from bot.analysis.history.editors import Bots
from bot.analysis.history.model import NOBODY
from bot.analysis.history.suspects import attribute_history
from bot.analysis.text.parse import parse
from bot.common.records import Editor, Revision, WikiInfo

WIKI = WikiInfo("test")


def revisions_of(edits):
    """An editor or a text that is None is hidden. Revision ids count from 1."""
    revisions, texts = [], {}
    for number, (name, text) in enumerate(edits, 1):
        data = (text or "").encode()
        sha1 = None if text is None else hashlib.sha1(data).hexdigest()
        editor = Editor(name) if isinstance(name, str) else name
        revisions.append(Revision(number, 1000 + number, editor, sha1, len(data)))
        texts[sha1] = text
    return revisions, texts


def attributed(*edits):
    revisions, texts = revisions_of(edits)
    document = parse(edits[-1][1], WIKI)
    return document, attribute_history(revisions, Bots(), len(edits), texts.__getitem__, document)


def author_names(attribution):
    return [None if a == NOBODY else attribution.editors[a].name for a in attribution.authors]


def written_by(*edits):
    """Each author's words in reading order, joined by spaces."""
    document, attribution = attributed(*edits)
    words = {}
    for word, name in zip(document.words, author_names(attribution), strict=True):
        words.setdefault(name, []).append(word)
    return {name: " ".join(own) for name, own in words.items()}


def steps_with(attribution, word):
    steps = set(range(attribution.origin[word], len(attribution.step_editor)))
    for gap_word, start, end in attribution.gaps:
        if gap_word == word:
            steps -= set(range(start, end))
    return steps


def reviewers_of(word, *edits):
    document, attribution = attributed(*edits)
    editors = attribution.step_editor[list(steps_with(attribution, document.words.index(word)))]
    return {attribution.editors[editor].name for editor in editors if editor != NOBODY}


def invented_edits(chance, count):
    """Editors who add, drop and revert sentences of invented words."""
    sentences, edits = [], []
    for number in range(count):
        if number > 5 and chance.random() < 0.1:
            sentences = edits[-2][1].splitlines()
        elif len(sentences) > 5 and chance.random() < 0.3:
            del sentences[chance.randrange(len(sentences))]
        else:
            words = (
                "".join(chance.choices("bdeiklmnoru", k=7)) for _ in range(chance.randint(4, 20))
            )
            sentences.insert(chance.randint(0, len(sentences)), " ".join(words).capitalize() + ".")
        edits.append((f"Editor {number % 37}", "\n".join(sentences)))
    return edits
