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


def count_heads(generator: Any, trials: int) -> Any:
    return generator.integers(0, 2, (20, trials), dtype=np.bool_).sum(axis=0, dtype=np.uint8)


def count_hearts(generator: Any, trials: int) -> Any:
    left = np.full(trials, 13, dtype=np.uint8)
    for cards in range(52, 47, -1):
        left -= generator.integers(0, cards, trials, dtype=np.uint16) < left
    return 13 - left


def count_birthdays(generator: Any, trials: int) -> Any:
    days = generator.integers(0, 365, (23, trials), dtype=np.uint16)
    kinds = np.ones(trials, dtype=np.uint8)
    for person in range(1, 23):
        kinds += (days[:person] != days[person]).all(axis=0)
    return kinds


def count_rolls_for_all(generator: Any, trials: int) -> Any:
    seen = np.zeros(trials, dtype=np.uint8)
    finished = []
    while len(seen) > 0:
        seen |= np.uint8(1) << generator.integers(0, 6, len(seen), dtype=np.uint8)
        finished.append(len(seen))
        seen = seen[seen != 63]
    return np.repeat(np.arange(len(finished)), -np.diff(finished + [0]))


def roll_3d6(generator: Any, trials: int) -> Any:
    return generator.integers(1, 7, (3, trials), dtype=np.uint16).sum(axis=0, dtype=np.uint16)


def roll_best_3_of_4(generator: Any, trials: int) -> Any:
    dice = generator.integers(1, 7, (4, trials), dtype=np.uint16)
    return dice.sum(axis=0, dtype=np.uint16) - dice.min(axis=0)


def roll_successes(generator: Any, trials: int) -> Any:
    dice = generator.integers(1, 11, (8, trials), dtype=np.uint16)
    return (dice >= 8).sum(axis=0, dtype=np.uint8)


def best_trial_rate(run: Callable[[Any, int], Any]) -> float:
    """Trials a second, drawn one by one and counted by value, with the best chunk size."""
    trials = 1 << 21
    seconds = []
    for chunk in (1 << 13, 1 << 15, 1 << 17) * 2:
        generator = np.random.default_rng(1)
        start = time.perf_counter()
        for _ in range(trials // chunk):
            np.bincount(run(generator, chunk))
        seconds.append(time.perf_counter() - start)
    return trials / min(seconds)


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
