"""Runs the benchmarks beside their baselines. Usage: compare.py BUILD_FOLDER [NAME...]

Each figure is the best of several runs, because other work on a computer only ever slows one down.
Start-up is the exception: its best times depend on luck, so it takes the median.
"""

import csv
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median
from typing import Callable

import baselines
import trials

BUILD = Path(sys.argv[1])
PROGRAM = BUILD / "src/chancelab"
WINDOW = BUILD / "tests/bench-window"
EMPTY_WINDOW = BUILD / "tests/bench/bench-empty-window"


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def best_time(work: Callable[[], object], runs: int) -> float:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def time_command(*command: object, runs: int = 5) -> float:
    words = [str(word) for word in command]
    return best_time(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True), runs)


def rate(dice: int, sides: int, threads: int = 1, path: str = "best") -> float:
    command = (BUILD / "tests/bench/bench-rolls", dice, sides, 10**9 // dice**2, threads, path)
    return max(float(output(*command)) for _ in range(3))


def show_rates(name: str, ours: float, baseline: str, theirs: float) -> None:
    print(f"{name:22}{ours / 1e6:8.0f} M/s  {baseline:22}{theirs / 1e6:8.0f} M/s", end="")
    print(f"{ours / theirs:8.1f}x as fast")


def show_times(name: str, ours: float, baseline: str, theirs: float) -> None:
    print(f"{name:22}{ours * 1e3:8.0f} ms   {baseline:22}{theirs * 1e3:8.0f} ms ", end="")
    print(f"{theirs / ours:8.1f}x as fast" if ours < theirs else f"{ours / theirs:8.2f}x as long")


def rolls() -> None:
    for sides in (2, 6, 20, 1000):
        numpy = baselines.best_rate(baselines.count_die, sides, sides)
        show_rates(f"d{sides}", rate(1, sides), "NumPy", numpy)
        if sides == 6:
            show_rates("d6, portable", rate(1, sides, path="portable"), "NumPy", numpy)


def pairs() -> None:
    ours = rate(2, 6)
    show_rates("two d6", ours, "NumPy", baselines.best_rate(baselines.count_pair, 6, 36))
    grid = baselines.best_rate(baselines.count_die, 36, 36)
    show_rates("two d6", ours, "NumPy, grid alone", grid)


def command_for(case: trials.Case, n: int) -> list[object]:
    words = ["experiment", n, *case.options.split()]
    return [PROGRAM, *(words if case.options else ["odds", case.name, "--rolls", n])]


def check_mean(case: trials.Case, expected: float) -> None:
    """Both sides must do the same job. Results in order have no mean."""
    table = "summary" if case.options else "distribution"
    text = output(*command_for(case, 10**6), "--format", "csv", "--table", table)
    rows = list(csv.DictReader(text.splitlines()))
    means = ([float(row["value"]) for row in rows if row["name"] == "mean"] if case.options
             else [sum(int(row["value"]) * int(row["count"]) for row in rows) / 10**6])
    if means and abs(means[0] - expected) > 0.02 * max(abs(expected), 1):
        sys.exit(f"{case.name} has the mean {means[0]}, and in NumPy {expected}")


def sum_up(ratios: dict[str, float], words: str) -> None:
    order = sorted(ratios, key=lambda name: ratios[name])
    print(f"geometric mean: {geometric_mean(ratios.values()):.2f}x {words}, ", end="")
    print(f"from {ratios[order[0]]:.2f} ({order[0]}) to {ratios[order[-1]]:.2f} ({order[-1]})")


def experiments() -> None:
    ratios = {}
    for case in trials.CASES:
        numpy, mean = trials.measure(case)
        check_mean(case, mean)
        n = int(1.5 * numpy)
        ours = n / time_command(*command_for(case, n), "--threads", 1, runs=3)
        show_rates(case.name[:21], ours, "NumPy", numpy)
        ratios[case.name] = ours / numpy
    sum_up(ratios, "as fast")


def time_in_window(case: trials.Case, n: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        lesson = Path(folder, "step.chancelab")
        output(*command_for(case, 2), "--save", lesson)
        text = re.sub(r"(?m)^(trials|rolls)=2$", rf"\1={n}", lesson.read_text())
        lesson.write_text(text)
        return min(float(output(WINDOW, lesson)) for _ in range(3))


def pages() -> None:
    """With all threads: 1,000 trials, and as many as the command makes in half a second."""
    ratios = {}
    for case in trials.CASES:
        small = time_command(*command_for(case, 1000))
        n = 10**6
        while (large := time_command(*command_for(case, n), runs=1)) < small + 0.05:
            n *= 4
        n = int(n * 0.5 / (large - small))
        ours, theirs = time_in_window(case, n), time_command(*command_for(case, n), runs=3)
        show_times(case.name[:21], ours, "the command", theirs)
        show_times("  1,000 trials", time_in_window(case, 1000), "the command", small)
        ratios[case.name] = ours / theirs
    sum_up(ratios, "as long")


def threads() -> None:
    # A virtual machine has both of its cores to itself only now and then.
    two = max(rate(1, 6, 2) for _ in range(20))
    show_rates("d6, two threads", two, "one thread", max(rate(1, 6) for _ in range(8)))


def memory() -> None:
    waiting = "--bag 1..6 --until all --record draws"
    for line in ("dice 1e6", "dice 1e10", f"experiment 1e6 {waiting}", f"experiment 1e9 {waiting}"):
        command = ["/usr/bin/time", "-f", "%M", str(PROGRAM), *line.split()]
        peak = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        print(f"memory, {' '.join(line.split()[:2]):14}{int(peak) / 1024:8.1f} MiB")


def odds() -> None:
    for dice, sides in ((1000, 6), (100, 100)):
        python = best_time(lambda: baselines.convolve(dice, sides), 1)
        text = f"{dice}d{sides}"
        show_times(text, time_command(PROGRAM, "odds", text), "Python", python)
    for text in ("d6", "100d20kh50", "12d10!!kh6", "{d4:8,d6:8,d8:8,d12:8}kh10", "10000d6"):
        print(f"{text[:21]:22}{time_command(PROGRAM, 'odds', text) * 1e3:8.0f} ms")


def imports() -> None:
    with tempfile.NamedTemporaryFile("wb") as file:
        faces = os.urandom(10**7).translate(bytes(b"123456"[i % 6] for i in range(256)))
        lines = bytearray(b"\n" * (2 * len(faces)))
        lines[::2] = faces
        file.write(lines)
        file.flush()
        program = "{ n[$1]++ } END { for (f in n) print f, n[f] }"
        awk = time_command("mawk", program, file.name, runs=3)
        show_times("10 million rolls", time_command(PROGRAM, "fair", file.name, runs=3), "awk", awk)


def start() -> None:
    choices: dict[str, list[str]] = {
        "as a user does": ["-u", "GSK_RENDERER", "-u", "GDK_DEBUG"],
        "both cairo": [],
        "both GL": ["-u", "GDK_DEBUG", "GSK_RENDERER=gl"],
    }
    for name, variables in choices.items():
        # By turns, so that a busy spell slows both programs alike.
        ours, empty = [], []
        for _ in range(100):
            ours.append(time_command("env", *variables, WINDOW, "start", runs=1))
            empty.append(time_command("env", *variables, EMPTY_WINDOW, runs=1))
        show_times(f"start, {name}", median(ours), "an empty window", median(empty))


def window() -> None:
    frames, seconds = output(WINDOW, "idle").split()
    print(f"idle for 3 s: {frames} frames, {float(seconds) * 1e3:.1f} ms of processor time")
    print(f"slowest of 10 cancels: {float(output(WINDOW, 'cancel')) * 1e3:.0f} ms")
    for page in ("dice", "pair"):
        print(f"longest stall in 1e10 rolls, {page}: {float(output(WINDOW, page)) * 1e3:.0f} ms")


for benchmark in (rolls, pairs, experiments, pages, threads, memory, odds, imports, start, window):
    if benchmark.__name__ in sys.argv[2:] or len(sys.argv) == 2:
        benchmark()
