"""Statements about the present or the future that time has overtaken.

The analysis has no clock, so each flaw carries the year from which it is due.

>>> [(dated.year, dated.wait) for dated in _signs("The line will open in 2019.", None)]
[(2019, 1)]
>>> list(_signs("The line was to open in 2019, but opened in 2021.", None))
[]
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.analysis.flaws.article import Article, passage_flaw
from bot.analysis.flaws.conventions import retelling_sections
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.wording import without_quotations
from bot.analysis.language.dates import MONTHS
from bot.analysis.text.model import Sentence

# Years after which each is worth a look. Censuses are ten years apart, and slow to be published.
_PLAN_WAIT, _AS_OF_WAIT, _CURRENT_WAIT, _CENSUS_WAIT = 1, 6, 8, 13

_FIRST_YEAR = 1990  # what is dated earlier is history, or a quotation
_YEAR = r"(?P<year>199\d|20\d\d)(?![\ds]|[,.]\d|[-–/]\d)"
_ANY_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_PLANS = ("scheduled", "expected", "due", "set", "slated", "planned", "projected")
_MONTH = "|".join(MONTHS)
_PART_OF_YEAR = (
    rf"(?:(?:the|early|mid|late|end|beginning|start|spring|summer|autumn|fall|winter|first|second"
    rf"|third|last|half|quarter|of|{_MONTH}|\d\d?(?:st|nd|rd|th)?),?[ -]){{0,5}}"
)
# Each pattern that has a year needs these two, which are much quicker to look for.
_RECENT_YEAR = re.compile(r"199\d|20\d\d")
_CUES = (
    *_PLANS,
    " to be ",
    "plans ",
    "intends ",
    "s of ",
    "s at ",
    "will ",
    "ording to",
    "ased on",
    ")",
)
_AS_OF = re.compile(rf"\b[Aa]s (?:of|at) {_PART_OF_YEAR}{_YEAR}")
_WILL = r"(?<!\b[Tt]he )(?<!\bhis )(?<!\bher )(?<!'s )will(?! (?:of|in|to|and|was|on)\b)"
# "Is set in 1995" and "is due to the flood of 1995" are no plans.
_MEANT = (
    rf"(?:is|are) (?:\w+ly |now |also )?(?:{'|'.join(_PLANS)})"
    r"(?:(?= for | out )|(?<!set)(?= in | on )|(?<!due)(?= to )|(?= to (?:be|open|start|begin) ))"
    r"|(?:is|are)(?= to be )|(?<!\b[Tt]he )(?<!made )(?:plans|intends)(?= to )"
)
_PLANNED = re.compile(
    rf"\b(?:{_WILL}|{_MEANT})\b(?P<between>[^,;:()]{{0,80}}?)"
    rf" (?:in|on|by|for) {_PART_OF_YEAR}{_YEAR}"
)
# Then the year belongs to another verb, as in "will replace the bridge built in 1995".
_ANOTHER_CLAUSE = re.compile(
    r"\b(?:which|that|who|when|since|after|was|were|had)\b"
    r"|(?<!\bbe)(?<!been)(?<!\band)(?<!ly) (?:\w+ed|built|made|won|held|began)$"
)
_OUTCOME = re.compile(r"\b(?:but|however|although)\b.*\b(?:was|were)\b")
# What is "currently thought" or "currently known as" changes too slowly to be worth a task.
_CURRENT = re.compile(
    r"\b(?:[Cc]urrently|[Pp]resently|[Aa]t present)\b(?! (?:thought|believed|(?:un)?known|used))"
)
_SURVEY = re.compile(
    rf"\b(?:(?:[Aa]ccording to|[Bb]ased on) (?:the|an?) {_YEAR} (?:\w+ )?"
    r"(?:[Cc]ensus|estimate|survey|poll|figures|data|statistics))"
)
_BRACKETED = re.compile(
    rf"(?:\d%|\d,\d{{3}}|illion)(?: [a-z]+)? \((?:in )?{_YEAR}(?: est\.| estimate| [Cc]ensus)?\)"
)
_CENSUS = re.compile(r"\b(20\d\d) (?:[A-Z][\w.]+ ){0,2}[Cc]ensus")
_HISTORY = re.compile(r"(?i)histor|career|early|\b(?:19|20)\d\d")
_FIRST_OF_A_MONTH, _NUMBER = re.compile(r"\b1(?:st)?\b"), re.compile(r"\d")
_FIGURE = re.compile(r"\d(?:%|,\d{3}| per ?cent| [mb]illion)")
_PRESENT = re.compile(
    r"\b(?:is|are|has|have|remains?|lives?|resides?|stands?|holds?|continues?|serves?|operates?"
    r"|employs?|consists?|ranks?|makes? up|accounts? for)\b"
)
# Any other verb in the present shows by its subject or object: "she plays", "handles 3 ships".
_THIRD_PERSON = re.compile(
    r"\b(?:s?he|it|[Cc]urrently|presently) [a-z]+s\b"
    r"|[a-z] [a-z]{3,}s (?:an?|the|about|over|\d[\d,.]*) "
)
_REGULAR_PAST = re.compile(r"\b[a-z]{2,}ed\b")
# Figures that change from year to year, unlike a height or an area.
_CHANGING = re.compile(
    r"\b(?:[Uu]nemployment|[Ii]nflation|GDP|[Ll]iteracy|[Pp]opulation|employs)"
    r"(?: rate| of [A-Z]\w+)?(?: is| stands at| of)?"
    r"(?: about| around| approximately| over)? \$?\d"
)
_PAST = re.compile(r"\b(?:was|were|had|would|became)\b")
_REPORTED = re.compile(r"\b(?:said|stated|announced|predicted|reported|claimed|wrote|revealed)\b")


@dataclass(frozen=True, slots=True)
class _Sign:
    year: int
    wait: int
    evidence: str
    confidence: float
    past: bool = False  # it is told in the past tense


_Found = list[tuple[_Sign, Sentence]]


def outdated_flaws(article: Article) -> Iterator[Flaw]:
    """For each paragraph, the statement that has been due the longest."""
    if not article.wiki.is_english:
        return
    fiction = article.self_sourced | retelling_sections(article)
    last_census = 0
    for _, paragraph in article.paragraphs:
        if paragraph[0].in_quote or paragraph[0].section in fiction:
            continue
        found = [
            (sign, sentence)
            for sentence in paragraph
            if _may_be_dated(sentence.text)
            for sign in _signs(without_quotations(sentence.text), _cited_year(article, sentence))
        ]
        if any(sign.wait == _CENSUS_WAIT for sign, _ in found):
            last_census = last_census or _latest(_CENSUS, [article.document.wikitext])
        found = _not_history(article, paragraph, found, last_census) if found else []
        if found:
            sign, sentence = min(found, key=lambda pair: pair[0].year + pair[0].wait)
            flaw = passage_flaw(article, "outdated", sentence, sign.confidence, sign.evidence)
            yield replace(flaw, due=sign.year + sign.wait)


def _may_be_dated(text: str) -> bool:
    if "urrently" in text or "resently" in text or "t present" in text:
        return True
    if _RECENT_YEAR.search(text):
        return any(map(text.__contains__, _CUES))
    return bool(_FIGURE.search(text) and _CHANGING.search(text))


def _cited_year(article: Article, sentence: Sentence) -> int | None:
    """The year of a sentence's newest source, if each of its own sources has one."""
    years = [article.document.citations[number].year or 0 for number in sentence.citations]
    return max(years) if sentence.own_reference and years and all(years) else None


