"""Addresses of pages that ask a reader to sign in, pay or consent."""

import re

from bot.sources.cited.addresses import WebAddress

GATED = "the link leads to a cookie or sign-in wall"
_GATE = re.compile(
    r"[/_-](?:consent|cookie-?(?:absent|wall|consent)?|(?:service)?log[-_]?[io]n|sign[-_]?(?:in|on|up)"
    r"|o?auth(?:orize|enticate)?|sso|idp|accounts?|register|subscri(?:be|ption)|paywall)(?:[/.]|$)",
    re.IGNORECASE,
)


def leads_to_a_gate(asked: WebAddress, reached: WebAddress) -> bool:
    before, after = (f"/{each.host}{each.path.partition('?')[0]}" for each in (asked, reached))
    return bool(_GATE.search(after)) and not _GATE.search(before)
