"""What the report's web page and an explanation's have in common."""

from html import escape
from importlib.resources import files
from string import Template

from bot.common.records import WikiInfo

PAGE_END = "</body>\n</html>\n"


def page_start(title: str, extra_style: str) -> str:
    style = read_asset("report.css") + extra_style
    return Template(read_asset("head.html")).substitute(title=escape(title), style=style)


def read_asset(name: str, package: str = "bot.report") -> str:
    return files(package).joinpath("assets", name).read_text(encoding="utf-8")


def safe_index_url(wiki: WikiInfo) -> str | None:
    """The address that a dump or a wiki gives for itself, unless it could be a script."""
    url = wiki.index_url
    return url if url and url.startswith(("https://", "http://")) else None
