"""Find each verb's subject, and where its clause ends.

>>> from bot.analysis.language.chunks import chunk
>>> [str(each.role) for each in find_clauses(chunk("Peru, which is dry, exports the ore."))]
['relative', 'main']
"""

import re
from enum import StrEnum
from operator import attrgetter

from msgspec import Struct

from bot.analysis.data import read_list
from bot.analysis.language.chunks import Chunks

_PHRASE = r"n(?:(?:[IoA]|[eg]I?|iI?)n)*"
_PHRASE_OR_LIST = re.compile(rf"(?:n(?:on)?(?:,n(?:on)?)+,?A)?{_PHRASE}$")
_PHRASE_AFTER_VERB = re.compile(r"n(?:[Io]n)*$")
_ANTECEDENT = re.compile(r"(n(?:on)*)\"?,?\"?[Io]?$")
_FIRST_PHRASE = re.compile(rf"(?:^|[,;HU]|(?<=n)(?=n))[AR\"]*({_PHRASE})")
_OPENER = re.compile(r"[,;\"]*[AR]*[UKH]?[,\"]*$")
_FINITE, _PARTICIPLE = re.compile("v"), re.compile(r"[eg](?<![^n,].)")
_AFTER_AND = re.compile(r"A(?:In,?)?$")
_NEW_CLAUSE, _PAUSE = re.compile(r"[UKH;]|,A"), re.compile(r"[,;HUK]")
_VERB = attrgetter("verb")
_COPULAS = ("is", "was")
_DEFINING = frozenset(read_list("words/defining-participles.txt"))
_LOOK_BACK = 16  # chunks; no subject is longer, and it bounds the work for each verb


class ClauseRole(StrEnum):
    MAIN = "main"
    COORDINATED = "coordinated"
    RELATIVE = "relative"
    SUBORDINATE = "subordinate"
    REPORTED = "reported"
    PARTICIPLE = "participle"
    APPOSITION = "apposition"


class Clause(Struct, frozen=True, gc=False):
    role: ClauseRole
    start: int  # its first chunk, with the conjunction or comma that opens it
    subject: tuple[int, int]
    verb: int


def find_clauses(chunks: Chunks) -> list[Clause]:
    """The clauses that have a subject, in the order of their verbs."""
    kinds = chunks.kinds
    finite: list[Clause] = []
    for verb in _FINITE.finditer(kinds):
        if clause := _finite_clause(kinds, verb.start(), finite):
            finite.append(clause)
    participles = [
        _participle_clause(kinds, m.start(), finite) for m in _PARTICIPLE.finditer(kinds)
    ]
    return sorted([*finite, *filter(None, participles)], key=_VERB)


def _finite_clause(kinds: str, verb: int, earlier: list[Clause]) -> Clause | None:
    before = kinds[:verb].rstrip('R"')
    mains = [clause for clause in earlier if clause.role is not ClauseRole.RELATIVE]
    if before.endswith(("W", "H")):
        antecedent = _ANTECEDENT.search(before[:-1], max(0, verb - _LOOK_BACK))
        return antecedent and Clause(
            ClauseRole.RELATIVE, antecedent.end(1), antecedent.span(1), verb
        )
    if earlier and _AFTER_AND.search(before):
        shared = mains[-1] if mains and before.endswith(",A") else earlier[-1]
        return Clause(
            ClauseRole.COORDINATED,
            len(before[: before.rfind("A")].rstrip(",")),
            shared.subject,
            verb,
        )
    if before.endswith("n") and (mains or not earlier or _opens_clause(before, earlier[-1])):
        return _clause_with_own_subject(before, verb, earlier)
    # Something stands between the subject and its verb: "Lima, the capital, lies ...".
    stop = before.rfind(";")
    last = mains[-1] if mains and mains[-1].verb > stop else None
    waiting = _FIRST_PHRASE.search(before, last.verb if last else max(stop, 0))
    if waiting and not (last and waiting[0].startswith(",") and last.role is ClauseRole.MAIN):
        start = len(before.rstrip(",")) if earlier else waiting.start()
        return Clause(
            ClauseRole.MAIN, min(start, waiting.start()) if last else start, waiting.span(1), verb
        )
    return last and Clause(ClauseRole.COORDINATED, len(before.rstrip(",")), last.subject, verb)


