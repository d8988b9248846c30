"""Turns what was found in each article into a project's ranked suggestions."""

import math
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from statistics import median
from sys import intern

from bot.analysis.flaws.authorship import history_flaws
from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw, RatedArticle
from bot.analysis.flaws.peers import Norm, class_norms, structure_flaws
from bot.common.records import WikiInfo

DEFAULT_CAP = 5
_IMPORTANCE_REACH = {"Top": 4.0, "High": 2.5, "Mid": 1.5}
_LIVING_PERSON_NEED = 1.5
_REPEAT_DISCOUNT = 0.7  # so that one kind does not fill an article's places
_LIVING_PERSON_TEMPLATES = {
    "Unreferenced": "BLP unreferenced",
    "More citations needed": "BLP sources",
}


def is_established(words: int, articles: int) -> bool:
    """Whether an editor is established, by their surviving words and their spread."""
    return words >= 100 and articles >= 3


@dataclass(frozen=True, slots=True)
class ProjectNorms:
    views: float  # of the median article
    by_class: Mapping[str, Norm]


def project_norms(subjects: Sequence[RatedArticle]) -> ProjectNorms:
    views = [subject.views for subject in subjects if subject.views is not None]
    return ProjectNorms(median(views) if views else 0, class_norms(subjects))


def suggest(
    subjects: Sequence[RatedArticle],
    *,
    wiki: WikiInfo,
    now: int,
    project: ProjectNorms | None = None,  # if the subjects are only a part of it
    established: Collection[str] = (),
    disabled: Container[str] = (),
    dismissed: Container[str] = (),
    source_lists: Collection[str] = (),
) -> list[tuple[Flaw, ...]]:
    """All of each article's flaws: the new ones, most pressing first, then those tagged."""
    project = project or project_norms(subjects)
    year = datetime.fromtimestamp(now, UTC).year
    suggestions = []
    for subject in subjects:
        found = (
            *subject.findings.flaws,
            *history_flaws(subject, established, now),
            *structure_flaws(subject, project.by_class),
        )
        wanted = [
            flaw
            for flaw in found
            if flaw.kind not in disabled and not any(key in dismissed for key in flaw.keys)
            if flaw.due <= year and flaw.source_list in ("", *source_lists)
        ]
        suggestions.append(_ranked(wanted, subject, _reach(subject, project.views), wiki))
    return suggestions


def _reach(subject: RatedArticle, usual_views: float) -> float:
    """How many a fix would reach. Views span six orders of magnitude, so a root tempers them."""
    views = usual_views if subject.views is None else subject.views
    audience = math.pow((views + 30) / (usual_views + 30), 1 / 3)
    return _IMPORTANCE_REACH.get(subject.importance or "", 1.0) * audience


def _ranked(
    flaws: Iterable[Flaw], subject: RatedArticle, reach: float, wiki: WikiInfo
) -> tuple[Flaw, ...]:
    findings = subject.findings
    seen: Counter[tuple[str, bool]] = Counter()
    ranked: dict[str, Flaw] = {}
    for flaw in sorted(flaws, key=lambda flaw: -flaw.confidence):
        if flaw.key in ranked:  # a sentence that is repeated, or a site that is on two lists
            continue
        kind = KINDS[flaw.kind]
        tagged = flaw.tagged or flaw.kind in findings.tagged_kinds
        need = kind.weight * flaw.confidence * _REPEAT_DISCOUNT ** seen[flaw.kind, tagged]
        seen[flaw.kind, tagged] += 1
        template = (flaw.template or kind.template) if wiki.is_english and not flaw.group else ""
        if findings.living_person:
            need *= _LIVING_PERSON_NEED
            template = _LIVING_PERSON_TEMPLATES.get(template, template)
        ranked[flaw.key] = replace(
            flaw,
            # A large project repeats these a great many times.
            kind=intern(flaw.kind),
            evidence=intern(flaw.evidence),
            place=intern(flaw.place),
            section=intern(flaw.section),
            anchor=intern(flaw.anchor),
            withheld=intern(flaw.withheld),
            advice=kind.advice,
            template=intern(template and "{{" + template + "|{{subst:DATE}}}}"),
            tagged=tagged,
            source_list="",
            priority=round(need * reach, 4),
        )
    return tuple(sorted(ranked.values(), key=lambda flaw: (flaw.tagged, -flaw.priority)))
