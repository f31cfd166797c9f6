"""Runs the benchmarks beside their baselines. Usage: compare.py BUILD_FOLDER [NAME...]

Each figure is the best of several runs, because other work on a computer only ever slows one down.
Start-up is the exception: its best times depend on luck, so it takes the median.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Callable

import baselines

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


def experiments() -> None:
    cases = (
        ("heads in 20", baselines.count_heads, "H,T --draws 20 --record count:H"),
        ("hearts in 5", baselines.count_hearts,
         "h:13,c:13,d:13,s:13 --keep-out --draws 5 --record count:h"),
        ("23 birthdays", baselines.count_birthdays, "1..365 --draws 23 --record kinds"),
        ("all six faces", baselines.count_rolls_for_all, "1..6 --until all --record draws"),
    )
    product = 1.0
    for name, baseline, options in cases:
        command = (PROGRAM, "experiment", "1e8", "--threads", 1, "--bag", *options.split())
        ours = 1e8 / time_command(*command, runs=3)
        numpy = baselines.best_trial_rate(baseline)
        show_rates(name, ours, "NumPy", numpy)
        product *= ours / numpy
    print(f"geometric mean: {product ** (1 / len(cases)):.1f}x as fast")


def expressions() -> None:
    cases = (
        ("3d6", baselines.roll_3d6),
        ("4d6kh3", baselines.roll_best_3_of_4),
        ("8d10cs>=8", baselines.roll_successes),
    )
    for text, baseline in cases:
        ours = 1e8 / time_command(PROGRAM, "odds", text, "--rolls", "1e8", "--threads", 1, runs=3)
        show_rates(text, ours, "NumPy", baselines.best_trial_rate(baseline))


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
    print(f"{'100d20kh50':22}{time_command(PROGRAM, 'odds', '100d20kh50') * 1e3:8.0f} ms")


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


for benchmark in (rolls, pairs, experiments, expressions, threads, memory, odds, imports, start,
                  window):
    if benchmark.__name__ in sys.argv[2:] or len(sys.argv) == 2:
        benchmark()
