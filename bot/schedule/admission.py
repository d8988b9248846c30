"""Reads the sign-up page, and measures the projects that wait for the operator."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.common.durations import DAY
from bot.common.errors import Failure
from bot.report.status import BadSignUp, Status, WaitingSignUp
from bot.schedule.signups import SignUps, parse_sign_ups
from bot.settings.schema import Project, Settings
from bot.store.store import Store
from bot.wiki.client import Client
from bot.wiki.errors import OutOfTime, Unreachable
from bot.wiki.members import find_members
from bot.wiki.pages import read_texts

_SIZE_LIFE = 7 * DAY
# Anyone can add entries, so measuring them may take only this long in one run.
_MEASURING_SECONDS = 120


def sync_sign_ups(
    client: Client, store: Store, settings: Settings, now: int
) -> tuple[list[Project], Status]:
    """The accepted projects, and what the status page says of the others."""
    if settings.signup_page is None:
        return [], Status(())
    sign_ups = _read(client, store, settings.signup_page)
    known = {project.key for project in settings.known_projects}
    waiting = [project for project in sign_ups.projects if project.key not in known]
    sizes = _sizes(client.within(client.budget.fresh(_MEASURING_SECONDS)), store, waiting, now)
    unknown = [BadSignUp(name, size) for name, size in sizes.items() if isinstance(size, str)]
    measured = [
        WaitingSignUp(p.name, size)
        for p in waiting
        if not isinstance(size := sizes.get(p.name), str)
    ]
    status = Status((), tuple(measured), (*sign_ups.rejected, *unknown))
    return _accepted(sign_ups, settings), status


def with_sign_ups(client: Client, store: Store, settings: Settings) -> Settings:
    """The settings as if each accepted entry were a [[projects]] table."""
    if settings.signup_page is None or not settings.accepted:
        return settings
    accepted = _accepted(_read(client, store, settings.signup_page), settings)
    return replace(settings, projects=(*settings.projects, *accepted))


def _accepted(sign_ups: SignUps, settings: Settings) -> list[Project]:
    configured = {project.key for project in settings.projects}
    accepted = {Project(name).key: name for name in settings.accepted}
    offered = [project for project in sign_ups.projects if project.key not in configured]
    # The operator's spelling, so that no edit to an accepted entry can move its report.
    return [replace(p, name=accepted[p.key]) for p in offered if p.key in accepted]


def _read(client: Client, store: Store, title: str) -> SignUps:
    """While the page is broken or gone, its last readable text stands."""
    last_readable = store.shelf("sign-up page", str)
    page = read_texts(client, [title]).get(title)
    try:
        if page is None:
            raise Failure("The page does not exist")
        sign_ups = parse_sign_ups(page.text)
    except Failure as failure:
        text = last_readable.get(title)
        earlier = parse_sign_ups(text) if text else SignUps()
        return SignUps(earlier.projects, (BadSignUp(title, str(failure)),))
    last_readable.put(title, page.text)
    return sign_ups


def _sizes(
    client: Client, store: Store, waiting: Sequence[Project], now: int
) -> dict[str, int | str]:
    """Each project's number of articles, or why it has none."""
    shelf = store.shelf("sign-up sizes", tuple[int | str])
    shelf.expire(_SIZE_LIFE, now)
    known = shelf.get_many(project.name for project in waiting)
    for project in waiting:
        if project.name not in known:
            try:
                known[project.name] = (len(find_members(client, project.name).members),)
            except (OutOfTime, Unreachable):
                break
            except Failure as failure:
                known[project.name] = (str(failure),)
            shelf.put(project.name, known[project.name])
    return {name: size for name, (size,) in known.items()}
