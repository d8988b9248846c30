"""Reads what a wiki says of itself and of the bot's account, when the bot connects."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urljoin

from bot.common.records import WikiInfo
from bot.wiki.address import Address
from bot.wiki.model import CATEGORY, FILE, Account, Json, SiteFacts

QUERY = {
    "meta": "siteinfo|userinfo",
    "siprop": "general|namespaces|namespacealiases|extensions",
    "uiprop": "groups|rights|blockinfo|editcount|registrationdate",
}


def facts(found: Json) -> SiteFacts:
    general = found["general"]
    return SiteFacts(
        general["wikiid"],
        frozenset(extension.get("name", "") for extension in found["extensions"]),
        {space["id"]: space["name"] for space in found["namespaces"].values()},
        general["maxarticlesize"],
        general,
    )


def account(user: Json) -> Account:
    rights, groups = frozenset(user["rights"]), frozenset(user["groups"])
    return Account(user["name"], rights, groups, "blockid" in user, _is_established(user))


def _is_established(user: Json) -> bool:
    """Whether Wikimedia allows the account more than 200 requests a minute.

    The rule is RateLimitHookHandler's, in the WikimediaCustomizations extension. That counts the
    edits on all wikis, so counting this wiki's errs on the slow side.
    """
    registered = datetime.fromisoformat(user.get("registrationdate") or "2001-01-15T00:00:00Z")
    is_old = datetime.now(UTC) - registered >= timedelta(days=7)
    return "bot" in user["groups"] or (is_old and user.get("editcount", 0) >= 1000)


def wiki_info(address: Address, found: Json) -> WikiInfo:
    def names(namespace: int) -> tuple[str, ...]:
        space = found["namespaces"][str(namespace)]
        aliases = [row["alias"] for row in found["namespacealiases"] if row["id"] == namespace]
        return tuple(dict.fromkeys([space["canonical"], space["name"], *aliases]))

    general = found["general"]
    # Outside Wikimedia, many wikis have the same database name.
    place = "" if address.is_wikimedia else f"@{general['servername']}{general['scriptpath']}"
    index_url = urljoin(address.url, general["server"] + general["script"])
    return WikiInfo(
        general["wikiid"] + place, general["lang"], index_url, names(FILE), names(CATEGORY)
    )
