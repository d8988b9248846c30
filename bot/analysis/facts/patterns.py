"""Turn a sentence's clauses into facts, after ReVerb's relation pattern (Fader et al. 2011).

>>> [(e.arg1, e.relation, e.arg2) for e in extractions("Peru is bordered by Chile and Brazil.")]
[('Peru', 'is bordered by', 'Chile'), ('Peru', 'is bordered by', 'Brazil')]
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

from msgspec import Struct

from bot.analysis.data import read_list
from bot.analysis.language.chunks import Chunks, chunk, without_brackets
from bot.analysis.language.clauses import Clause, ClauseRole, clause_end, find_clauses, subjects

MAX_SENTENCE_CHARACTERS = 2000  # anything longer is a run-on list, not a sentence
MAX_FACTS_PER_SENTENCE = 40

_RELATION = re.compile(r".(?:R?i)*(?:R?j(?=[IoK]))?(?:R?[IoK]{1,2}(?=.))?")
_ARGUMENT = re.compile(r"[^n]{0,3}n(?:on)*")
_ITEM = re.compile(r"n(?:on)*")
_LIST = re.compile(r"n(?:on)*(?:,n(?:on)*)*,?An(?:on)*")
# "Chile to the south, and Ecuador and Colombia to the north"
_GROUP = re.compile(r"(n(?:(?:,|,?A)n){0,8})(In(?:An(?!I))?)")
_PARALLEL_LIST = re.compile(rf"{_GROUP.pattern}(?:(?:,|,?A){_GROUP.pattern})+")
_FRONTED = re.compile(r"[AR]?([IK][^,v]*n),?")
_APPOSITION = re.compile(r"(?=(n(?:on)*),(n(?:[Io]n)*)(?:[,;]|$))")
_HYPOTHETICAL = re.compile(r"\b(?:if|unless|whether)\b", re.IGNORECASE)
_CONTENT = frozenset("njRevgi")  # an argument has one of these kinds of chunk
_SAYING = frozenset(read_list("words/saying-verbs.txt"))


class Extraction(Struct, frozen=True, gc=False):
    arg1: str
    relation: str
    arg2: str
    context: str
    features: tuple[str, ...]  # what its confidence is estimated from


def extractions(sentence: str) -> list[Extraction]:
    if len(sentence) > MAX_SENTENCE_CHARACTERS:
        return []
    chunks = chunk(without_brackets(sentence))
    clauses = find_clauses(chunks)
    found = (each for clause in clauses for each in _from_clause(chunks, clause, clauses))
    return list(islice(chain(found, _appositions(chunks, clauses)), MAX_FACTS_PER_SENTENCE))


def _from_clause(chunks: Chunks, clause: Clause, clauses: list[Clause]) -> Iterator[Extraction]:
    kinds, verb = chunks.kinds, clause.verb
    if _HYPOTHETICAL.search(chunks.text(clause.start, clause.subject[0])):
        return
    # In "besieged and took the city", the first verb shares the object of the second.
    partner = None
    if kinds.startswith("Avn", verb + 1):
        partner = next((each for each in clauses if each.verb == verb + 2), None)
    end = clause_end(kinds, partner or clause, clauses)
    relation = _RELATION.match(kinds, verb, end)
    if relation is None:
        return
    if quotation := _quotation_before(chunks, clause):
        yield quotation
        return
    start = len(kinds) - len(kinds[relation.end() + 2 * bool(partner) :].lstrip(","))
    if _CONTENT.isdisjoint(kinds[start:end]):
        return
    arguments = _arguments(chunks, start, end)
    fronted = _fronted(chunks, clause)
    features = (
        f"role={clause.role}",
        f"{clause.role}:verb={kinds[verb]}",
        f"subject={_shape(chunks, *clause.subject)}",
        f"before subject={kinds[clause.subject[0] - 1] if clause.subject[0] else '^'}",
        f"before verb={kinds[verb - 1] if verb else '^'}",
        f"verb={chunks.tags[verb].replace('R', '')[:2]}",
        f"relation ends={kinds[relation.end() - 1]}",
        f"object starts={kinds[start]}",
        f"object chunks={min(end - start, 12) // 3}",
        f"object has comma={',' in arguments[0][1]}",
        f"object has verb={'v' in kinds[start:end]}",
        f"object ends={kinds[end - 1]}",
        f"followed by={kinds[end : end + 1] or ';'}",
        f"listed={len(arguments) > 1}",
        f"clauses={min(len(clauses), 5)}",
    )
    words = chunks.text(verb, relation.end())
    for arg1 in subjects(chunks, clause, clauses):
        for arg2, rest in arguments:
            yield Extraction(arg1, words, arg2, f"{rest} {fronted}".strip(), features)


def _arguments(chunks: Chunks, start: int, end: int) -> list[tuple[str, str]]:
    """The second argument with its context, or one such pair for each item of a list."""
    kinds = chunks.kinds
    if listed := _PARALLEL_LIST.match(kinds, start, end):
        groups = list(_GROUP.finditer(kinds, start, listed.end()))
        if len({chunks.word(group.start(2)) for group in groups}) < len(groups):
            return [
                (chunks.text(*item.span()), chunks.text(*group.span(2)))
                for group in groups
                for item in _ITEM.finditer(kinds, *group.span(1))
            ]
    if listed := _LIST.match(kinds, start, end):
        rest = chunks.text(listed.end(), end)
        if chunks.word(start - 1) in ("between", "among"):
            return [(chunks.text(start, listed.end()), rest)]
        return [(item, rest) for item in _items(chunks, start, listed.end())]
    argument = _ARGUMENT.match(kinds, start, end)
    if argument is None or kinds[start] in "HU" or kinds[argument.end() : end].startswith("v"):
        return [(chunks.text(start, end), "")]
    return [(chunks.text(*argument.span()), chunks.text(argument.end(), end))]


def _items(chunks: Chunks, start: int, end: int) -> list[str]:
    """A list's items. In 'a member of the UN and NATO', 'a member of' belongs to each."""
    first, *others = (item.span() for item in _ITEM.finditer(chunks.kinds, start, end))
    last = first[1] - 1
    shared = chunks.text(start, last) if _shape(chunks, *first) != "name" else ""
    items = [chunks.text(*first)]
    for span in others:
        alike = span[1] - span[0] == 1 and _shape(chunks, *span) == _shape(chunks, last, last + 1)
        items.append(f"{shared if alike else ''} {chunks.text(*span)}".lstrip())
    # And in "the capital and largest city of Peru", "of Peru" does.
    final = others[-1]
    one_article = chunks.word(start).startswith("the ") and chunks.tags[final[0]][0] in "JN"
    if last == start and one_article:
        items[0] = f"{items[0]} {chunks.text(final[0] + 1, final[1])}".rstrip()
    return items


