"""What is wrong with a value that someone wrote, in words that they can act on."""

import difflib
import re

import msgspec

_TYPES = {
    "array": "a list in [brackets]",
    "bool": "true or false",
    "date": "a date such as 2027-03-01",
    "float": "a number",
    "int": "a whole number",
    "object": "a table of keys",
    "str": "text in quotes",
}
_BOUNDS = {
    " of length >= 1": ", and not empty",
    " of length <=": ", of length at most",
    " >=": ", at least",
    " <=": ", at most",
    " matching regex": " that matches",
}
_EXPECTED = re.compile(r"Expected `([^`]*)`(.*?)(?:, got `[^`]*`)?")


def explain_invalid(
    error: msgspec.ValidationError, tables: tuple[type[msgspec.Struct], ...]
) -> str:
    """msgspec's message, with the key first and the likely fix for a misspelt one."""
    problem, _, place = str(error).partition(" - at `$")
    key = place.strip(".`")
    if unknown := re.search(r"unknown field `(.*)`", problem, re.DOTALL):
        problem = _unknown(unknown[1], tables)
    elif expected := _EXPECTED.fullmatch(problem):
        kinds = (_TYPES.get(kind, kind) for kind in expected[1].split(" | ") if kind != "null")
        bound = expected[2]
        for written, plain in _BOUNDS.items():
            bound = bound.replace(written, plain)
        problem = f"write {', or '.join(kinds)}{bound}"
    elif "RFC3339" in problem:
        problem = f"write {_TYPES['date']}"
    problem = problem.replace("Object missing required field", "add")
    return f"`{key}`: {problem}" if key else problem


def _unknown(key: str, tables: tuple[type[msgspec.Struct], ...]) -> str:
    known = [name for table in tables for name in table.__struct_fields__]
    problem = f"there is no setting `{key}`"
    if key in known:
        return f"{problem} here; it belongs to another table, or above the first one"
    near = difflib.get_close_matches(key.lower(), known, 1)
    return f"{problem}; did you mean `{near[0]}`?" if near else f"{problem}; remove it"
