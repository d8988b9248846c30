"""Invented articles of any size."""

from dataclasses import replace

from benchmarks.labelled_articles import read_signals
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("en")
OTHER_LANGUAGE = WikiInfo("bxr", "bxr")
STUB = "'''Orla''' is a [[village]] in [[Vesk]]."
_SENTENCE = "The [[mill {n}]] was rebuilt after the flood, which had carried off its wheel. "


def article(sections, cited=True):
    """A lead, then sections of three paragraphs and a picture."""

    def paragraph(number):
        source = f"<ref>{{{{cite book|last=Tam|title=Book {number}|publisher=P|page=1}}}}</ref>"
        return "".join(
            _SENTENCE.format(n=number + k % 3) + source * (cited and k % 2) for k in range(8)
        )

    lead = STUB + " " + _SENTENCE.format(n=0) * (2 * sections if cited else 1)
    body = [
        f"== Part {n} ==\n"
        + f"[[File:View {n}.jpg|thumb|alt=A view|A view]]\n" * cited
        + "\n\n".join(paragraph(10 * n + 3 * k) for k in range(3))
        for n in range(sections)
    ]
    return "\n".join([lead, *body, "== References ==\n{{reflist}}" * cited])


def signals(wikitext, wiki=ENGLISH, title="Orla", **known):
    return replace(read_signals(title, parse(wikitext, wiki), wiki, None), **known)


def copies(one, count, prefix="Copy", **changes):
    """Of an article's signals, each under a title of its own."""
    return [replace(one, title=f"{prefix} {number}", **changes) for number in range(count)]
