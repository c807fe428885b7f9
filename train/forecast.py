"""The network that forecasts a position, and its losses. src/bot/network.hpp runs the same layers."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax
from networks import TARGETS, Layers

PAIR_WEIGHT = 20
# After a position's inputs: what a win, a deal-in and any other end are worth, and whether no win is left.
BESIDE_INPUTS = 4
# Keeps the corrections to those worths small, so that they stay small in positions that are never met.
CORRECTION_WEIGHT = 0.004
# From a win to a deal-in, in units of worth.
USUAL_STAKES = 3.5
WILD_MISS = 0.6
# The next target counts as this much, divided by its variance. That lies between the two others here.
NEXT_WEIGHT = 0.2
USUAL_VARIANCE, LEAST_VARIANCE = 0.04, 0.004
NOISE_WEIGHT = 0.02


def position_width(inputs: int) -> int:
    return inputs + BESIDE_INPUTS


def worth_width(inputs: int) -> int:
    """A position has two sets of targets: from the next decision, and from far off."""
    return position_width(inputs) + 2 * TARGETS


def pair_width(inputs: int) -> int:
    """A pair has two positions, and how far it is trusted."""
    return 2 * position_width(inputs) + 1 + TARGETS


def forward(layers: Layers, inputs: jax.Array) -> jax.Array:
    for weights, bias in layers[:-1]:
        inputs = jax.nn.relu(inputs @ weights + bias)
    weights, bias = layers[-1]
    return inputs @ weights + bias


class Forecast(NamedTuple):
    worth: jax.Array
    logits: jax.Array  # Of the chances to win and to deal in.
    corrections: jax.Array
    variance: jax.Array  # Of the worth at the next decision. Only training uses it.


def forecast(layers: Layers, positions: jax.Array) -> Forecast:
    """The worth is as in `forecast_of` of src/bot/weigh.cpp."""
    outputs = forward(layers, positions[:, :-BESIDE_INPUTS])
    ends, other, cannot_win = positions[:, -4:-2], positions[:, -2], positions[:, -1]
    logits = outputs[:, 1:3].at[:, 0].add(-50 * cannot_win)
    gains = jax.nn.sigmoid(logits) * (ends - other[:, None] + outputs[:, 3:5])
    variance = USUAL_VARIANCE * jnp.exp(2 * outputs[:, 5])
    return Forecast(other + outputs[:, 0] + gains.sum(axis=1), logits, outputs[:, (0, 3, 4)], variance)


def worth_loss(layers: Layers, rows: jax.Array) -> jax.Array:
    """The far targets keep the forecast true, and the next ones keep it in step with itself.

    Pairs cannot do that. If a tile is thought to cost something for each turn that it is held, the forecast
    at the next decision bears that out, and the far targets are too noisy to object.
    """
    next_targets, far_targets = jnp.split(rows[:, -2 * TARGETS :], 2, axis=1)
    said = forecast(layers, rows[:, : -2 * TARGETS])

    def misses(targets: jax.Array) -> tuple[jax.Array, jax.Array]:
        of_chances = optax.sigmoid_binary_cross_entropy(said.logits, targets[:, 1:]).sum(axis=1)
        return (said.worth - targets[:, 0]) ** 2, of_chances

    of_far = sum(misses(far_targets)) + CORRECTION_WEIGHT * (said.corrections**2).sum(axis=1)
    of_worth, of_chances = misses(next_targets)
    trust = jax.lax.stop_gradient(NEXT_WEIGHT / (said.variance + LEAST_VARIANCE))
    noise = jax.lax.stop_gradient(jnp.minimum(of_worth, 50 * said.variance))
    of_noise = noise / said.variance + jnp.log(said.variance)
    return jnp.mean(of_far + trust * (of_worth + of_chances / 2) + NOISE_WEIGHT * of_noise)


def pair_loss(layers: Layers, rows: jax.Array) -> jax.Array:
    """The gaps between two moves of one decision, in worth and in the chances to win and to deal in."""
    positions, trust, gaps = rows[:, : -TARGETS - 1], rows[:, -TARGETS - 1], rows[:, -TARGETS:]
    both = jnp.split(positions, 2, axis=1)
    one, other = (forecast(layers, position) for position in both)
    # One pair in a hundred has over half of all the luck, so high stakes and wild misses count for less.
    stakes = jnp.maximum(*(position[:, -4] - position[:, -3] for position in both))
    miss = (
        jnp.sqrt(trust)
        * (one.worth - other.worth - gaps[:, 0])
        * USUAL_STAKES
        / jnp.maximum(stakes, USUAL_STAKES)
    )
    of_worth = 2 * optax.huber_loss(miss, delta=WILD_MISS)
    of_chances = ((jax.nn.sigmoid(one.logits) - jax.nn.sigmoid(other.logits) - gaps[:, 1:]) ** 2).sum(axis=1)
    return PAIR_WEIGHT * jnp.mean(of_worth + 3 * trust * of_chances)
