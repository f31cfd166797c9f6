"""Trials of every kind, each as a command and in vectorized NumPy.

NumPy makes every draw too, with the smallest types that are quick, and returns whole numbers from
0 for bincount. `scale` and `shift` turn those into the command's values, so that the means of both
can be compared.
"""

import time
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np

Run = Callable[[Any, int], Any]


@dataclass
class Case:
    name: str
    options: str
    run: Run
    scale: float
    shift: float


CASES: list[Case] = []


def case(name: str, options: str = "", scale: float = 1, shift: float = 0) -> Callable[[Run], Run]:
    """Without options, the name is a dice expression."""
    def add(run: Run) -> Run:
        CASES.append(Case(name, options, run, scale, shift))
        return run
    return add


def below(rng: Any, bound: int, shape: Any) -> Any:
    return rng.integers(0, bound, shape, dtype=np.uint16)


def dice(rng: Any, sides: int, shape: Any) -> Any:
    return rng.integers(1, sides + 1, shape, dtype=np.uint16)


def flips(rng: Any, shape: Any) -> Any:
    return rng.integers(0, 2, shape, dtype=np.bool_)


def add_up(rows: Any) -> Any:
    return rows.sum(axis=0, dtype=np.uint8 if rows.dtype == np.bool_ else np.uint16)


def lengths(going: list[int]) -> Any:
    """From how many trials made each draw."""
    return np.repeat(np.arange(1, len(going) + 1), -np.diff(going + [0]))


@case("3 coins in order", "--bag H,T --draws 3")
def coins(rng: Any, n: int) -> Any:
    first, second, third = flips(rng, (3, n)).view(np.uint8)
    return 4 * first + 2 * second + third


@case("Heads in 20 flips", "--bag H,T --draws 20 --record count:H")
def heads(rng: Any, n: int) -> Any:
    return add_up(flips(rng, (20, n)))


@case("200 draws at 0.37", "--bag y:0.37,n:0.63 --draws 200 --record count:y")
def poll(rng: Any, n: int) -> Any:
    return add_up(below(rng, 100, (200, n)) < 37)


@case("Longest run in 100 flips", "--bag H,T --draws 100 --record streak", shift=1)
def streak(rng: Any, n: int) -> Any:
    rows = flips(rng, (100, n))
    run, longest = np.zeros(n, np.uint8), np.zeros(n, np.uint8)
    for same in (rows[1:] == rows[:-1]).view(np.uint8):
        run += 1
        run *= same
        np.maximum(longest, run, out=longest)
    return longest


@case("Highest of 5 from 1000", "--bag 1..1000 --draws 5 --record highest")
def highest(rng: Any, n: int) -> Any:
    return dice(rng, 1000, (5, n)).max(axis=0)


@case("Mean of 30 dice", "--bag 1..6 --draws 30 --record mean", scale=1 / 30)
def mean(rng: Any, n: int) -> Any:
    return add_up(dice(rng, 6, (30, n)))


@case("Median of 9 from 100", "--bag 1..100 --draws 9 --record median")
def median(rng: Any, n: int) -> Any:
    rows = list(dice(rng, 100, (9, n)))
    for end in range(8, 3, -1):
        for i in range(end):
            rows[i:i + 2] = np.minimum(*rows[i:i + 2]), np.maximum(*rows[i:i + 2])
    return rows[4]


@case("23 birthdays", "--bag 1..365 --draws 23 --record kinds")
def birthdays(rng: Any, n: int) -> Any:
    days = below(rng, 365, (23, n))
    kinds = np.ones(n, np.uint8)
    for person in range(1, 23):
        kinds += (days[:person] != days[person]).all(axis=0)
    return kinds


def deal(rng: Any, n: int, cards: int, marked: int, hand: int) -> Any:
    left = np.full(n, marked, np.uint16)
    for size in range(cards, cards - hand, -1):
        left -= below(rng, size, n) < left
    return marked - left


@case("Hearts in 5 cards", "--bag h:13,c:13,d:13,s:13 --keep-out --draws 5 --record count:h")
def hearts(rng: Any, n: int) -> Any:
    return deal(rng, n, 52, 13, 5)


