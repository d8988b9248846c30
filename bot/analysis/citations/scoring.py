"""The two logistic models that turn a comparison's features into a score and a verdict."""

from dataclasses import dataclass

from bot.analysis.logistic import Logistic, load_logistic

WHOLLY, AT_ALL = "wholly-supported", "partly-supported"


@dataclass(frozen=True, slots=True)
class VerdictModels:
    wholly: Logistic  # that the source supports all of the claim
    at_all: Logistic  # that it supports at least a part
    not_found_below: float = 0.733  # a threshold on `at_all`


def fitted_models() -> VerdictModels:
    return VerdictModels(load_logistic(WHOLLY), load_logistic(AT_ALL))
