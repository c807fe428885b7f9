"""Fits the chance of each final place to games of self-play. src/bot/place_weights.hpp explains the model."""

import argparse
import io
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax

LUCKS = 4
MOST_ROUNDS = 8
STEPS = 6000
BATCH = 4096


def parts_of(wander: jax.Array) -> list[jax.Array]:
    """The members of a `Wander`."""
    return jnp.split(wander, [LUCKS, 2 * LUCKS, 3 * LUCKS, 4 * LUCKS, 5 * LUCKS, 5 * LUCKS + 1], -1)


def wanders(numbers: jax.Array) -> jax.Array:
    """The engine's table. Each of its numbers goes smoothly with the rounds to come, but for the last."""
    rounds = jnp.arange(1.0, MOST_ROUNDS + 1)[None, :, None, None]
    deals = jnp.arange(2.0)[None, None, :, None]
    a, b, c, d, e = numbers[:, :, None, None, :]
    raw = a + b / rounds + c * deals / jnp.sqrt(rounds) + (rounds == 1) * (d + e * deals)
    chance, gain, ahead, behind, in_step, deal, to_dealer = parts_of(raw)
    spread = 4 * jnp.sqrt(rounds)
    sharpnesses = jnp.exp(ahead) / spread, jnp.exp(behind) / spread
    return jnp.concatenate(
        [
            jax.nn.softmax(chance),
            gain * spread,
            *sharpnesses,
            jax.nn.sigmoid(in_step),
            deal,
            jnp.exp(to_dealer),
        ],
        -1,
    )


def place_chances(table: jax.Array, rows: jax.Array) -> jax.Array:
    """As `places_from` in src/bot/places.cpp."""
    rivals, rounds, deals = rows[:, :3].astype(int).T
    wander = table[rivals - 2, rounds - 1, deals]
    chance, gain, if_ahead, if_behind, in_step, deal, to_dealer = parts_of(wander)
    behind = jnp.zeros((4, *chance.shape)).at[0].set(1)
    aheads = []
    for rival in range(3):
        gap, more_deals, is_dealer = jnp.split(rows[:, 4 + 3 * rival : 7 + 3 * rival], 3, 1)
        lead = (gap + more_deals * deal + gain) * jnp.where(is_dealer, to_dealer, 1)
        odds = lead * jnp.where(lead > 0, if_ahead, if_behind)
        ahead = jnp.where(rival < rivals[:, None], jax.nn.sigmoid(odds), 1)
        behind = behind * ahead + jnp.roll(behind, 1, 0) * (1 - ahead)
        aheads.append(ahead)
    least, most = jnp.min(jnp.stack(aheads), 0), jnp.max(jnp.stack(aheads), 0)
    middle = sum(aheads) - least - most
    together = jnp.stack([least, middle - least, most - middle, 1 - most])
    return (chance * (in_step * together + (1 - in_step) * behind)).sum(-1).T


def loss(numbers: jax.Array, rows: jax.Array) -> jax.Array:
    """It is least at the true chances, as the log loss is, but minds the small ones more."""
    roots = jnp.sqrt(place_chances(wanders(numbers), rows) + 1e-3)
    return jnp.mean(roots.sum(1) + 1 / jnp.take_along_axis(roots, rows[:, 3:4].astype(int), 1)[:, 0])


def fit(rows: jax.Array) -> jax.Array:
    numbers = jnp.zeros((5, 2, 5 * LUCKS + 2)).at[0, :, LUCKS : 2 * LUCKS].set(jnp.linspace(-1.5, 1.5, LUCKS))
    optimiser = optax.adam(optax.cosine_decay_schedule(0.05, STEPS))

    def step(
        carry: tuple[jax.Array, optax.OptState], key: jax.Array
    ) -> tuple[tuple[jax.Array, optax.OptState], None]:
        gradient = jax.grad(loss)(carry[0], rows[jax.random.randint(key, (BATCH,), 0, len(rows))])
        change, state = optimiser.update(gradient, carry[1])
        return (carry[0] + change, state), None

    (numbers, _), _ = jax.lax.scan(
        step, (numbers, optimiser.init(numbers)), jax.random.split(jax.random.key(1), STEPS)
    )
    return numbers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the place_labels program")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--games", type=int, default=12000)
    args = parser.parse_args()

    games_a_seed = 300
    commands = [[args.program, str(games_a_seed), str(seed)] for seed in range(args.games // games_a_seed)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = jnp.asarray(np.loadtxt(io.BytesIO(b"".join(pool.map(subprocess.check_output, commands)))))
    numbers = fit(rows)
    print(f"{len(rows)} standings, loss {loss(numbers, rows):.4f}")
    args.weights.write_bytes(np.asarray(wanders(numbers), "<f4").tobytes())


if __name__ == "__main__":
    main()
