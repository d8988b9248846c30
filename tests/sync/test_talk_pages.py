from calendar import timegm

import pytest

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from bot.common.budget import Budget
from bot.common.records import Member
from bot.pipeline.session import open_session
from bot.pipeline.syncing import sync_project
from bot.settings.schema import Project, Settings


def page(page_id, title, *texts):
    written = page_xml(page_id, title, (revision_xml(n, "Ann", t) for n, t in enumerate(texts, 1)))
    return written.replace("<ns>0<", "<ns>1<") if title.startswith("Talk:") else written


@pytest.mark.parametrize("apart", [False, True])
def test_an_exports_talk_pages_date_the_reviews_of_its_good_articles(tmp_path, apart):
    talk = [
        page(1, "Talk:Peru", "{{GA|1 May 2010}}", "{{GA|3 May 2019}}"),
        page(2, "Talk:Chad", "{{GA|1 May 2010}}"),
        page(3, "Talk:Mali", "{{GA|1 May 2010}}", "Blanked."),
    ]
    articles = [page(n, title, "A country.") for n, title in enumerate(("Peru", "Chad", "Mali"), 4)]
    files = {"a.xml": articles, "b.xml": talk} if apart else {"a.xml": talk + articles}
    for name, pages in files.items():
        write_export(tmp_path / name, pages)
    listed = [Member(0, "Peru", "GA"), Member(0, "Chad", "B"), Member(0, "Mali", "GA")]
    with open_session(Settings(dumps=tuple(map(tmp_path.joinpath, files))), Budget()) as session:
        members = sync_project(session, Project("Atlas"), 0, listed=listed).synced.members
    assert [member.reviewed for member in members] == [timegm((2019, 5, 3, 0, 0, 0)), None, None]
