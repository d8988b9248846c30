"""Reading a page in order to change it, and saving it."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pywikibot
from pywikibot import exceptions
from pywikibot.data.api import update_page

from bot.common.errors import Failure, Skipped
from bot.wiki.client import Client
from bot.wiki.errors import ApiError
from bot.wiki.exclusion import GuardedPage
from bot.wiki.login import AccountSite
from bot.wiki.model import Json

_CONFLICTS = ("editconflict", "articleexists", "missingtitle", "pagedeleted")
# After one of these, no other page could be saved either.
_ACCOUNT_ERRORS = (
    *("assertuserfailed", "assertbotfailed", "assertnameduserfailed", "badtoken", "notloggedin"),
    *("autoblocked", "blocked", "maxlag", "ratelimited", "readonly", "writeapidenied"),
)
# The parser leaves this in place of what would pass the limit (Parser::braceSubstitution).
_OMITTED = "<!-- WARNING: template omitted, post-expand include size too large -->"


class EditConflict(Skipped):
    """The page changed after it was read."""


@dataclass(frozen=True, slots=True)
class Current:
    """A page as it stood when it was read."""

    title: str  # as the wiki spells it, after any redirects
    namespace: int
    redirects: tuple[str, ...]  # each title that they led to
    text: str | None  # None when there is no such page
    read_at: str
    page_id: int = 0
    revision_id: int | None = None
    editor: str | None = None  # of that revision


def read_current(
    client: Client, titles: Sequence[str], *, follow_redirects: bool = True, to_save: bool = False
) -> dict[str, Current]:
    """Reads pages, keyed by the title as asked. A text that cannot be read is an error."""
    # pywikibot's edits assert only the login, so the read before one asserts the bot flag.
    assertion = {"assert": "bot"} if to_save and "bot" in client.required_account().rights else {}
    found: dict[str, Current] = {}
    waiting = list(dict.fromkeys(titles))
    while waiting:
        batch = waiting[: client.batch_size]
        reply = client.request(
            titles=batch,
            prop="revisions",
            rvprop="ids|user|content",
            rvslots="main",
            redirects=follow_redirects,
            curtimestamp=True,
            **assertion,
        )
        # A reply that is full leaves some texts out, and those are asked for again.
        read = {title: page for title in batch if (page := _find(reply, title))}
        if not read:
            raise Failure(f"The wiki did not give the text of {batch[0]}")
        found |= read
        waiting = [title for title in waiting if title not in found]
    return found


def _find(reply: Json, asked: str) -> Current | None:
    query, now = reply.get("query", {}), reply["curtimestamp"]
    title = next((n["to"] for n in query.get("normalized", []) if n["from"] == asked), asked)
    targets = {hop["from"]: hop["to"] for hop in query.get("redirects", [])}
    hops: list[str] = []
    while title in targets and targets[title] not in hops:
        title = targets[title]
        hops.append(title)
    page = next((page for page in query.get("pages", []) if page["title"] == title), None)
    if page is None or page.get("invalid"):
        if hops:  # to another wiki, or round in a circle
            return Current(title, -1, tuple(hops), None, now)
        raise Failure(f"{asked!r} is not the title of a page on this wiki")
    if page.get("missing") or page.get("special"):
        return Current(title, page["ns"], tuple(hops), None, now)
    revision = page.get("revisions", [{}])[0]
    text = revision.get("slots", {}).get("main", {}).get("content")
    if text is None:
        return None
    made = page["pageid"], revision["revid"], revision.get("user")
    return Current(title, page["ns"], tuple(hops), text, now, *made)


def list_subpages(client: Client, page: Current) -> list[str]:
    """The names of the pages below a page, other than redirects."""
    stem = page.title.partition(":")[2] + "/"
    replies = client.query(
        list="allpages",
        apnamespace=page.namespace,
        apprefix=stem,
        apfilterredir="nonredirects",
        aplimit="max",
    )
    titles = [row["title"] for reply in replies for row in reply.get("allpages", [])]
    return [title.partition(":")[2].removeprefix(stem) for title in titles]


def check_size(client: Client, title: str, text: str, expanded: bool) -> None:
    """Raises Skipped if the text is too large. To measure it `expanded` costs an upload."""
    size, limit = len(text.encode()), client.site.max_page_bytes
    if size > limit:
        raise Skipped(f"it would be {size:,} bytes, and the wiki allows {limit:,}")
    if expanded:
        reply = client.request(action="expandtemplates", title=title, text=text, prop="wikitext")
        if _OMITTED in reply["expandtemplates"]["wikitext"]:
            raise Skipped("with its templates expanded, it would pass the wiki's size limit")


def save(client: Client, page: Current, text: str, summary: str) -> None:
    """Raises Skipped if the wiki refuses this page, or another Failure if it would refuse any."""
    account = client.required_account()

    def edit(site: AccountSite) -> None:
        target = _as_read(site, page)
        target.text = text
        target.save(
            summary,
            watch="nochange",
            minor=False,
            notminor=True,
            bot="bot" in account.rights,
            apply_cosmetic_changes=False,
            md5=hashlib.md5(text.encode(), usedforsecurity=False).hexdigest(),
            baserevid=page.revision_id,
            basetimestamp=None,  # it would hide a conflict with an edit of the same second
            starttimestamp=page.read_at,
            createonly=page.text is None,
            nocreate=page.text is not None,
            assertuser=account.name,
        )

    _write(client, edit)


def move(client: Client, title: str, new_title: str, summary: str) -> None:
    """Moves a page and its talk page, and leaves redirects. It fails as `save` does."""

    def edit(site: AccountSite) -> None:
        pywikibot.Page(site, title).move(new_title, summary, movesubpages=False)

    _write(client, edit)


def _write(client: Client, edit: Callable[[AccountSite], None]) -> None:
    try:
        client.write(edit)
    except ApiError as error:
        if error.code in _CONFLICTS:
            raise EditConflict("it kept changing while the bot tried to save it") from error
        if error.code in _ACCOUNT_ERRORS:
            raise
        raise Skipped(str(error)) from error
    except exceptions.Error as error:  # a CAPTCHA, an extension's hook, or a lack of rights
        reason = " ".join(str(getattr(error, "reason", error)).split())
        raise Skipped(f"The wiki refused the edit ({reason})") from error


def _as_read(site: AccountSite, page: Current) -> GuardedPage:
    """pywikibot's page, told what was read so that it does not fetch a later revision."""
    target = GuardedPage(site, page.title, page.text or "")
    if page.text is not None:
        slots = {"main": {"*": page.text}}
        revision = {"revid": page.revision_id, "timestamp": page.read_at, "slots": slots}
        known = {"pageid": page.page_id, "lastrevid": page.revision_id, "revisions": [revision]}
        update_page(target, known)
    return target
