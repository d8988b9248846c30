"""A sentence as a row of phrases, one character each.

    n noun phrase   v finite verb   e participle   g gerund   i infinitive   j adjective
    o of            I other preposition

The other characters are the tags of single tokens, as in `bot.analysis.language.tagging`.

>>> chunk("The capital of Peru lies on the coast.").kinds
'nonvIn;'
"""

import re
from itertools import accumulate

from msgspec import Struct

from bot.analysis.language.dates import MONTHS
from bot.analysis.language.tagging import TOKEN, tag

_NOMINAL = r'(?:R?J(?:[,A]R?J)?|[NSPC]|"(?=[NSPCJ])){0,12}[NSPC]"?'
_CHUNK = re.compile(
    rf'(?P<n>"?(?:R(?=C))?D{{0,2}}G?{_NOMINAL}(?:Q{_NOMINAL}){{0,3}}|O|DR?J|D(?=[YVMEIB])|^J(?=I))'
    r"|(?P<v>R{0,2}(?:[MY](?:R{0,3}Y){0,3}(?:R{0,3}[EXBV])?|[VB]))"
    r"|(?P<e>R{0,2}E)|(?P<g>R{0,2}X)|(?P<i>TR?(?:Y{1,2}(?:R?E)?|B))|(?P<j>R{0,2}J)|."
)
_BRACKETS = re.compile(r"\s?(?:\([^()]*\)|\[[^\[\]]*\])")
_DATE_COMMA = re.compile(r",(?<=PC,)(?=C)")
_MAIN_VERB_AHEAD = re.compile(r"[^vWHUA;,]*v|[^vWHU;]*,v")
_RELATIVE_CLAUSE = re.compile(r",W[^,]*")
_CLAUSE_BREAK = re.compile(r"[,;WHUK]|A(?=n(?:on)*$)")
_OPENED_BY_SUBJECT = re.compile(r"[UKH]n(?:on)*$")
_PAST_AHEAD = re.compile(r"[Io]n(?:[Io]n)*e(?!I)|[^vWHU;]*[^,],e")


class Chunks(Struct, frozen=True, gc=False):
    sentence: str
    kinds: str
    tags: list[str]  # of each chunk's tokens
    spans: list[tuple[int, int]]

    def text(self, start: int, end: int) -> str:
        """The words of chunks `start` to `end`, not including `end`."""
        return self.sentence[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def word(self, index: int) -> str:
        start, end = self.spans[index]
        return self.sentence[start:end].lower()


def without_brackets(sentence: str) -> str:
    """A sentence without its asides, which would hide its grammar."""
    if "(" not in sentence and "[" not in sentence:
        return sentence
    return _BRACKETS.sub("", _BRACKETS.sub("", sentence))


def chunk(sentence: str) -> Chunks:
    parts = TOKEN.split(sentence)  # the space before a token, the token, and so on
    words, edges = parts[1::2], list(accumulate(map(len, parts)))
    codes = _DATE_COMMA.sub(lambda m: "C" if _is_date(words, m.start()) else ",", tag(words))
    kinds, tags, spans = [], [], []
    for match in _CHUNK.finditer(codes):
        start, end = match.span()
        own = codes[start:end]
        kind = match.lastgroup or own
        if kind in "IT":
            kind = "o" if words[start] == "of" else "I"
        elif kind == "v" and words[start].lower() in ("being", "having"):
            kind = "g"
        kinds.append(kind)
        tags.append(own)
        spans.append((edges[2 * start], edges[2 * end - 1]))
    chunks = Chunks(sentence, "".join(kinds), tags, spans)
    return Chunks(sentence, _settle_past_forms(chunks), tags, spans)


def _is_date(words: list[str], comma: int) -> bool:
    return words[comma - 2] in MONTHS and len(words[comma - 1]) <= 2


def _settle_past_forms(chunks: Chunks) -> str:
    """Tell 'the army defeated X' from 'the army defeated at X withdrew'."""
    kinds = chunks.kinds
    index = kinds.find("e", 1)
    while index > 0:
        if _is_finite(chunks, kinds, index):
            kinds = kinds[:index] + "v" + kinds[index + 1 :]
        index = kinds.find("e", index + 1)
    return kinds


def _is_finite(chunks: Chunks, kinds: str, index: int) -> bool:
    before, after = kinds[:index], kinds[index + 1 :]
    if before[-1] in "WH" or chunks.tags[index - 1] == "O":
        return True
    if before[-1] == "A" or before.endswith(("AIn", "AIn,")):
        return "v" in before
    if before[-1] not in "n,":
        return False
    if after[:1] == "I" and chunks.word(index + 1) == "by":
        return False
    takes_object = after[:1] in ("n", "H") and not chunks.word(index).endswith(
        ("called", "named", "titled", "dubbed")
    )
    if before[-1] == ",":
        main = _RELATIVE_CLAUSE.sub("", before)
        if "v" in main:
            return takes_object
        return before.count(",") > 1 and not _MAIN_VERB_AHEAD.match(after)
    clause = _CLAUSE_BREAK.split(before)[-1]
    if "v" in clause:
        return takes_object or ("W" in before and before.count("v") == 1 and "v" not in after)
    if takes_object or _OPENED_BY_SUBJECT.search(before):
        return True
    if "v" in before and before.endswith(",n"):
        return False
    return not (_MAIN_VERB_AHEAD.match(after) or _PAST_AHEAD.match(after))