def _opens_clause(before: str, previous: Clause) -> bool:
    return bool(_NEW_CLAUSE.search(before, previous.verb))


def _clause_with_own_subject(before: str, verb: int, earlier: list[Clause]) -> Clause | None:
    floor = max(verb - _LOOK_BACK, earlier[-1].verb if earlier else 0)
    runs_on = bool(earlier) and not _PAUSE.search(before, floor)
    subject = (_PHRASE_AFTER_VERB if runs_on else _PHRASE_OR_LIST).search(before, floor)
    if subject and "," in subject[0] and (earlier or before[: subject.start()].endswith("I")):
        subject = _PHRASE_AFTER_VERB.search(before, floor)
    if subject is None:
        return None
    lead_in = before[: subject.start()]
    opener = _OPENER.search(lead_in, max(0, len(lead_in) - _LOOK_BACK))
    start = opener.start() if opener else subject.start()
    marks = lead_in[start:]
    if "H" in marks or (earlier and start == earlier[-1].verb + 1 and "A" not in marks):
        role = ClauseRole.REPORTED
    elif "U" in marks or "K" in marks:
        role = ClauseRole.SUBORDINATE
    elif lead_in.endswith("W") or (earlier and not marks and lead_in.endswith("n")):
        role, start = ClauseRole.SUBORDINATE, len(lead_in.rstrip("WIo,"))
    else:
        role = ClauseRole.MAIN
    return Clause(role, start, subject.span(), verb)


def _participle_clause(kinds: str, verb: int, finite: list[Clause]) -> Clause | None:
    mains = [clause for clause in finite if clause.role is ClauseRole.MAIN]
    antecedent = _ANTECEDENT.search(kinds[:verb], max(0, verb - _LOOK_BACK))
    start = len(kinds[:verb].rstrip(","))
    if mains and (verb == 0 or kinds[verb - 1 : verb + 1] == ",g"):
        nearest = next((clause for clause in mains[::-1] if clause.verb < verb), mains[0])
        return Clause(ClauseRole.PARTICIPLE, start, nearest.subject, verb)
    return antecedent and Clause(ClauseRole.PARTICIPLE, start, antecedent.span(1), verb)


def subjects(chunks: Chunks, clause: Clause, clauses: list[Clause]) -> list[str]:
    """The words for a clause's first argument: one phrase, or two that name the same thing."""
    kinds, (start, end) = chunks.kinds, clause.subject
    main = clauses[0]
    modifies = clause.role in (ClauseRole.RELATIVE, ClauseRole.PARTICIPLE, ClauseRole.COORDINATED)
    if modifies and main.verb < start and chunks.text(*main.subject).lower() != "there":
        # "X is a film directed by Y" speaks of X, and so does "X is in Asia, bordering Y".
        between = kinds[main.verb + 1 : end]
        is_predicate = chunks.word(main.verb) in _COPULAS and between == "n"
        is_about_it = chunks.word(clause.verb) in _DEFINING and re.fullmatch(r"[nIo,]+", between)
        if is_predicate or is_about_it:
            start, end = main.subject
    if (
        kinds[start:end] == "nAn"
        and chunks.word(clause.verb) in _COPULAS
        and "P" not in chunks.tags[end - 1]
    ):
        return [chunks.text(start, start + 1), chunks.text(end - 1, end)]
    return [chunks.text(start, end)]


def clause_end(kinds: str, clause: Clause, clauses: list[Clause]) -> int:
    """The chunk after the last one that belongs to a clause."""
    stop = kinds.find(";", clause.verb)
    end = len(kinds) if stop < 0 else stop
    reporting = False
    for later in clauses:
        if not clause.verb < later.verb < end:
            continue
        if later.role is ClauseRole.REPORTED and "," not in kinds[clause.verb : later.start]:
            reporting = True
        elif later.start <= clause.verb:  # this clause stands inside the later one's subject
            end = later.verb if later.subject[0] < clause.verb else later.subject[0]
        elif kinds[later.start] == "," or (
            later.role in (ClauseRole.MAIN, ClauseRole.COORDINATED) and not reporting
        ):
            end = min(end, later.start)
    return len(kinds[:end].rstrip(",A"))