def _not_history(
    article: Article, paragraph: Sequence[Sentence], found: _Found, last_census: int
) -> _Found:
    """History is what a later year or census follows, or is told as past under such a heading."""
    last_year = _latest(_ANY_YEAR, [sentence.text for sentence in paragraph])
    headings = (article.document.sections[n].title for n in article.outline[paragraph[0].section])
    historical = any(map(_HISTORY.search, headings))

    def stands(sign: _Sign) -> bool:
        later = max(last_year, last_census if sign.wait == _CENSUS_WAIT else 0)
        return sign.wait == _PLAN_WAIT or not (later > sign.year or (sign.past and historical))

    return [(sign, sentence) for sign, sentence in found if stands(sign)]


def _latest(pattern: re.Pattern[str], texts: Sequence[str]) -> int:
    """The last year that the pattern finds, or 1 if there is none."""
    return max((int(year) for text in texts for year in pattern.findall(text)), default=1)


def _signs(text: str, cited: int | None) -> Iterator[_Sign]:
    """What dates a sentence. `cited` is the year of its sources."""
    if (match := _PLANNED.search(text)) and not _ANOTHER_CLAUSE.search(match["between"]):
        if not _is_a_past_plan(match):
            evidence = f"It speaks of {match['year']} as the future."
            yield _Sign(int(match["year"]), _PLAN_WAIT, evidence, 0.9)
    elif match := _AS_OF.search(text):
        present = _is_present(text)
        year, rest = int(match["year"]), text.replace(match[0], "")
        wait = _CENSUS_WAIT if "ensus" in text else _AS_OF_WAIT
        # "As of 1 May 2005, it is banned" gives the day on which a change took effect.
        takes_effect = _FIRST_OF_A_MONTH.search(match[0]) and not _NUMBER.search(rest)
        if (present and not takes_effect) or (_PAST.search(rest) and _FIGURE.search(rest)):
            yield _Sign(year, wait, f"It describes things as of {year}.", 0.7, not present)
    elif (match := _SURVEY.search(text) or _BRACKETED.search(text)) and _is_asserted(text):
        if not _FIGURE.search(text):
            return
        evidence = f"It gives a figure of {match['year']} as the present one."
        yield _Sign(int(match["year"]), _CENSUS_WAIT, evidence, 0.7)
    elif cited and cited >= _FIRST_YEAR and _is_asserted(text):
        if _CURRENT.search(text):
            evidence = f"It says how things are now, on a source of {cited}."
            yield _Sign(cited, _CURRENT_WAIT, evidence, 0.6)
        elif _CHANGING.search(text) and not _ANY_YEAR.search(text):
            evidence = f"It gives a figure as the present one, on a source of {cited}."
            yield _Sign(cited, _CENSUS_WAIT, evidence, 0.6)


def _is_a_past_plan(plan: re.Match[str]) -> bool:
    """Whether the sentence tells what came of it, or that someone once "revealed plans"."""
    text = plan.string
    told_as_past = _PAST.search(text) or _REGULAR_PAST.search(text, 0, plan.start())
    return bool(_OUTCOME.search(text, plan.end()) or (plan[0].startswith("plans") and told_as_past))


def _is_present(text: str) -> bool:
    other_verb = _THIRD_PERSON.search(text) and not _REGULAR_PAST.search(text)
    return bool(_PRESENT.search(text) or other_verb) and not _PAST.search(text)


def _is_asserted(text: str) -> bool:
    """Whether it speaks of the present in the article's own voice."""
    return _is_present(text) and not _REPORTED.search(text)
