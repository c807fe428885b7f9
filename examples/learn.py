"""Learns by self-play, from nothing but the scores, and then meets the random bot. Needs jax and optax.

usage: learn.py [UPDATES]
"""

import sys
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
import optax
import tenpai

Weights = dict[str, jax.Array]

TABLES, STEPS, UNITS = 256, 128, 16
UPDATES = 30
DISCOUNT = 0.99
# Planes of the observation, and a place in the last.
HAND, DORA, UNSEEN, SHANTEN_AFTER, ACCEPTED_AFTER, ROUND_FACTS = 0, 4, 5, 7, 8, 38
SHANTEN = 12
FIVES = np.array([4, 13, 22])


def new_weights() -> Weights:
    return {
        "hidden": jax.random.normal(jax.random.key(0), (5, UNITS)) / 2,
        "discard": jnp.zeros(UNITS),
        "others": jnp.zeros((7, tenpai.Action.COUNT - 37)),
    }


def logits(weights: Weights, observation: jax.Array, mask: jax.Array) -> jax.Array:
    """One small network weighs each discard. The other actions get a weight for each shanten."""
    planes = observation.astype(jnp.float32)
    shanten = observation[..., ROUND_FACTS, SHANTEN]
    steps_back = planes[..., SHANTEN_AFTER, :] - 1 - shanten[..., None]
    accepted = jnp.log1p(planes[..., ACCEPTED_AFTER, :]) * (steps_back == 0) / 3
    features = [steps_back, accepted, *(planes[..., plane, :] / 2 for plane in (HAND, DORA, UNSEEN))]
    discards = jax.nn.relu(jnp.stack(features, axis=-1) @ weights["hidden"]) @ weights["discard"]
    every_action = jnp.concatenate([discards, discards[..., FIVES], weights["others"][shanten]], axis=-1)
    return jnp.where(mask, every_action, -1e9)


policy = jax.jit(logits)


@jax.jit
@jax.grad
def gradient(
    weights: Weights, observation: jax.Array, mask: jax.Array, action: jax.Array, gain: jax.Array
) -> jax.Array:
    surprise = optax.softmax_cross_entropy_with_integer_labels(logits(weights, observation, mask), action)
    return jnp.mean(gain * surprise)


class SelfPlay:
    """Tables at which the same weights play every seat."""

    def __init__(self, seed: int) -> None:
        self.env = tenpai.VectorEnv(TABLES, length="east", seed=seed)
        self.step = self.env.reset()
        self.rng = np.random.default_rng(seed)

    def play(self, weights: Weights) -> Weights:
        """Plays on, and returns the policy gradient."""
        decisions, outcomes = [], []
        for _ in range(STEPS):
            observation, mask, seat, _, _ = self.step
            action = np.argmax(
                np.asarray(policy(weights, observation, mask)) + self.rng.gumbel(size=mask.shape), axis=1
            )
            self.step = self.env.step(action)
            decisions.append((observation, mask, action))
            outcomes.append((seat, self.step.reward, self.env.round_done))

        # A decision earns what its seat goes on to earn in that round.
        earned, gains = np.zeros((TABLES, 4), np.float32), []
        for seat, reward, round_done in reversed(outcomes):
            earned = reward + DISCOUNT * earned * ~round_done[:, None]
            gains.append(earned[np.arange(TABLES), seat])
        batch = (np.concatenate(column) for column in zip(*decisions, strict=True))
        return dict(gradient(weights, *batch, np.concatenate(gains[::-1])))


def train(gradient_at: Callable[[Weights], Weights], updates: int) -> Weights:
    weights, optimizer = new_weights(), optax.adam(0.05)
    state = optimizer.init(weights)
    for update in range(1, updates + 1):
        change, state = optimizer.update(gradient_at(weights), state)
        weights = optax.apply_updates(weights, change)
        if update % 10 == 0:
            print(f"update {update} of {updates}", flush=True)
    return weights


def meet_random(weights: Weights) -> None:
    def learner(view: tenpai.View) -> int:
        return int(np.argmax(np.asarray(policy(weights, view.observation, view.mask))))

    result = tenpai.match([learner, "random"], games=100, length="east")["bots"][0]
    print(f"Against three random bots: rank {result['rank']:.2f} ± {result['rank_error']:.2f}")


if __name__ == "__main__":
    meet_random(train(SelfPlay(seed=1).play, int(sys.argv[1]) if sys.argv[1:] else UPDATES))
