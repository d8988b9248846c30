"""Cutting a stream into lists."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while group := list(islice(remaining, size)):
        yield group


def batched_by_weight(items: Iterable[tuple[T, int]], limit: int) -> Iterator[list[T]]:
    group: list[T] = []
    total = 0
    for item, weight in items:
        group.append(item)
        total += weight
        if total >= limit:
            yield group
            group, total = [], 0
    if group:
        yield group
