"""Where the bot's pages are, and whether it may write there."""

from bot.common.errors import Failure
from bot.publish.options import PublishOptions
from bot.report.escaping import is_title
from bot.report.pages.names import home_title
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, CATEGORY, FILE, PROJECT, TALK, TEMPLATE, USER
from bot.wiki.saving import Current, read_current

_INTERFACE = 8
# What readers see, and the talk pages of articles.
_NEVER_WRITTEN = (ARTICLE, TALK, FILE, _INTERFACE, TEMPLATE, CATEGORY)


def report_home(client: Client, name: str, options: PublishOptions) -> str:
    """The title of a project's overview. Its other pages are subpages of that."""
    home = project_home(client, name)
    if options.prefix:
        home = options.prefix.replace("{project}", name).replace("_", " ").rstrip("/")
    if options.approved or client.account is None or _looks_own(client, home):
        return home
    return trial_home(client, name)


def project_home(client: Client, name: str) -> str:
    return home_title(f"{client.site.namespaces[PROJECT]}:", name)


def trial_home(client: Client, name: str) -> str:
    return home_title(f"{user_page(client)}/", name)


def status_title(client: Client, options: PublishOptions) -> str:
    return options.status_page or f"{user_page(client)}/Status"


def shutoff_title(client: Client, options: PublishOptions) -> str:
    return options.shutoff_page or f"{user_page(client)}/Shutoff"


def user_page(client: Client) -> str:
    return f"{client.site.namespaces[USER]}:{client.required_account().name}"


def writable(client: Client, title: str, *, own_space_only: bool) -> Current:
    """The page of that title, if reports may go there. Only the wiki knows its namespace."""
    if not is_title(title):
        raise Failure(f"Cannot publish to {title!r}, which is not a valid title")
    page = read_current(client, [title], follow_redirects=False)[title]
    if page.namespace < 0 or page.namespace in _NEVER_WRITTEN:
        space = client.site.namespaces.get(page.namespace) or "article"
        raise Failure(f"Will not publish to {page.title}, which is in {space} space")
    if own_space_only:
        # A wiki may spell the user namespace by the user's gender.
        root = page.title.partition(":")[2].partition("/")[0]
        own = client.account and root == client.account.name and "/" in page.title
        if page.namespace != USER or not own:
            raise Failure(f"Will not publish to {page.title}, outside the account's own subpages")
    return page


def _looks_own(client: Client, title: str) -> bool:
    root = user_page(client)
    return title.startswith((f"{root}/", f"User:{root.partition(':')[2]}/"))
