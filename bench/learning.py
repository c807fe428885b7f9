"""Times what a learner asks for: the decisions of logs, and the bot's costs beside its own choices."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Literal

import tenpai

from cli import run

ROUNDS = 7


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def count(logs: list[Path], threads: int = 1) -> int:
    return sum(len(batch.action) for batch in tenpai.read_decisions(logs, threads=threads))


def time_reading(folder: Path) -> bool:
    tenpai.match(["fast", "casual", "simple"], 400, logs=folder)
    decisions = count([folder])
    rate = decisions / median(seconds(lambda: count([folder])) for _ in range(ROUNDS))
    print(f"read_decisions, 400 games of mjai: {rate:,.0f} a second of CPU time (floor 200,000)")
    for threads in (1, 2):
        start = time.perf_counter()
        total = count([folder] * 5, threads)
        print(f"  on {threads} thread(s): {total / (time.perf_counter() - start):,.0f} a second of real time")
    peaks = [run([sys.executable, __file__, *[str(folder)] * times])[1] for times in (1, 25)]
    print(f"  peak memory: {peaks[0]:.0f} MB for 400 games, and {peaks[1]:.0f} MB for 10,000")
    return rate >= 200_000 and peaks[1] < 1.3 * peaks[0]


def time_costs(bot: Literal["fast", "strong"], tables: int) -> bool:
    env = tenpai.VectorEnv(tables, seed=1)
    env.reset()
    choosing = costing = 0.0
    for _ in range(30):
        for _ in range(5):
            env.step(env.choose("simple"))
        choosing += seconds(lambda: env.choose(bot))
        costing += seconds(lambda: env.costs(bot))
    print(f"{bot}: {30 * tables / costing:,.0f} rows of costs a second, ", end="")
    print(f"which is {choosing / costing:.0%} of the speed of its choices (floor 80%)")
    return choosing / costing >= 0.8


if __name__ == "__main__":
    if sys.argv[1:]:
        count([Path(folder) for folder in sys.argv[1:]], threads=2)
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        met = time_reading(Path(scratch)) & time_costs("fast", 1024) & time_costs("strong", 128)
    print(f"Floors: {'met' if met else 'MISSED'}.")
    sys.exit(0 if met else 1)
