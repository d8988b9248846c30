import random
from dataclasses import replace

import numpy as np
import pytest

from bot.analysis.quality.classes import calibrate, estimate_alone
from bot.analysis.quality.finish import TREES_FILE, finish_features
from bot.analysis.quality.finish.trees import load_trees
from bot.analysis.quality.grading import grade
from bot.analysis.quality.measures import FAULTS, MEASURES
from bot.analysis.quality.model import CLASS_WEIGHTS, LEVELS, Upkeep
from bot.analysis.quality.requirements import limits
from bot.analysis.quality.standards import standards_for
from bot.analysis.text.parse import parse
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, copies, signals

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


def estimate(text, wiki=ENGLISH):
    return estimate_alone(signals(text, wiki), wiki)


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_fuller_and_better_cited_articles_get_higher_classes(wiki):
    texts = ["", STUB, article(2, cited=False), article(10, cited=False), article(20)]
    estimates = [estimate(text, wiki) for text in texts]
    levels = [each.level for each in estimates[1:]]
    assert levels == sorted(levels)
    assert estimates[0].predicted_class == estimates[1].predicted_class == "Stub"
    assert estimates[-1].predicted_class in ("GA", "FA")


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_more_of_a_merit_always_gains_and_more_of_a_fault_always_costs(wiki):
    for measure in MEASURES:
        steps = np.diff(standards_for(wiki).curves[measure.name].points)
        assert (steps < 0 if measure in FAULTS else steps > 0).all(), measure.name


def test_a_long_article_that_is_mostly_uncited_stays_below_b():
    found = estimate(article(10) + "\n" + article(20, cited=False).replace("Part", "Later"))
    assert found.level > found.cuts[2]
    assert found.predicted_class == "C"


@pytest.mark.parametrize(
    ("added", "highest"),
    [
        ("{{Merge|Vesk|date=May 2020}}{{Orphan|date=May 2020}}", "FA"),
        ("It is old.{{When|date=May 2020}}", "GA"),
        ("{{POV|date=May 2020}}", "B"),
        ("{{More citations needed|date=May 2020}}", "C"),
    ],
)
def test_tags_limit_the_class(added, highest):
    assert estimate(added + "\n" + article(12)).limits[1] == LEVELS[highest]


def test_tags_do_not_make_a_stub_of_a_long_article():
    tags = "{{POV}}{{COI}}{{Notability}}{{Tone}}{{Refimprove}}\n"
    assert estimate(tags + article(1, cited=False)).predicted_class == "Start"
    assert estimate(tags + article(8) + "It is old.{{cn}} " * 70).predicted_class == "C"


def test_polish_does_not_lift_a_few_sentences_out_of_stub():
    one = signals(STUB)
    polished = replace(one, structure=replace(one.structure, finish=3.0))
    assert estimate_alone(polished, ENGLISH).predicted_class == "Stub"


def test_a_plot_summary_needs_no_citations():
    plot = "\n== Plot ==\n" + "The miller loses the wheel in a flood, and sets out after it. " * 60
    assert (
        estimate(article(4).replace("\n== Part 0", plot + "\n== Part 0")).limits[1] == LEVELS["FA"]
    )


@pytest.mark.parametrize("seed", range(20))
def test_citing_or_uncovering_one_paragraph_never_moves_the_ceiling_two_classes(seed):
    chance = random.Random(seed)
    sizes = [chance.randint(40, 200) for _ in range(chance.randint(25, 60))]
    share = chance.choice([0.02, 0.1, 0.4])
    uncited = [size * (chance.random() < share) for size in sizes]

    def highest(words):
        return limits(sum(sizes), 30, Upkeep(sum(sizes), sum(words), max(words)), True)[1]

    for at, size in enumerate(sizes):
        flipped = [*uncited[:at], size - uncited[at], *uncited[at + 1 :]]
        assert abs(highest(flipped) - highest(uncited)) <= 1


@pytest.mark.parametrize("sections", [0, 1, 2, 4, 8, 16])
@pytest.mark.parametrize("mark", ["", "{{cn}}", "<ref>Tam, ''Mills'', p. 4</ref>"])
def test_one_more_sentence_moves_the_level_by_less_than_a_class(sections, mark):
    text = article(sections)
    added = f" The mill was sold to the town in 1921 for a small sum of money.{mark}\n== References"
    before, after = estimate(text), estimate(text.replace("\n== References", added))
    assert abs(after.level - before.level) < np.diff(before.cuts).min()


USUAL = (0.5, 1.5, 2.5, 3.5, 4.5)


def calibrated(**levels):
    ratings = [LEVELS[name] for name, some in levels.items() for _ in some]
    return calibrate(USUAL, np.concatenate(list(levels.values())), np.array(ratings))


def test_a_cut_moves_only_where_both_of_its_classes_have_enough_articles():
    cuts = calibrated(Stub=[0.9] * 9, Start=[1.9] * 500, B=[3.4] * 100, GA=[4.2] * 100)
    assert cuts == (0.5, 1.5, 2.5, 3.77, 4.5)


def test_how_many_articles_a_class_has_does_not_move_a_cut():
    assert calibrated(B=[3] * 2000, GA=[4.4] * 40) == calibrated(B=[3] * 40, GA=[4.4] * 2000)


def test_no_class_is_squeezed_to_nothing():
    cuts = calibrated(**dict.fromkeys(("Start", "C", "B", "GA"), [2.0] * 50))
    assert np.diff(cuts).min() > 0.58


def test_a_strict_project_gets_stricter_estimates():
    one = signals(article(3))
    rated = [*copies(one, 60, assessed_class="Start"), *copies(signals(article(12)), 60, "Long")]
    rated[60:] = [replace(each, assessed_class="C") for each in rated[60:]]
    (found, *_), _ = grade([one, *rated], ENGLISH)
    assert found.estimate.predicted_class == "Start"
    assert LEVELS[estimate_alone(one, ENGLISH).predicted_class] > LEVELS["Start"]


def test_the_weights_are_small_and_were_trained_on_these_features():
    trained = load_trees(TREES_FILE).feature_names
    features = tuple(finish_features(parse(STUB, ENGLISH)))
    assert tuple(name for name in trained if not name.startswith("vocabulary")) == features
    assert sum(path.stat().st_size for path in CLASS_WEIGHTS.iterdir()) < 5_000_000


def test_exported_trees_score_as_scikit_learn_does(tmp_path):
    from sklearn.ensemble import HistGradientBoostingRegressor

    from scripts.tree_export import save_trees

    rows = np.random.default_rng(0).normal(size=(300, 3)).astype(np.float32)
    model = HistGradientBoostingRegressor(max_iter=8, max_depth=4)
    model.fit(rows, rows[:, 0] + rows[:, 1] * rows[:, 2])
    save_trees(tmp_path / "trees.npz", model, ["a", "b", "c"])
    ours = list(map(load_trees(tmp_path / "trees.npz").predict, rows))
    assert ours == pytest.approx(model.predict(rows), abs=1e-5)
