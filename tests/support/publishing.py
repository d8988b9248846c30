"""Publishing invented reports to a real wiki."""

from dataclasses import fields

from bot.publish.options import PublishOptions
from bot.publish.places import find_place
from bot.publish.publisher import Publisher
from bot.wiki.client import Client
from bot.wiki.model import PROJECT
from bot.wiki.project_pages import ProjectPage
from bot.wiki.saving import read_current, save
from tests.support.reports import article, flaw, report_of

PAGES = ("", "/Suggestions", "/Ranking", "/Lowest", "/Cleanup", "/Reassessment", "/Resolved")
PAGES += ("/Box", "/Worklist", "/Worklist/1", "/Ignore")
SHUTOFF = "User:QualityBot/Shutoff"


def rivers(count=4, **options):
    articles = [article(n, flaws=(flaw(f"Claim {n}."),)) for n in range(1, count + 1)]
    return report_of(articles, **options)


def place_of(client, name="Rivers", **options):
    """As if the project's page were where its name says."""
    page = ProjectPage(f"{client.site.namespaces[PROJECT]}:WikiProject {name}")
    return find_place(client, name, page, PublishOptions(**{"approved": True} | options), ())


def home_of(client):
    return place_of(client).home


def publish(client, report, **options):
    publisher = Publisher(client, PublishOptions(**{"approved": True} | options))
    return publisher.publish(report, place_of(client, report.name, **options))


def results(publication):
    return {page.title.removeprefix(publication.home): page.result for page in publication.pages}


def edit(client, title, text):
    save(client, read_current(client, [title])[title], text, "A trial")


def bot_edits(wiki):
    """Oldest first."""
    query = {"ucuser": "QualityBot", "uclimit": "max", "ucdir": "newer"}
    return wiki.api(list="usercontribs", **query)["query"]["usercontribs"]


def interrupted(client, before=None, after=None):
    """The same client, with something happening around each write. Both get the write's number."""
    writes = []

    class Interrupted(Client):
        def write(self, edit):
            writes.append(edit)
            if before:
                before(len(writes))
            client.write(edit)
            if after:
                after(len(writes))

    return Interrupted(*(getattr(client, field.name) for field in fields(client)))
