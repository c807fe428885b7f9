"""The network that forecasts a position, and its losses. src/bot/network.hpp runs the same layers."""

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


def position_width(inputs: int) -> int:
    return inputs + BESIDE_INPUTS


def pair_width(inputs: int) -> int:
    """A pair has two positions, and how far it is trusted."""
    return 2 * position_width(inputs) + 1 + TARGETS


def forward(layers: Layers, inputs: jax.Array) -> jax.Array:
    for weights, bias in layers[:-1]:
        inputs = jax.nn.relu(inputs @ weights + bias)
    weights, bias = layers[-1]
    return inputs @ weights + bias


def forecast(layers: Layers, positions: jax.Array) -> tuple[jax.Array, jax.Array, jax.Array]:
    """The worth as in `forecast_of` of src/bot/weigh.cpp, the logits of its chances, and the corrections."""
    outputs = forward(layers, positions[:, :-BESIDE_INPUTS])
    ends, other, cannot_win = positions[:, -4:-2], positions[:, -2], positions[:, -1]
    logits = outputs[:, 1:3].at[:, 0].add(-50 * cannot_win)
    gains = jax.nn.sigmoid(logits) * (ends - other[:, None] + outputs[:, 3:5])
    return other + outputs[:, 0] + gains.sum(axis=1), logits, outputs[:, (0, 3, 4)]


def worth_loss(layers: Layers, rows: jax.Array) -> jax.Array:
    (worth, logits, corrections), targets = forecast(layers, rows[:, :-TARGETS]), rows[:, -TARGETS:]
    chances = optax.sigmoid_binary_cross_entropy(logits, targets[:, 1:]).sum(axis=1)
    return jnp.mean((worth - targets[:, 0]) ** 2 + chances + CORRECTION_WEIGHT * (corrections**2).sum(axis=1))


def pair_loss(layers: Layers, rows: jax.Array) -> jax.Array:
    """The gaps between two moves of one decision, in worth and in the chances to win and to deal in."""
    positions, trust, gaps = rows[:, : -TARGETS - 1], rows[:, -TARGETS - 1], rows[:, -TARGETS:]
    both = jnp.split(positions, 2, axis=1)
    one, other = (forecast(layers, position) for position in both)
    # One pair in a hundred has over half of all the luck, so high stakes and wild misses count for less.
    stakes = jnp.maximum(*(position[:, -4] - position[:, -3] for position in both))
    miss = (
        jnp.sqrt(trust) * (one[0] - other[0] - gaps[:, 0]) * USUAL_STAKES / jnp.maximum(stakes, USUAL_STAKES)
    )
    of_worth = 2 * optax.huber_loss(miss, delta=WILD_MISS)
    of_chances = ((jax.nn.sigmoid(one[1]) - jax.nn.sigmoid(other[1]) - gaps[:, 1:]) ** 2).sum(axis=1)
    return PAIR_WEIGHT * jnp.mean(of_worth + 3 * trust * of_chances)
