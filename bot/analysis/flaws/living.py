"""Whether an article is about a living person, whose biography needs extra care."""

import re

from bot.analysis.flaws.article import Article
from bot.analysis.flaws.tags import cleanup_tag

_LIVING_CATEGORY = re.compile(
    "(?:Possibly l|L)iving people|Ныне живущие|Personas vivas|Pessoas vivas|Persone viventi"
    "|Levende personer|Levande personer|Žijící lidé|Élő személyek|Yaşayan insanlar|存命人物"
    "|在世人物|살아있는 사람|أشخاص على قيد الحياة|افراد زنده"
)
_RECENT_YEAR = r"(?:19[1-9]\d|20\d\d)"
_BORN = re.compile(rf"(?:19[1-9]|20\d)\ds? births|(?:Geboren|Naissance en)\D* {_RECENT_YEAR}")
_DIED = re.compile(r"\bdeaths\b|^(?:Year of death|Gestorben|Décès)")
_NAME_AND_BRACKETS = re.compile(r"([^(—–]{2,60})\(([^)]*)")
_YEAR, _DAY = re.compile(r"\d{4}"), re.compile(r"(?<!\d)\d\d?(?!\d)")
_OPENING_LENGTH = 200
_AGE_TEMPLATES = {"Birth date and age", "Birth year and age", "Birth-date and age", "Bda"}


def is_living_person(article: Article) -> bool:
    """Errs towards yes, since the answer decides whether a report may quote the article."""
    document = article.document
    if any(map(_LIVING_CATEGORY.match, document.categories)):
        return True
    if any(map(_DIED.search, document.categories)):
        return False
    names = {template.name for template in document.templates}
    if names & _AGE_TEMPLATES or any((cleanup_tag(n) or "").startswith("BLP") for n in names):
        return True
    if any(map(_BORN.match, document.categories)):
        return True
    opening = " ".join(sentence.text for sentence in document.sentences[:3])[:_OPENING_LENGTH]
    return ("born " in opening or not article.wiki.is_english) and _opens_with_a_birth(opening)


def _opens_with_a_birth(opening: str) -> bool:
    """As in "Name (4 May 1950)", in any language. A town's "(until 1964 ...)" has no day."""
    if not (match := _NAME_AND_BRACKETS.match(opening)):
        return False
    name, brackets = match.groups()
    years = _YEAR.findall(brackets)
    if len(years) != 1 or not re.fullmatch(_RECENT_YEAR, years[0]):
        return False
    full_name = sum(word[0].isupper() for word in name.split()) >= 2
    return full_name or "born " in brackets or _DAY.search(brackets) is not None
