import numpy as np
import pytest

from bot.analysis.quality.classes import estimate_classes, load_model
from bot.analysis.quality.english_features import english_features
from bot.analysis.quality.features import general_features
from bot.analysis.quality.model import CLASS_WEIGHTS, PageKind
from bot.analysis.quality.trees import load_trees
from bot.analysis.text.parse import parse
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, signals

MARKERS = [
    *("{{Featured article}}", "{{featured_article|date=May 2010}}", "{{Good article}}", "{{GA}}"),
    *("{{Featured list}}", "{{Link FA|de}}", "{{link GA|fr}}", "{{FA link|de}}", "{{stub}}"),
    *("{{Vesk-geo-stub}}", "{{Template:Mill-Stub}}", "[[Category:Featured articles]]"),
    *(
        "[[Category:Wikipedia good articles]]",
        "[[Category:Vesk stubs]]",
        "[[Category:B-Class mills]]",
    ),
]


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
@pytest.mark.parametrize("text", [STUB, article(1)], ids=["stub", "article"])
def test_what_states_the_class_changes_nothing(text, wiki):
    local = (
        [] if wiki.is_english else ["{{Кочказь лопа}}", "[[Категория:Википедиясь:Кочказь лопат]]"]
    )
    plain = signals(text, wiki)
    for marker in [*MARKERS, *local, "\n".join(MARKERS)]:
        for marked in (f"{marker}\n{text}", f"{text}\n\n\n{marker}", text + marker):
            assert signals(marked, wiki) == plain, marker


def test_other_templates_are_seen():
    assert signals("{{Unreferenced}}" + article(3)).estimate != signals(article(3)).estimate


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_fuller_and_better_cited_articles_get_higher_classes(wiki):
    texts = [STUB, article(2, cited=False), article(10, cited=False), article(10)]
    estimates = [signals(text, wiki).estimate for text in texts]
    levels = [estimate.level for estimate in estimates]
    assert levels == sorted(levels)
    assert estimates[0].predicted_class == "Stub"
    assert estimates[-1].predicted_class in ("GA", "FA")
    assert all(sum(e.probabilities) == pytest.approx(1, abs=1e-4) for e in estimates)


def test_an_empty_page_is_a_stub():
    assert signals("").estimate.predicted_class == "Stub"


def test_a_batch_gives_the_estimates_of_its_articles():
    singles = [signals(article(sections)) for sections in range(4)]
    batch = estimate_classes([single.structure for single in singles] * 100, ENGLISH)
    assert batch == [single.estimate for single in singles] * 100
    assert estimate_classes([], ENGLISH) == []


def test_the_weights_are_small_and_were_trained_on_these_features():
    document = parse(STUB, ENGLISH)
    general, english = tuple(general_features(document)), tuple(english_features(document))
    assert load_model("general").trees.feature_names == general
    trained = load_model("english").trees.feature_names
    assert tuple(name for name in trained if not name.startswith("vocabulary")) == general + english
    assert sum(path.stat().st_size for path in CLASS_WEIGHTS.iterdir()) < 5_000_000


ITEMS = "".join(f"\n* [[Mill {number}]] on the river Vesk, near Orla" for number in range(25))


@pytest.mark.parametrize(
    ("title", "text", "wiki", "kind"),
    [
        ("List of mills", article(2), ENGLISH, PageKind.LIST),
        ("Orla Tam discography", STUB, ENGLISH, PageKind.LIST),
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
    assert (found.estimate is not None) == (kind is PageKind.ARTICLE)


@pytest.mark.parametrize("classes", [2, 3])
def test_exported_trees_score_as_scikit_learn_does(tmp_path, classes):
    from sklearn.ensemble import HistGradientBoostingClassifier

    from scripts.tree_export import save_trees

    rows = np.random.default_rng(0).normal(size=(600, 3)).astype(np.float32)
    labels = (abs(rows[:, 0] + rows[:, 1] * rows[:, 2]) * 2).astype(int) % classes
    model = HistGradientBoostingClassifier(max_iter=8, max_depth=4).fit(rows, labels)
    save_trees(tmp_path / "trees.npz", model, ["a", "b", "c"])
    ours = load_trees(tmp_path / "trees.npz").predict(rows)
    assert ours.squeeze() == pytest.approx(model.decision_function(rows), abs=1e-5)
