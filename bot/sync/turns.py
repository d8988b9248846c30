"""Divides one budget among steps that run one after another."""

import math
from collections.abc import Callable

from bot.common.budget import Budget
from bot.wiki.client import Client

Step = Callable[[Client], None]


class Turns:
    """Each step gets a client that stops at the end of its share. Time it leaves is passed on."""

    def __init__(self, client: Client, budget: Budget) -> None:
        self._client, self._budget = client, budget
        self._cut_short: dict[Step, bool] = {}  # and whether it may go on in this run

    @property
    def ran_out(self) -> bool:
        """Whether any step is left unfinished for want of time."""
        return bool(self._cut_short) or self._budget.spent

    def take(
        self,
        step: Step,
        fraction: float = 1,
        may_resume: bool = False,
        most_seconds: float = math.inf,
    ) -> None:
        """Runs a step for at most this fraction of the time that is left."""
        share = self._budget.fresh(min(fraction * self._budget.left, most_seconds))
        step(self._client.within(share))
        if share.spent:
            self._cut_short[step] = may_resume
        else:
            self._cut_short.pop(step, None)

    def resume(self, fraction: float) -> None:
        """Gives a second turn to the steps that ran out of time, and may resume."""
        for step, may_resume in list(self._cut_short.items()):
            if may_resume and not self._budget.spent:
                self.take(step, fraction)
