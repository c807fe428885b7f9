"""Learns to imitate the players of some logs, and then meets the fast bot. Needs jax and optax.

usage: imitate.py [LOGS [PASSES]]

LOGS is a file, a folder or a zip. Without it, the fast bot first plays 600 games to learn from.
"""

import sys
import tempfile

import jax
import jax.numpy as jnp
import numpy as np
import optax
import tenpai
from numpy.typing import NDArray

Weights = dict[str, jax.Array]

UNITS = 48
# Planes of the observation, and places in the last five.
OFFERED, SHANTEN_AFTER, ACCEPTED_AFTER, SAFE, MELDED, SEAT_FACTS, ROUND_FACTS = 3, 7, 8, 14, 18, 34, 38
WIND, RIICHI, OPEN, TILES_LEFT, SHANTEN = 1, 4, 7, 4, 12
# The hand, its red fives, the tiles drawn and offered, dora, the unseen, the accepted and the own discards.
TILE_PLANES = (0, 1, 2, 3, 4, 5, 9, 10)
KINDS = np.arange(34)
# What a kind is: its distance from the middle of its suit, or else a wind or a dragon.
SORTS = np.eye(7, dtype=np.float32)[np.where(KINDS < 27, abs(KINDS % 9 - 4), 5 + (KINDS > 30))]
# For each step along a suit, a matrix that looks that far.
NEIGHBOURS = np.stack(
    [np.eye(34, k=step) * (KINDS[:, None] // 9 == KINDS // 9) * (KINDS < 27) for step in (-2, -1, 1, 2)]
)
FIVES = np.array([4, 13, 22])


def features(observation: jax.Array) -> jax.Array:
    """For each kind: its own planes, its neighbours, its danger, and how the round stands."""
    planes = observation.astype(jnp.float32)
    seats, facts = planes[:, SEAT_FACTS:ROUND_FACTS], planes[:, ROUND_FACTS]
    shanten = facts[:, SHANTEN, None]
    keeps_shanten = planes[:, SHANTEN_AFTER] == shanten + 1
    accepted = jnp.log1p(planes[:, ACCEPTED_AFTER]) * keeps_shanten
    in_riichi = seats[:, 1:, RIICHI, None] > 0
    danger = (in_riichi * (1 - planes[:, SAFE + 1 : SAFE + 4])).sum(axis=1)
    own_winds = (seats[:, 0, WIND, None] == KINDS - 27) * 1.0 + (facts[:, 0, None] == KINDS - 27)
    by_kind = [
        keeps_shanten,
        accepted - accepted.max(axis=1, keepdims=True) * keeps_shanten,
        danger,
        own_winds,
    ]
    by_kind += [planes[:, plane] / 2 for plane in TILE_PLANES]
    by_kind += [*(planes[:, 0] @ NEIGHBOURS), *(danger @ NEIGHBOURS[::3])]
    has_value_meld = (planes[:, MELDED] * (own_winds + (KINDS > 30)) > 2).any(axis=1, keepdims=True)
    whole = [shanten / 2, shanten == 0, in_riichi.any(axis=1), seats[:, 0, OPEN, None], has_value_meld]
    columns = jnp.broadcast_arrays(*by_kind, *whole, facts[:, TILES_LEFT, None] / 70, *SORTS.T)
    return jnp.stack(columns, axis=-1).astype(jnp.float32)


def new_weights() -> Weights:
    inputs = features(jnp.zeros((1, *tenpai.VectorEnv.observation_shape))).shape[-1]
    shapes = {"first": (inputs, UNITS), "second": (UNITS, UNITS), "discard": (UNITS, 1)}
    shapes["others"] = (2 * UNITS, tenpai.Action.COUNT - 37)
    rng = np.random.default_rng(0)
    return {name: jnp.asarray(rng.normal(0, shape[0] ** -0.5, shape)) for name, shape in shapes.items()}


@jax.jit
def logits(weights: Weights, observation: jax.Array, mask: jax.Array) -> jax.Array:
    """Each kind weighs its own discard. The other actions go by the whole hand and the tile on offer."""
    units = jax.nn.relu(jax.nn.relu(features(observation) @ weights["first"]) @ weights["second"])
    discards = (units @ weights["discard"])[..., 0]
    offered = (units * (observation[:, OFFERED, :, None] > 0)).sum(axis=1)
    others = jnp.concatenate([units.mean(axis=1), offered], axis=1) @ weights["others"]
    return jnp.where(mask, jnp.concatenate([discards, discards[:, FIVES] - 1, others], axis=1), -1e9)


def loss(weights: Weights, observation: jax.Array, mask: jax.Array, action: jax.Array) -> jax.Array:
    return jnp.mean(
        optax.softmax_cross_entropy_with_integer_labels(logits(weights, observation, mask), action)
    )


def train(logs: str, passes: int) -> Weights:
    weights, optimizer = new_weights(), optax.adam(optax.exponential_decay(0.01, 2000, 0.3))
    state = optimizer.init(weights)

    @jax.jit
    def learn(weights: Weights, state: optax.OptState, *rows: jax.Array) -> tuple[Weights, optax.OptState]:
        change, state = optimizer.update(jax.grad(loss)(weights, *rows), state)
        return optax.apply_updates(weights, change), state

    stream = tenpai.read_decisions(logs, batch=1 << 15, threads=2)
    rng = np.random.default_rng(0)
    for number in range(1, passes + 1):
        for batch in stream:
            # A batch follows the logs' order, so each step takes rows from all over it.
            order = rng.permutation(len(batch.action))
            for rows in order[: len(order) // 256 * 256].reshape(-1, 256):
                weights, state = learn(
                    weights, state, batch.observation[rows], batch.mask[rows], batch.action[rows]
                )
        print(f"pass {number}: {stream.games} games, {stream.skipped_rounds} rounds skipped", flush=True)
    return weights


def meet_fast(weights: Weights, games: int) -> None:
    def imitator(observation: NDArray[np.uint8], mask: NDArray[np.bool_]) -> NDArray[np.intp]:
        # JAX compiles for each size, so every call is padded to one.
        rows = np.arange(64) % len(mask)
        return np.asarray(np.argmax(logits(weights, observation[rows], mask[rows]), axis=1))[: len(mask)]

    ours = tenpai.match([tenpai.Batched(imitator, games=64), "fast"], games, seed=1_000_000)["bots"][0]
    print(f"Against three fast bots: rank {ours['rank']:.2f} ± {ours['rank_error']:.2f}, where 2.50 is even")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            # Copies of one bot play a seed alike from every seat, so each game gets its own.
            for seed in range(600):
                tenpai.match(["fast"], 1, seed=seed, logs=folder)
        meet_fast(
            train(sys.argv[1] if sys.argv[1:] else folder, int(sys.argv[2]) if sys.argv[2:] else 3), 400
        )
