"""Invented projects to grade, whose ratings follow something that the test chooses."""

from dataclasses import replace
from functools import cache

import numpy as np

from bot.analysis.quality.anchoring import Anchors
from bot.analysis.quality.authority.contributions import Contributions
from bot.analysis.quality.grading import grade
from bot.analysis.quality.model import ESTIMATED_CLASSES
from tests.support.articles import ENGLISH, article, signals


@cache
def _texts():
    return [signals(article(sections, cited)) for cited in (False, True) for sections in (1, 2, 5)]


def project(size=200, seed=0, *, history=0.0, editors=0.0, support=0.0, pairs=False):
    """The articles and their anchors. Each keyword is how much the ratings follow that signal."""
    random = np.random.default_rng(seed)
    count = size // 2 if pairs else 12
    author, skill = np.arange(size) % count, np.linspace(-1, 1, count)
    articles = []
    for number in range(size):
        text = random.integers(len(_texts()))
        care, truth = random.uniform(-1, 1, 2)
        effects = history * care + editors * skill[author[number]] + support * truth
        rating = np.clip(round(1.2 + text / 2 + effects + random.normal(0, 0.3)), 0, 5)
        articles.append(
            replace(
                _texts()[text],
                title=f"Article {number}",
                assessed_class=ESTIMATED_CLASSES[rating],
                history=_texts()[text].structure.words * np.exp(care),
                probreview=random.random(),
                facts_supported=round(100 + 90 * truth),
                facts_checked=200,
            )
        )
    wrote = Contributions((size, count), np.arange(size), author, np.full(size, 100))
    return articles, Anchors(wrote, wrote)


def unrated(articles):
    return [replace(one, assessed_class=None) for one in articles]


def quality(articles, anchors=None, wiki=ENGLISH):
    return [found and found.quality for found in grade(articles, wiki, anchors)[0]]
