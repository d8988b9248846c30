"""Wikibase's JSON for an entity, put into words."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from bot.analysis.facts.model import Reference, ValueKind, WikidataItem, WikidataStatement
from bot.analysis.language.dates import MONTHS
from bot.sources.mirrors import is_wikipedia_copy

Json = Mapping[str, Any]
Names = tuple[str, ...]  # a label, then its aliases

LANGUAGES = ("en", "mul")  # "mul" holds names that are the same in many languages

_POINT_IN_TIME, _METHOD = "P585", "P459"
_URL, _TITLE, _STATED_IN = "P854", "P1476", "P248"
_WIKIPEDIAS = frozenset({"Q52", "Q328", "Q2013", "Q565"})  # any, English, Wikidata, Commons
_IMPORTED = frozenset({"P143", "P4656"})
# Retrieved, heuristic, inferred from, title, language, named as: none of them names a source.
_NOT_A_SOURCE = _IMPORTED | {"P813", "P887", "P3452", "P1476", "P407", "P1810"}
_JULIAN = "Q1985786"
_YEAR, _MONTH, _DAY = 9, 10, 11  # precisions
# Occupation and position held: prose says "is a painter", which their aliases lack.
_SAID_WITH_IS = frozenset({"P106", "P39"})


def names_of(entity: Json) -> Names:
    # PHP writes an empty map as a list.
    labels, aliases = entity.get("labels") or {}, entity.get("aliases") or {}
    terms = [labels[language] for language in LANGUAGES if language in labels]
    terms += [alias for language in LANGUAGES for alias in aliases.get(language, ())]
    return tuple(dict.fromkeys(term["value"] for term in terms))


def ids_to_name(entity: Json) -> set[str]:
    """The properties, items and units whose names `read_item` needs."""
    ids = set()
    for statement in _usable(entity):
        snak = statement["mainsnak"]
        value = snak["datavalue"]["value"]
        ids |= {snak["property"], value.get("id", ""), _last_part(value.get("unit", ""))}
    return ids - {"", "1"}


def read_item(entity: Json, names: Mapping[str, Names]) -> WikidataItem:
    read = [(each["mainsnak"]["property"], _claim(each, names)) for each in _usable(entity)]
    # A value that cannot be put into words, such as a century, is a second value all the same.
    rivalled = {property_id for property_id, claim in read if claim is None}
    claims = (replace(c, plain=False) if key in rivalled else c for key, c in read if c)
    return WikidataItem(names_of(entity), tuple(claims))


def _usable(entity: Json) -> Iterator[Json]:
    """An unreferenced date or quantity supports nothing, but it can explain away a conflict."""
    for statements in (entity.get("claims") or {}).values():
        for statement in statements:
            snak = statement["mainsnak"]
            if statement["rank"] == "deprecated" or "datavalue" not in snak:
                continue
            if snak.get("datatype") in ("time", "quantity") or (
                snak.get("datatype") == "wikibase-item" and _is_referenced(statement)
            ):
                yield statement


def _is_referenced(statement: Json) -> bool:
    return any(_is_source(each["snaks"]) for each in statement.get("references", ()))


def _reference(statement: Json) -> Reference | None:
    """A statement's best real reference: one with a URL, if any has."""
    real = [each["snaks"] for each in statement.get("references", ()) if _is_source(each["snaks"])]
    snaks: Json = max(real, key=lambda each: _URL in each, default={})
    parts = []
    for name in (_TITLE, _URL, _STATED_IN):
        value = snaks[name][0].get("datavalue", {}).get("value", "") if name in snaks else ""
        parts.append(value if isinstance(value, str) else value.get("id") or value.get("text", ""))
    return Reference(*parts) if any(parts) else None


def _is_source(snaks: Json) -> bool:
    values = [
        snak["datavalue"]["value"]
        for property_id, group in snaks.items()
        if property_id not in _NOT_A_SOURCE
        for snak in group
        if "datavalue" in snak
    ]
    return bool(values) and not any(
        is_wikipedia_copy(value) if isinstance(value, str) else value.get("id") in _WIKIPEDIAS
        for value in values
    )


def _claim(statement: Json, names: Mapping[str, Names]) -> WikidataStatement | None:
    snak, qualifiers = statement["mainsnak"], statement.get("qualifiers") or {}
    value = snak["datavalue"]["value"]
    plain, margin = set(qualifiers) <= {_POINT_IN_TIME, _METHOD}, 0.0
    if snak["datatype"] == "time":
        kind, values = ValueKind.DATE, _date(value)
        # An article may give such a date in either calendar.
        plain &= _last_part(value["calendarmodel"]) != _JULIAN and _year(value) > 0
    elif snak["datatype"] == "quantity":
        kind, values = ValueKind.QUANTITY, _quantity(value, names)
        margin = float(value.get("upperBound") or value["amount"]) - float(value["amount"])
    else:
        kind, values = ValueKind.NAME, names.get(value["id"], ())
    wordings = names.get(snak["property"], ())
    if not (wordings and values):
        return None
    if snak["property"] in _SAID_WITH_IS:
        wordings += ("is",)
    moments = [each for each in qualifiers.get(_POINT_IN_TIME, ()) if "datavalue" in each]
    year = _year(moments[0]["datavalue"]["value"]) if moments else None
    referenced = _is_referenced(statement)
    return WikidataStatement(
        snak["property"],
        wordings,
        kind,
        values,
        referenced,
        year,
        plain,
        margin,
        _reference(statement),
    )


def _year(time: Json) -> int:
    return int(time["time"].rsplit("-", 2)[0])


def _date(time: Json) -> Names:
    """A date in words, or nothing if only its decade or century is known."""
    if time["precision"] < _YEAR:
        return ()
    month, day = map(int, time["time"].partition("T")[0].rsplit("-", 2)[1:])
    words = [f"{-_year(time)} BC" if _year(time) < 0 else str(_year(time))]
    if time["precision"] >= _MONTH and month:
        words.insert(0, MONTHS[month - 1])
        if time["precision"] >= _DAY and day:
            words.insert(0, str(day))
    return (" ".join(words),)


def _quantity(quantity: Json, names: Mapping[str, Names]) -> Names:
    amount = f"{Decimal(quantity['amount']):,f}"
    if quantity["unit"] == "1":
        return (amount,)
    return tuple(f"{amount} {unit}" for unit in names.get(_last_part(quantity["unit"]), ())[:1])


def _last_part(uri: str) -> str:
    return uri.rpartition("/")[2]
