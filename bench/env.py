"""Times random legal play, with an observation and a mask for each decision, beside riichienv and pymahjong.

usage: env.py [--json]
"""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from statistics import median

import numpy as np
import psutil
import pymahjong
import riichienv
import tenpai

TABLES = 1024
STEPS = 100
ROUNDS = 41

# Plays on for a moment, and returns how many decisions that took.
Player = Callable[[], int]


def tenpai_sampled_in_numpy(as_floats: bool = False) -> Player:
    """With `as_floats`, each observation is also turned into 78 planes of floats, as riichienv has 74."""
    env, rng = tenpai.VectorEnv(TABLES, length="half", seed=1), np.random.default_rng(1)
    step = env.reset()
    floats = np.empty((2, *step.observation.shape), np.float32)

    def play() -> int:
        nonlocal step
        for _ in range(STEPS):
            if as_floats:
                floats[:] = step.observation
            # The legal action with the highest random byte.
            noise = rng.bit_generator.random_raw(step.mask.size // 8).view(np.uint8).reshape(TABLES, -1)
            step = env.step(((noise | 1) * step.mask.view(np.uint8)).argmax(axis=1))
        return STEPS * TABLES

    return play


def tenpai_one_table() -> Player:
    """As a program for riichienv would be written: one table, floats, and a choice made in Python."""
    env, rng = tenpai.VectorEnv(1, length="half", seed=1), random.Random(1)
    step = env.reset()
    floats = np.empty((2, *step.observation.shape), np.float32)

    def play() -> int:
        nonlocal step
        for _ in range(3000):
            floats[:] = step.observation
            step = env.step([rng.choice(step.mask[0].nonzero()[0])])
        return 3000

    return play


def tenpai_choosing(threads: int, tables: int = TABLES) -> Player:
    env = tenpai.VectorEnv(tables, length="half", seed=1, threads=threads)
    env.reset()

    def play() -> int:
        for _ in range(STEPS):
            env.step(env.choose("random"))
        return STEPS * tables

    return play


def riichienv_games() -> Player:
    rng = random.Random(1)

    def play() -> int:
        decisions = 0
        for _ in range(3):
            env = riichienv.RiichiEnv("4p-red-half", skip_mjai_logging=True, seed=rng.getrandbits(32))
            views = env.reset()
            while not env.done():
                for view in views.values():
                    np.frombuffer(view.encode(), np.float32)
                    np.frombuffer(view.mask(), np.uint8)
                decisions += len(views)
                views = env.step({seat: rng.choice(view.legal_actions()) for seat, view in views.items()})
        return decisions

    return play


def pymahjong_rounds() -> Player:
    env, rng = pymahjong.MahjongEnv(), random.Random(1)

    def play() -> int:
        decisions = 0
        for _ in range(5):
            env.reset(oya=0, game_wind="east")
            while not env.is_over():
                seat = env.get_curr_player_id()
                env.get_obs(seat)
                env.step(seat, rng.choice(np.flatnonzero(env.get_valid_actions(nhot=True)).tolist()))
                decisions += 1
        return decisions

    return play


def race(players: dict[str, Player], clock: Callable[[], float]) -> list[list[float]]:
    """Each player's decisions a second in each round. They take turns."""
    rates: dict[str, list[float]] = {name: [] for name in players}
    for _ in range(ROUNDS):
        for name, play in players.items():
            start = clock()
            rates[name].append(play() / (clock() - start))
    print(f"  {'':<32}{'median':>12}{'best':>12}")
    for name, rounds in rates.items():
        print(f"  {name:<32}{median(rounds):>12,.0f}{max(rounds):>12,.0f}")
    return list(rates.values())


def lead(ours: list[float], theirs: list[float]) -> float:
    """The median ratio within a round. A shared host changes speed, so two best rounds are not comparable."""
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def memory() -> tuple[float, float]:
    """Bytes a table besides its observation, and the bytes gained over ten million more steps."""
    process, tables = psutil.Process(), 4096
    before = process.memory_info().rss
    play = tenpai_choosing(1, tables)
    # Until the first games have ended.
    for _ in range(15):
        play()
    warm, steps = process.memory_info().rss, 0
    while steps < 10_000_000:
        steps += play()
    observation = int(np.prod(tenpai.VectorEnv.observation_shape))
    return (warm - before) / tables - observation, process.memory_info().rss - warm


def main() -> bool:
    table_bytes, growth = memory()
    print(f"Memory: {table_bytes / 1000:.1f} KB a table (floor 10 KB)")
    print(f"  {growth / 1e6:+.2f} MB over ten million steps of 4,096 tables (floor 1 MB)")

    print("Decisions a second of CPU time, on one core")
    players = {
        "tenpai, sampled in NumPy": tenpai_sampled_in_numpy(),
        'tenpai, choose("random")': tenpai_choosing(1),
        "tenpai, as floats": tenpai_sampled_in_numpy(as_floats=True),
        "tenpai, one table, as floats": tenpai_one_table(),
        "riichienv": riichienv_games(),
        "pymahjong": pymahjong_rounds(),
    }
    ours, _, floats, one_table, peer, _ = race(players, time.process_time)
    over_peer = lead(ours, peer)
    print(f"  sampled in NumPy, against riichienv: {over_peer:.0f}x (floor 40x)")
    print(f"  as floats: {lead(floats, peer):.0f}x; one table, as floats: {lead(one_table, peer):.1f}x")

    print(f'Decisions a second of real time, with choose("random"), on {os.cpu_count()} cores')
    one, two = race({"1 thread": tenpai_choosing(1), "2 threads": tenpai_choosing(2)}, time.perf_counter)
    over_one = lead(two, one)
    print(f"  {over_one:.2f}x (floor 1.7x)")

    met = over_peer >= 40 and over_one >= 1.7 and table_bytes < 10_000 and growth < 1e6
    print(f"Floors: {'met' if met else 'MISSED'}.")
    if "--json" in sys.argv:
        figures = {"riichienv": over_peer, "two_threads": over_one, "table_bytes": table_bytes}
        print(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
