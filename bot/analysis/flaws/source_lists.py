"""The community's lists of sources by reliability, as Cite Unseen keeps them on Meta-Wiki.

Anyone can edit those pages, so nothing in one is run as a pattern or repeated in a report.

>>> rules = parse_rules('''
... === enRspDeprecated ===
... * {{CULink|url=example.org|exclude=example.org/sport}}
... ''')
>>> listed = SourceList("enRSP.wiki", "enRSP", rules)
>>> listed.rule_for("https://www.example.org/news/1", 2020).standing.name
'DEPRECATED'
>>> listed.rule_for("https://example.org/sport/1", 2020) is None
True
"""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from bot.analysis.text.markup import Markup, scan

_HEADING = re.compile(r"^=+([^=\n]+)=+[ \t\r]*$", re.MULTILINE)
_ADDRESS = re.compile(r"(?:\w+:)?(?://)?(?:[^/?#@]*@)?([^/?#:]*)(?::\d+)?([^#]*)")
_CONDITION = re.compile(r"(<=|>=|<|>|=|)\s*(\d{4})(-[\d-]+)?")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MOST_LABELS = 8  # of a host name; no list has a longer one
_SHORTEST_FRAGMENT = 6  # characters; a shorter one would be found in nearly every address


class Standing(IntEnum):
    UNRELIABLE = 1
    DEPRECATED = 2
    BLACKLISTED = 3
    ACCEPTED = 4  # reliable, marginal or mixed: it only makes an exception to a broader rule


# A heading ends in one of these, such as "enRspGenerallyUnreliable". Others are passed over.
_ENDINGS = {
    "unreliable": Standing.UNRELIABLE,
    "predatory": Standing.UNRELIABLE,
    "satire": Standing.UNRELIABLE,
    "aigenerated": Standing.UNRELIABLE,
    "deprecated": Standing.DEPRECATED,
    "blacklisted": Standing.BLACKLISTED,
    "reliable": Standing.ACCEPTED,
    "multi": Standing.ACCEPTED,
}


@dataclass(frozen=True, slots=True, order=True)
class SourceRule:
    standing: Standing
    site: str  # a host, which covers its subdomains, and perhaps a path; "amazon." has any ending
    fragment: str = ""  # in place of a site, any part of an address
    exclude: tuple[str, ...] = ()
    dates: str = ""  # such as "<=2015;>=2017"

    def covers(self, host: str, path: str, year: int | None) -> bool:
        if self.fragment:
            found = [part in host + path for part in (self.fragment, *self.exclude)]
        else:
            found = [is_below(host, path, site) for site in (self.site, *self.exclude)]
        # Of a source with no date, a rule for some years can only speak in its favour.
        in_time = _in_years(year, self.dates) if year else self.standing is Standing.ACCEPTED
        return found[0] and not any(found[1:]) and (not self.dates or in_time)


@dataclass(frozen=True)
class SourceList:
    name: str  # as the settings give it
    title: str  # as a report gives it
    rules: tuple[SourceRule, ...]

    def rule_for(self, url: str, year: int | None) -> SourceRule | None:
        """The rule against a source, unless one that is as particular accepts it."""
        host, path = split_address(url)
        labels = host.split(".")[-_MOST_LABELS:]
        near = (rule for label in ("", *labels) for rule in self._by_first_label.get(label, ()))
        rule = max(
            (rule for rule in near if rule.covers(host, path, year)),
            key=lambda rule: (len(rule.site or rule.fragment), bool(rule.dates), rule.standing),
            default=None,
        )
        return rule if rule and rule.standing is not Standing.ACCEPTED else None

    @cached_property
    def _by_first_label(self) -> dict[str, list[SourceRule]]:
        rules = defaultdict(list)
        for rule in self.rules:
            rules[rule.site.partition(".")[0]].append(rule)
        return rules


def parse_rules(wikitext: str) -> tuple[SourceRule, ...]:
    """Raises Skipped past the limits of size and nesting that hold for any page."""
    markup = scan(wikitext)
    headings = list(_HEADING.finditer(markup.text))
    ends = [*(heading.start() for heading in headings), len(wikitext)][1:]
    rules: set[SourceRule] = set()
    for heading, end in zip(headings, ends, strict=True):
        title = "".join(heading[1].lower().split()).partition("/")[0]
        if standing := next((s for word, s in _ENDINGS.items() if title.endswith(word)), None):
            rules.update(_rules_in(markup, heading.end(), end, standing))
    return tuple(sorted(rules))


def split_address(url: str) -> tuple[str, str]:
    """The host and the rest, in lower case. Unlike urlsplit, it takes whatever was typed."""
    match = _ADDRESS.match(url.lower())
    return (match[1], match[2]) if match else ("", "")


def _rules_in(markup: Markup, start: int, end: int, standing: Standing) -> Iterator[SourceRule]:
    for node in markup.outermost(start, end):
        if node.name.lower() != "culink":
            continue
        given = {name: markup.source(*span) for name, span in markup.parameters(node).items()}
        # A rule for some authors or publishers of a site cannot be told from the address.
        if standing is not Standing.ACCEPTED and given.keys() & {"author", "pub"}:
            continue
        site = _site(given.get("url") or given.get("1", ""))
        fragment = "" if site else given.get("url_str", "").lower()
        exclude = tuple(map(_site if site else str.lower, given.get("exclude", "").split()))
        if "." in site[1:] or len(fragment) >= _SHORTEST_FRAGMENT:
            yield SourceRule(standing, site, fragment, exclude, given.get("date", ""))


def _site(written: str) -> str:
    return "".join(split_address(written)).removeprefix("www.").rstrip("/")


def is_below(host: str, path: str, site: str) -> bool:
    """Whether an address lies on a site, as a list writes one."""
    name, slash, folder = site.partition("/")
    if name.endswith("."):
        return f".{name}" in f".{host}"
    in_folder = f"{path.replace('?', '/')}/".startswith(f"{slash}{folder.replace('?', '/')}/")
    return f".{host}".endswith(f".{name}") and in_folder


def _in_years(year: int, dates: str) -> bool:
    """Semicolons part alternatives, and commas conditions. A year that a rule splits is out."""

    def holds(condition: str) -> bool:
        match = _CONDITION.fullmatch(condition.strip())
        if match is None or (match[3] and year == int(match[2])):
            return False
        return bool(_COMPARE.get(match[1], operator.eq)(year, int(match[2])))

    return any(all(map(holds, alternative.split(","))) for alternative in dates.split(";"))
