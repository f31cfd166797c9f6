"""What a programmer would write without Chance Lab, in NumPy and in plain Python."""

import time
from typing import Any, Callable

import numpy as np


def count_die(sides: int, rolls: int, dtype: Any, chunk: int) -> None:
    generator = np.random.default_rng(1)
    counts = np.zeros(sides, dtype=np.int64)
    for _ in range(rolls // chunk):
        counts += np.bincount(generator.integers(0, sides, chunk, dtype=dtype), minlength=sides)


def count_pair(sides: int, rolls: int, dtype: Any, chunk: int) -> None:
    """The grid and each event's streaks. Streaks across chunks are left out, in NumPy's favour."""
    generator = np.random.default_rng(1)
    counts = np.zeros(sides * sides, dtype=np.int64)
    consecutive, longest = [0] * 4, [0] * 4
    for _ in range(rolls // chunk):
        pairs = generator.integers(0, sides * sides, chunk, dtype=dtype)
        counts += np.bincount(pairs, minlength=sides * sides)
        first = pairs // sides
        second = pairs - first * sides
        events = [first == second, pairs == sides * sides - 1, pairs == 0, first + second == 5]
        for i, marks in enumerate(events):
            marks = marks[1:] & marks[:-1]
            consecutive[i] += int(np.count_nonzero(marks))
            length = 1
            while marks.any():
                marks = marks[1:] & marks[:-1]
                length += 1
            longest[i] = max(longest[i], length)


def best_rate(count: Callable[[int, int, Any, int], None], sides: int, outcomes: int) -> float:
    """Rolls a second, with the best type and chunk size."""
    rolls = 1 << 23
    seconds = []
    for dtype in (np.uint8, np.uint16, np.uint32, np.int64):
        if outcomes <= 256 or dtype is not np.uint8:
            for chunk in (1 << 14, 1 << 16, 1 << 18) * 2:
                start = time.perf_counter()
                count(sides, rolls, dtype, chunk)
                seconds.append(time.perf_counter() - start)
    return rolls / min(seconds)


def convolve(dice: int, sides: int) -> list[int]:
    """The ways to roll each total, by adding one die at a time."""
    ways = [1]
    for _ in range(dice):
        wider = [0] * (len(ways) + sides - 1)
        for total, count in enumerate(ways):
            for face in range(sides):
                wider[total + face] += count
        ways = wider
    return ways
