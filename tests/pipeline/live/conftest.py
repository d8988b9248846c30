import shutil
from types import SimpleNamespace

import pytest

from bot.demo.project import write_demo
from scripts.localwiki.importing import import_demo
from tests.support.proxy import proxy_before
from tests.support.runs import Run, published


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    return write_demo(tmp_path_factory.mktemp("demo"))


@pytest.fixture(scope="session")
def fresh_demo_wiki(fresh_wiki, tmp_path_factory):
    original = fresh_wiki()
    import_demo(original, tmp_path_factory.mktemp("imported"))

    def copy():
        wiki = fresh_wiki()
        shutil.copy(original.folder / "localwiki.sqlite", wiki.folder)
        return wiki

    return copy


@pytest.fixture
def wiki(fresh_demo_wiki, monkeypatch):
    """Holds the demo project, and the environment logs in to it."""
    copy = fresh_demo_wiki()
    for name, value in copy.environment.items():
        monkeypatch.setenv(name, value)
    return copy


@pytest.fixture
def run(proxy, demo, tmp_path):
    return Run(proxy.url, tmp_path / "run", demo.facts)


@pytest.fixture(scope="session")
def undisturbed(fresh_demo_wiki, demo, tmp_path_factory):
    wiki, folder = fresh_demo_wiki(), tmp_path_factory.mktemp("clean")
    (folder / "wpq.toml").touch()
    settings = wiki.environment | {"WPQ_CONFIG": str(folder / "wpq.toml")}
    with proxy_before(wiki.url) as proxy:
        run = Run(proxy.url, folder, demo.facts)
        code, output = run.finish("--publish", "--approved", **settings)
    assert code == 0, output
    return SimpleNamespace(files=run.report(), pages=published(wiki), requests=len(proxy.exchanges))


@pytest.fixture
def clean(undisturbed):
    """The files and the pages of a run that nothing disturbs."""
    return undisturbed.files, undisturbed.pages
