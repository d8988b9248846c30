from dataclasses import replace

from benchmarks.generated_exports import write_project
from bot.analysis.history.editors import Bots
from bot.analysis.text.cleanup_tags import CLEANUP_TEMPLATES
from bot.analysis.text.parse import parse
from bot.common.budget import Budget
from bot.common.records import WikiInfo
from bot.pipeline.session import open_session
from bot.pipeline.syncing import sync_project
from bot.score.cache import plan_jobs
from bot.settings.schema import Project, Settings


def test_only_what_a_change_bears_on_is_worked_out_again(tmp_path):
    export, _ = write_project(tmp_path, 20)
    with open_session(Settings(dumps=(export,)), Budget()) as session:
        context, ids = session.context, range(1, 21)
        sync_project(session, Project("A"), 0)
        before = plan_jobs(context, ids)

        def changed(field, **changes):
            after = plan_jobs(replace(context, **changes), ids)
            pairs = zip(before, after, strict=True)
            return {a.page_id for a, b in pairs if getattr(a, field) != getattr(b, field)}

        aliased = replace(context.wiki, template_redirects={"Cn": "Citation needed"})
        assert changed("key", wiki=aliased) == set(ids)
        assert changed("history_key", wiki=aliased) == set()
        heads = session.store.histories.heads.get_many(ids)
        edited = {i for i, head in heads.items() if "Editor 2" in head.editors.split("\n")}
        assert 0 < len(edited) < 20
        assert changed("key", bots=Bots(frozenset({"Editor 2"}))) == edited


def test_no_cleanup_template_shows_a_word_so_an_alias_cannot_move_an_attribution():
    for name in CLEANUP_TEMPLATES:
        document = parse(f"Alpha {{{{{name}|bravo|text=charlie}}}} delta.", WikiInfo("wiki"))
        assert document.words == ("Alpha", "delta")
