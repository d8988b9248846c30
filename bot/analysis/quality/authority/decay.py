"""How the chance that an editor read a word falls with its distance from their own words."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from bot.analysis.quality.authority.contributions import Vector


@dataclass(frozen=True, slots=True)
class Decay:
    scheme: Literal["S1", "S2", "S3"] = "S2"
    alpha: float = 7  # may be infinite; S1 has none

    def probabilities(self, length: int) -> Vector:
        """Hu et al. 2007, equations 8 to 10, at distances 0 (one's own word) to `length` - 1.

        >>> Decay("S2", alpha=1).probabilities(5).round(2).tolist()
        [1.0, 1.0, 0.5, 0.33, 0.25]
        """
        distances = np.arange(length, dtype=np.float64)
        if self.scheme == "S1":
            return 1 / np.maximum(distances, 1)
        falling: Vector = 1 / (np.maximum(distances - self.alpha, 0) + 1)
        return falling if self.scheme == "S2" else np.sqrt(falling)


PAPERS_DECAY = Decay()