@case("10 hats", "--bag 1..10 --keep-out --draws 10 --record place")
def hats(rng: Any, n: int) -> Any:
    rows = np.zeros((10, n), np.uint8)
    for i in range(8, -1, -1):
        rows[i] = below(rng, 10 - i, n)
        rows[i + 1:] += rows[i + 1:] >= rows[i]
    return add_up(rows == np.arange(10, dtype=np.uint8)[:, None])


@case("Waiting for 1 in 100", "--bag y:1,n:99 --until got:y --record draws")
def waiting(rng: Any, n: int) -> Any:
    going = []
    while n > 0:
        going.append(n)
        n = np.count_nonzero(below(rng, 100, n))
    return lengths(going)


@case("Rolls until all six faces", "--bag 1..6 --until all --record draws")
def collector(rng: Any, n: int) -> Any:
    seen = np.zeros(n, np.uint16)
    going = []
    while len(seen) > 0:
        going.append(len(seen))
        seen |= np.uint16(1) << below(rng, 6, len(seen))
        seen = seen[seen != 63]
    return lengths(going)


@case("Waiting for HTH", "--bag H,T --until pattern:H,T,H --record draws")
def pattern(rng: Any, n: int) -> Any:
    latest = np.zeros(n, np.uint8)
    going = []
    while len(latest) > 0:
        going.append(len(latest))
        latest = (latest + latest + flips(rng, len(latest))) & 7
        latest = latest[latest != 5]
    return lengths(going)


@case("Gambler's ruin", "--bag 1:18,-1:19 --until total:-10:10 --record draws")
def ruin(rng: Any, n: int) -> Any:
    purse = np.zeros(n, np.int8)
    going = []
    while len(purse) > 0:
        going.append(len(purse))
        wins = (below(rng, 37, len(purse)) < 18).view(np.int8)
        purse += wins + wins - 1
        purse = purse[np.abs(purse) < 10]
    return lengths(going)


@case("Two stages", "--bag ill:1,well:99 --then ill=y:9,n:1 --then well=y:9,n:91 --record count:y")
def stages(rng: Any, n: int) -> Any:
    is_ill, test = below(rng, 100, n) == 0, below(rng, 100, n)
    return (test < 9) | (is_ill & (test < 90))


@case("Three different dice", "--bag 1..6 --and 1..8 --and 1..20 --record total")
def objects(rng: Any, n: int) -> Any:
    return dice(rng, 6, n) + dice(rng, 8, n) + dice(rng, 20, n)


@case("A marble passed on", "--bag r:3,b:2 --and r:1,b:4 --pass-on --record count:r")
def passing(rng: Any, n: int) -> Any:
    first = (below(rng, 5, n) < 3).view(np.uint8)
    return first + (below(rng, 6, n) <= first)


@case("30 days of weather",
      "--bag s --next s=s:0.8,r:0.2 --next r=s:0.4,r:0.6 --draws 30 --record count:r")
def weather(rng: Any, n: int) -> Any:
    rains, count = np.zeros(n, np.bool_), np.zeros(n, np.uint8)
    for day in below(rng, 5, (29, n)):
        rains = (day < 1) | (rains & (day < 3))
        count += rains
    return count


@case("A game's payoffs", "--bag 1..6 --draws 3 --record count:6 --pay 0=0 --pay 1=2 --pay 2=3 "
      "--pay 3=10 --stake 1", shift=-1)
def payoffs(rng: Any, n: int) -> Any:
    return np.array([0, 2, 3, 10], np.uint8).take(add_up(dice(rng, 6, (3, n)) == 6))


@case("A normal height", "--normal 170:7", scale=0.1, shift=0.05)
def height(rng: Any, n: int) -> Any:
    return (rng.standard_normal(n, np.float32) * 70 + 1700).astype(np.intp)


@case("Mean of 25 heights", "--normal 170:7 --draws 25 --record mean", scale=0.01, shift=0.005)
def heights(rng: Any, n: int) -> Any:
    return (rng.standard_normal((25, n), np.float32).sum(axis=0) * 28 + 17000).astype(np.intp)