def _fronted(chunks: Chunks, clause: Clause) -> str:
    """A phrase such as 'In 1821' that opens the sentence and belongs to this clause."""
    fronted = _FRONTED.fullmatch(chunks.kinds, 0, clause.subject[0])
    return chunks.text(*fronted.span(1)) if fronted else ""


def _quotation_before(chunks: Chunks, clause: Clause) -> Extraction | None:
    """'..., said X' and '..., X said'."""
    kinds, verb = chunks.kinds, clause.verb
    if chunks.word(verb) not in _SAYING:
        return None
    speech = re.fullmatch(r'(.*v.*?),"?(n(?:on)*)?', kinds[:verb])
    speaker = _ITEM.match(kinds, verb + 1)
    if speech is None or bool(speech[2]) == bool(speaker):
        return None
    if speech[2] and kinds[verb + 1 : verb + 2] not in ("", ";", ","):
        return None
    name = chunks.text(*(speaker.span() if speaker else speech.span(2)))
    return Extraction(name, chunks.word(verb), chunks.text(*speech.span(1)), "", ("quotation",))


def _appositions(chunks: Chunks, clauses: list[Clause]) -> Iterator[Extraction]:
    """'Lima, the capital of Peru, ...' and 'its capital, Lima, ...'."""
    kinds = chunks.kinds
    for match in _APPOSITION.finditer(kinds):
        first, second = match.span(1), match.span(2)
        if kinds[: first[0]].endswith("no") or _LIST.match(kinds, first[0]):
            continue
        shapes = _shape(chunks, *first), _shape(chunks, *second)
        if shapes[0] == "name" and shapes[1] in ("phrase", "noun"):
            name, description = first, second
        elif shapes[0] == "phrase" and shapes[1] == "name":
            name, description = second, first
        else:
            continue
        if "I" in kinds[slice(*name)] or any(clause.subject == second for clause in clauses):
            continue
        features = (
            f"role={ClauseRole.APPOSITION}",
            f"apposition={shapes[0]},{shapes[1]}",
            f"before apposition={kinds[first[0] - 1] if first[0] else '^'}",
        )
        arg2, context = _arguments(chunks, *description)[0]
        yield Extraction(chunks.text(*name), "is", arg2, context, features)


def _shape(chunks: Chunks, start: int, end: int) -> str:
    tags = chunks.tags[start].strip('"')
    if end - start > 5:
        return "long"
    if tags == "O":
        return "pronoun"
    if tags.endswith("C"):
        return "number"
    if tags.endswith("P") and not tags.startswith("G"):
        return "name"
    return "phrase" if tags[0] in "DG" or "Q" in tags else "noun"
