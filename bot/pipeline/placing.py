"""Where a project's report goes, by what the wiki and the settings say of the project."""

from bot.common.titles import project_key
from bot.publish.model import Place
from bot.publish.places import find_place
from bot.settings.schema import Project, Settings
from bot.wiki.client import Client
from bot.wiki.names import bare_name
from bot.wiki.project_pages import find_project_page


def place_of(client: Client, settings: Settings, project: Project, name: str) -> Place:
    """`name` is the project's, as the wiki spells it today."""
    page = find_project_page(client, [name, project.name], project.page)
    # A name that the operator runs as a project of its own keeps its own report.
    others = settings.project_keys - {project.key}
    aliases = [alias for alias in page.other_names if project_key(alias) not in others]
    aliases.insert(0, bare_name(client, project.name))
    return find_place(client, name, page, settings.publish_options, aliases)
