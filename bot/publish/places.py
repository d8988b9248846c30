"""Where the bot's pages are, and whether it may write there."""

from collections.abc import Iterable

from bot.common.errors import Failure
from bot.common.titles import spaced
from bot.publish.model import Place
from bot.publish.options import PublishOptions
from bot.report.escaping import is_title
from bot.report.pages.names import REPORT, home_title
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, CATEGORY, FILE, PROJECT, TALK, TEMPLATE, USER
from bot.wiki.project_pages import ProjectPage
from bot.wiki.saving import Current, read_current

_INTERFACE = 8
# What readers see, and the talk pages of articles.
_NEVER_WRITTEN = (ARTICLE, TALK, FILE, _INTERFACE, TEMPLATE, CATEGORY)


def find_place(
    client: Client, name: str, page: ProjectPage, options: PublishOptions, aliases: Iterable[str]
) -> Place:
    """Where the report of the project of this name goes, and where it may have been before.

    `aliases` are the project's other names, under which earlier reports may stand.
    """
    names = list(dict.fromkeys([name, *aliases]))
    space = f"{client.site.namespaces[PROJECT]}:"
    usual = [f"{page.title}/{REPORT}", *(home_title(space, each) for each in names)]
    trials = [home_title(f"{user_page(client)}/", each) for each in names if client.account]
    homes = usual
    if options.prefix:
        homes = [spaced(options.prefix.replace("{project}", each)).rstrip("/") for each in names]
    if client.account and not options.approved and not _looks_own(client, homes[0]):
        homes = trials
    problem = None
    if homes is usual and options.approved and not page.exists:
        problem = (
            f"Not published: {page.title} is not a project's page. "
            f'Name the page of {name!r} as page = "..." in its [[projects]] table'
        )
    home, *earlier = dict.fromkeys(homes)
    is_trial = not client.account or _looks_own(client, home)
    return Place(
        home,
        page.title,
        tuple(names[1:]),
        tuple(filter(is_title, earlier)),  # anyone can make a redirect with a name too long
        () if is_trial else tuple(filter(is_title, trials)),
        tuple(dict.fromkeys([*homes, *usual, *trials])),
        problem,
    )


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
