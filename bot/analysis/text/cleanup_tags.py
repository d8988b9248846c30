"""The names of the English Wikipedia's cleanup templates.

>>> usual_name("Fact"), usual_name("Infobox person")
('Citation needed', None)
"""

from bot.analysis.data import read_table

CITATION_NEEDED = "Citation needed"

_ROWS = read_table("templates/cleanup.tsv")
CLEANUP_TEMPLATES = tuple(usual for usual, _, _ in _ROWS)
BANNERS = frozenset(usual for usual, form, _ in _ROWS if form == "banner")
_USUAL_NAMES = {
    name.strip().lower(): usual
    for usual, _, others in _ROWS
    for name in (usual, *others.split(","))
}


def usual_name(template_name: str) -> str | None:
    return _USUAL_NAMES.get(template_name.lower())