@case("Three uniform waits", "--uniform 0:10 --draws 3 --record total", scale=0.1, shift=0.05)
def waits(rng: Any, n: int) -> Any:
    return (rng.random((3, n), np.float32).sum(axis=0) * 100).astype(np.intp)


@case("Two groups of 15", "--bag 1:10,0:5 --versus 1:3,0:12", scale=2 / 15, shift=-13 / 15)
def groups(rng: Any, n: int) -> Any:
    return deal(rng, n, 30, 13, 15)


@case("Two groups of 20 scores", "--bag 1..20 --versus 5..24", scale=0.1, shift=-25)
def scores(rng: Any, n: int) -> Any:
    pool = np.tile(np.r_[1:21, 5:25], (n, 1))
    return rng.permuted(pool, axis=1, out=pool)[:, :20].sum(axis=1)


@case("3d6")
def three_dice(rng: Any, n: int) -> Any:
    return add_up(dice(rng, 6, (3, n)))


@case("4d6kh3")
def ability(rng: Any, n: int) -> Any:
    rows = dice(rng, 6, (4, n))
    return add_up(rows) - rows.min(axis=0)


@case("8d10cs>=8")
def successes(rng: Any, n: int) -> Any:
    return add_up(dice(rng, 10, (8, n)) >= 8)


@case("3d6!")
def exploding(rng: Any, n: int) -> Any:
    rows = dice(rng, 6, (3, n))
    going = np.flatnonzero(rows == 6)
    while len(going) > 0:
        extra = dice(rng, 6, len(going))
        rows.reshape(-1)[going] += extra
        going = going[extra == 6]
    return add_up(rows)


@case("2d6ro<=2+5", shift=5)
def rerolling(rng: Any, n: int) -> Any:
    rows = dice(rng, 6, (2, n))
    again = np.flatnonzero(rows <= 2)
    rows.reshape(-1)[again] = dice(rng, 6, len(again))
    return add_up(rows)


@case("a:=2d20kh1; if(a=20, 4d6+3, if(a>=10, 2d6+3, 0))")
def attack(rng: Any, n: int) -> Any:
    best, damage = dice(rng, 20, (2, n)).max(axis=0), add_up(dice(rng, 6, (2, n))) + 3
    critical = np.flatnonzero(best == 20)
    damage[critical] += add_up(dice(rng, 6, (2, len(critical))))
    return damage * (best >= 10)


@case("p:=5d10; p cs>=8 - p cs=1", shift=-5)
def botches(rng: Any, n: int) -> Any:
    rows = dice(rng, 10, (5, n))
    return add_up(rows >= 8) + add_up(rows != 1)


@case("matches(5d6)", shift=1)
def matches(rng: Any, n: int) -> Any:
    rows = dice(rng, 6, (5, n))
    return np.maximum.reduce([add_up(rows[:i] == rows[i]) for i in range(1, 5)])


@case("{d4,d6,d8,d12}kh2")
def mixed(rng: Any, n: int) -> Any:
    best, second = np.zeros(n, np.uint16), np.zeros(n, np.uint16)
    for sides in (4, 6, 8, 12):
        die = dice(rng, sides, n)
        second = np.maximum(second, np.minimum(best, die))
        best = np.maximum(best, die)
    return best + second


@case("(d6)d6")
def amount(rng: Any, n: int) -> Any:
    are_rolled = below(rng, 6, n) >= np.arange(6, dtype=np.uint16)[:, None]
    return add_up(dice(rng, 6, (6, n)) * are_rolled)


@case("draw(7,{1:24,0:36})")
def lands(rng: Any, n: int) -> Any:
    return deal(rng, n, 60, 24, 7)


def measure(subject: Case) -> tuple[float, float]:
    """Trials a second at the best chunk size, counted by value; and the mean of the values."""
    rng = np.random.default_rng(1)
    best = 0.0
    for chunk in (1 << 11, 1 << 13, 1 << 15, 1 << 17) * 2:
        start = time.perf_counter()
        done = 0
        while time.perf_counter() - start < 0.03:
            np.bincount(subject.run(rng, chunk))
            done += chunk
        best = max(best, done / (time.perf_counter() - start))
    return best, float(subject.run(rng, 1 << 17).mean()) * subject.scale + subject.shift
