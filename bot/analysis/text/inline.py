"""What common inline templates of the English Wikipedia show."""

import re
from calendar import month_name
from collections.abc import Callable, Sequence

from bot.analysis.text.brackets import Node, Span
from bot.analysis.text.markup import Markup
from bot.analysis.text.names import TemplateRole, name_pattern, read_groups, role_of
from bot.analysis.text.units import RANGE_WORDS, unit_name

Shown = Sequence[str | Span]  # fixed text, and parameters to be rendered in turn
Parameters = dict[str, Span]

_MONTHS = dict(enumerate(month_name))
_FORM_OF = {
    name: form.replace("␣", " ")
    for form, names in read_groups("templates/inline.tsv").items()
    for name in names
}
_FORM_OF_ROLE = {TemplateRole.QUOTATION: "<text/quote/1>", TemplateRole.UNCITED_SPAN: "<text/1>"}
_INEXACT = {
    name: name_pattern(calls) for name, calls in read_groups("templates/inexact.tsv").items()
}
_FORM_PART = re.compile(r"\[([^<]*)<([^>]*)>([^]]*)\]|<([^>]*)>|([^[<]+)")


def shown_by(template: Node, markup: Markup) -> Shown:
    """What a known template shows. Empty for any other, and if its text is not where expected."""
    name = template.name
    if name in _COMPUTED:
        return _COMPUTED[name](markup.parameters(template), markup)
    if name in _FORM_OF:
        return _fill(_FORM_OF[name], markup.parameters(template))
    if (role := role_of(name)) is TemplateRole.DATE:
        return _date(markup.parameters(template), markup)
    if role in _FORM_OF_ROLE:
        return _fill(_FORM_OF_ROLE[role], markup.parameters(template))
    if name.startswith("Lang-"):
        return _fill("<text/1>", markup.parameters(template))
    if name.lower().startswith("formatnum:"):
        return [(markup.text.index(":", template.start) + 1, template.split)]
    return ()


def is_inexact(template: Node, markup: Markup) -> bool:
    """Whether `shown_by` would misquote this call, as "4" for {{ordinal|4}}."""
    pattern = _INEXACT.get(template.name)
    return pattern is not None and any(
        pattern.match(f"{name}={markup.source(*span)}")
        for name, span in markup.parameters(template).items()
    )


def has_form(name: str) -> bool:
    return name in _FORM_OF or name in _COMPUTED or name.startswith("Lang-")


def _fill(form: str, parameters: Parameters) -> Shown:
    shown: list[str | Span] = []
    for before, optional, after, required, fixed in _FORM_PART.findall(form):
        names = (optional or required).split("/")
        if fixed:
            shown.append(fixed)
        elif value := next((parameters[name] for name in names if name in parameters), None):
            shown += before, value, after
    return shown


def _unnamed(parameters: Parameters) -> list[Span]:
    return [span for name, span in parameters.items() if name.isdigit()]


def _option(name: str, parameters: Parameters, markup: Markup) -> str:
    return markup.source(*parameters.get(name, (0, 0)))


def _convert(parameters: Parameters, markup: Markup, *, symbols: bool = False) -> Shown:
    """The quantity as the editor gave it. Its conversion is in no source, and is left out."""
    spans = _unnamed(parameters)
    values = [markup.source(*span) for span in spans]
    symbols = symbols or _option("abbr", parameters, markup) in ("on", "in")
    adjective = "on" in (_option("adj", parameters, markup), _option("sing", parameters, markup))
    american = _option("sp", parameters, markup) == "us"
    shown: list[str | Span] = []
    for index in range(0, len(values) - 1, 2):
        amount, unit = values[index : index + 2]
        if index and not any(map(str.isdigit, amount[:2])):
            break
        if unit in RANGE_WORDS:
            shown += spans[index], RANGE_WORDS[unit]
            continue
        name = unit_name(unit, symbols, adjective or amount == "1", american)
        shown += spans[index], ("-" if adjective and not symbols else " ") + name
        if unit not in ("ft", "st", "lb") or values[index + 3 : index + 4] not in _SMALLER_UNITS:
            break
        shown.append(" ")
    return shown


_SMALLER_UNITS = (["in"], ["lb"], ["oz"])


def _date(parameters: Parameters, markup: Markup, *, day_first: bool = False) -> Shown:
    if "1" not in parameters:
        return ()
    written = _option("2", parameters, markup)
    month = _MONTHS.get(int(written), "") if re.fullmatch("[0-9]{1,2}", written) else written
    day = _option("3", parameters, markup).lstrip("0")
    style = _option("df", parameters, markup).lower()
    if not (month and day):
        return [f"{month} " if month else "", parameters["1"]]
    if style.startswith("y") or (day_first and style != "us"):
        return [f"{day} {month} ", parameters["1"]]
    return [f"{month} {day}, ", parameters["1"]]


def _as_of(parameters: Parameters, markup: Markup) -> Shown:
    if "alt" in parameters:
        return [parameters["alt"]]
    opening = "" if "bare" in parameters else "Since " if "since" in parameters else "As of "
    date = _date(parameters, markup, day_first=True)
    return [opening.lower() if "lc" in parameters else opening, *date]


def _fraction(parameters: Parameters, _: Markup) -> Shown:
    form = "<1> <2>/<3>" if "3" in parameters else "<1>/<2>" if "2" in parameters else "1/<1>"
    return _fill(form, parameters) if parameters else ()


_COMPUTED: dict[str, Callable[[Parameters, Markup], Shown]] = {
    "Convert": _convert,
    "Cvt": lambda parameters, markup: _convert(parameters, markup, symbols=True),
    "As of": _as_of,
    "Asof": _as_of,
    **dict.fromkeys(("Frac", "Sfrac", "Fraction"), _fraction),
}
