"""The self-play of learn.py, spread over Ray workers whose gradients are averaged. Also needs ray.

usage: ray_self_play.py [WORKERS [UPDATES]]
"""

import sys
from pathlib import Path
from typing import Any

import jax
import learn
import ray


def main(workers: int = 2, updates: int = learn.UPDATES // 2) -> None:
    # The workers need learn.py too. On a cluster, send it with "working_dir" instead.
    ray.init(include_dashboard=False, runtime_env={"env_vars": {"PYTHONPATH": str(Path(__file__).parent)}})
    # Each worker makes its own tables, with its own seed. Only weights and gradients travel.
    players: list[Any] = [ray.remote(learn.SelfPlay).remote(seed) for seed in range(workers)]

    def mean_gradient(weights: learn.Weights) -> learn.Weights:
        gradients: list[learn.Weights] = ray.get([player.play.remote(weights) for player in players])
        return dict(jax.tree.map(lambda *parts: sum(parts) / workers, *gradients))

    learn.meet_random(learn.train(mean_gradient, updates))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
