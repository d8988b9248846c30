import pytest

from bot.analysis.quality.classes import estimate_alone
from bot.analysis.quality.model import PageKind
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, signals

ITEMS = "".join(f"\n* [[Mill {number}]] on the river Vesk, near Orla" for number in range(25))


@pytest.mark.parametrize(
    ("title", "text", "wiki", "kind"),
    [
        ("List of mills", article(2), ENGLISH, PageKind.LIST),
        ("Orla Tam discography", STUB, ENGLISH, PageKind.LIST),
        ("2020 in film", article(2), ENGLISH, PageKind.LIST),
        ("1990s in Orlan music", article(2), ENGLISH, PageKind.LIST),
        ("2019–20 in Orlan football", article(2), ENGLISH, PageKind.LIST),
        ("Deaths in May 2020", article(2), ENGLISH, PageKind.LIST),
        ("1989 Orla earthquake in Vesk", article(2), ENGLISH, PageKind.ARTICLE),
        ("Death in Orla", article(2), ENGLISH, PageKind.ARTICLE),
        ("Tam", "'''Tam''' is a name.\n{{surname}}", ENGLISH, PageKind.LIST),
        ("Bluebell", STUB + "{{Plant common name}}", ENGLISH, PageKind.LIST),
        ("C2H6O", STUB + "{{Molecular formula index}}", ENGLISH, PageKind.LIST),
        ("Outline of mills", "The following outline is a guide:" + ITEMS, ENGLISH, PageKind.LIST),
        (
            "A1",
            "Things.{{Letter–number combination disambiguation}}",
            ENGLISH,
            PageKind.DISAMBIGUATION,
        ),
        ("Orla", "Things.\n{{Place name disambiguation}}", ENGLISH, PageKind.DISAMBIGUATION),
        ("Orla", "'''Orla''' may refer to:" + ITEMS, ENGLISH, PageKind.DISAMBIGUATION),
        ("Orla", STUB + "{{disambiguation needed}}{{about|a}}", ENGLISH, PageKind.ARTICLE),
        ("Listowel", STUB + ITEMS, ENGLISH, PageKind.ARTICLE),
        ("Орла", "'''Орла''':\n* [[А]]\n* [[Б]]", OTHER_LANGUAGE, PageKind.DISAMBIGUATION),
        ("Орла", STUB + ITEMS, OTHER_LANGUAGE, PageKind.LIST),
        ("Орла", STUB + "\n* An unlinked work of hers" * 25, OTHER_LANGUAGE, PageKind.ARTICLE),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_only_articles_get_a_class(title, text, wiki, kind):
    found = signals(text, wiki, title)
    assert found.structure.kind is kind
    assert (estimate_alone(found, wiki) is not None) == (kind is PageKind.ARTICLE)
