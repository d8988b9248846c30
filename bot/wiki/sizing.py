"""How much to ask for at once, so that a reply takes under a second and costs no pause.

A reply of 1,000 units took 2 s, so the next request asks for what should take 0.7 s:

>>> size = RequestSize(first=1000, least=50)
>>> size.note(1000, seconds=2)
>>> size.most
350.0
"""

import math

SLOW_SECONDS = 1.0  # Wikimedia's Robot policy asks for a pause after a slower reply
_AIM_SECONDS = 0.7
_GROWTH = 0.1  # of the way to what a quick reply suggests: one lucky reply proves little
_LARGE_REQUESTS = 20  # between two tries of whether small ones have become quick


class RequestSize:
    """The size of one kind of request, in any unit that its cost grows with."""

    def __init__(self, first: float, least: float) -> None:
        self._size, self._least = first, least
        self._slow_and_least = 0
        self._large_left = 0

    @property
    def most(self) -> float:
        """The most that the next request should ask for."""
        return math.inf if self._large_left else self._size

    def note(self, amount: float, seconds: float) -> None:
        if self._large_left:
            self._large_left -= 1
            return
        is_hopeless = seconds > SLOW_SECONDS and self._size == self._least
        self._slow_and_least = self._slow_and_least + 1 if is_hopeless else 0
        if self._slow_and_least > 2:  # every reply costs a pause, so make it worth one
            self._large_left = _LARGE_REQUESTS
        elif seconds > _AIM_SECONDS:
            self._size = max(self._least, min(self._size, amount * _AIM_SECONDS / seconds))
        else:
            fitting = amount * _AIM_SECONDS / max(seconds, _AIM_SECONDS / 4)
            self._size += _GROWTH * max(0, fitting - self._size)
