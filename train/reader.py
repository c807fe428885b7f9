"""The network that reads an opponent's hand, and its loss. src/bot/reading.cpp works out the same."""

from collections.abc import Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from networks import TARGETS, Layers

KINDS = 34
RANKS = 9
HONOURS = 7
# Of each kind: its signs in two halves, the copies held, whether a red one is, and the price of a ron on it.
PER_KIND = 5
SIGNS_IN_A_HALF = 24
# As `Sign` of src/bot/clues.hpp numbers them.
SAFE, LET_PASS, UNSEEN, UNSEEN_RED, SHOWN_ONCE, SHOWN_TWICE = 23, 24, 27, 31, 32, 33
# A hand reads the same with each suit turned from 9 to 1, and with the honours in another order.
MIRRORED = np.r_[8:-1:-1, 17:8:-1, 26:17:-1, 30, 29, 28, 27, 33, 31, 32]
IS_ORPHAN = np.array([[1, 0, 0, 0, 0, 0, 0, 0, 1]] * 3 + [[1] * RANKS])
IS_NUMBERS = np.array([[1], [1], [1], [0]])
# Thirteen orphans can wait on a kind of which no copy is unseen.
ORPHANS_WEIGHT = 1e-3
# A hand's outputs that `share_left` takes: for the wait in question, and for the shape's other wait.
FACTORS = np.array([[7, 10, 12], [8, 11, 13]])
# Waits are few beside the tiles held, and matter more.
WAIT_WEIGHT = 3


class Reading(NamedTuple):
    """As the struct of that name. What is given for each kind is in four rows of nine."""

    hand: jax.Array
    wait_odds: jax.Array
    log_prices: jax.Array
    holding_logits: jax.Array
    red_logits: jax.Array


def layer_sizes(sizes: Sequence[int]) -> list[tuple[int, int]]:
    """The inputs and outputs of each layer, from `Reader::sizes`. The first layer takes the signs too."""
    signs, summary, width, whole, of_hand, of_suit = sizes
    first = (RANKS + HONOURS) * signs + summary
    return [
        (first, width),
        (width + summary, whole),
        (whole, of_hand),
        (width + whole, width),
        (width, of_suit),
    ]


def reading_width(sizes: Sequence[int]) -> int:
    return KINDS * PER_KIND + sizes[1] + TARGETS


def by_suit(of_kinds: jax.Array) -> jax.Array:
    padded = jnp.pad(of_kinds, [(0, 0), (0, 4 * RANKS - KINDS), (0, 0)])
    return padded.reshape(len(of_kinds), 4, RANKS, -1)


def at(values: jax.Array, ranks: int, beyond: float = 0) -> jax.Array:
    """For each rank, the value so many ranks higher."""
    padded = jnp.pad(values, [(0, 0), (0, 0), (2, 2)], constant_values=beyond)
    return padded[..., 2 + ranks : 2 + ranks + RANKS]


def unseen_of(signs: jax.Array) -> jax.Array:
    exists = (np.arange(4 * RANKS) < KINDS).reshape(4, RANKS)
    return (4 - signs[..., UNSEEN : UNSEEN + 4] @ jnp.array([4.0, 3, 2, 1])) * exists


def share_left(signs: jax.Array, factors: jax.Array) -> jax.Array:
    """What is left of a shape's weight for waiting on each kind. The factors are logarithms."""
    if_passed, by_seen, by_shown = factors
    shown = signs[..., SHOWN_ONCE] + 2 * signs[..., SHOWN_TWICE]
    power = signs[..., LET_PASS] * (if_passed - 4) + (4 - unseen_of(signs)) * by_seen + shown * by_shown
    return (1 - signs[..., SAFE]) * jnp.exp(power)


def wait_weights(
    signs: jax.Array, shapes: jax.Array, factors: jax.Array, has_no_meld: jax.Array
) -> jax.Array:
    """Each shape that waits on a kind adds its weight, times the ways to hold it, unless it is in furiten."""
    run, closed, pair, single = jnp.moveaxis(jnp.exp(jnp.minimum(shapes, 10)), 2, 0)
    unseen = unseen_of(signs)
    own, other = (share_left(signs, each) for each in factors)
    runs = IS_NUMBERS * run * unseen * at(unseen, 1)
    weights: jax.Array = own * (
        at(runs * at(other, 2, 1), 1)
        + at(runs * at(other, -1, 1), -2)
        + IS_NUMBERS * closed * at(unseen, -1) * at(unseen, 1)
        + pair * unseen * (unseen - 1) / 2
        + single * (unseen + ORPHANS_WEIGHT * IS_ORPHAN * has_no_meld)
    )
    return weights


def read(layers: Layers, signs: jax.Array, summary: jax.Array) -> Reading:
    def apply(index: int, inputs: jax.Array) -> jax.Array:
        return inputs @ layers[index][0] + layers[index][1]

    count, sign_count = len(signs), signs.shape[-1]
    of_ranks, of_honours, of_summary = jnp.split(layers[0][0], np.cumsum([RANKS, HONOURS]) * sign_count)
    suits = signs[:, :3].reshape(count, 3, -1) @ of_ranks
    honours = signs[:, 3:, :HONOURS].reshape(count, 1, -1) @ of_honours
    looks = jax.nn.relu(jnp.concatenate([suits, honours], 1) + (summary @ of_summary + layers[0][1])[:, None])
    whole = jax.nn.relu(apply(1, jnp.concatenate([looks.sum(axis=1), summary], 1)))
    hand = apply(2, whole)
    of_look, of_whole = jnp.split(layers[3][0], [looks.shape[-1]])
    outputs = apply(4, jax.nn.relu(looks @ of_look + (whole @ of_whole + layers[3][1])[:, None]))
    tiles = outputs[..., :-1].reshape(count, 4, -1, RANKS)

    beside = hand.T[..., None, None]
    weights = wait_weights(signs, tiles[:, :, :4], beside[FACTORS], summary[:, 1, None, None])
    wait_odds = weights * jnp.exp(beside[6]) / (weights.sum(axis=(1, 2), keepdims=True) + 1)
    holding = tiles[:, :, 5:7] + summary[:, 0, None, None, None] - 2
    return Reading(hand, wait_odds, tiles[:, :, 4] + beside[1], holding, outputs[..., -1])


def unpack(rows: jax.Array, sign_count: int) -> tuple[jax.Array, jax.Array, jax.Array]:
    """The signs, the summary, and the truth about each kind."""
    tiles = by_suit(rows[:, : KINDS * PER_KIND].reshape(-1, KINDS, PER_KIND))
    halves = [tiles[..., :1].astype(jnp.int32), tiles[..., 1:2].astype(jnp.int32)]
    bits = [np.arange(SIGNS_IN_A_HALF), np.arange(sign_count - SIGNS_IN_A_HALF)]
    signs = jnp.concatenate([half >> each & 1 for half, each in zip(halves, bits, strict=True)], -1)
    return signs.astype(jnp.float32), rows[:, KINDS * PER_KIND : -TARGETS], tiles[..., 2:]


def price_loss(log_price: jax.Array, price: jax.Array) -> jax.Array:
    """It is least at the mean price. A price of zero is no win, and teaches nothing."""
    return jnp.where(price > 0, price * jnp.exp(-log_price) + log_price, 0)


def losses(layers: Layers, rows: jax.Array) -> dict[str, jax.Array]:
    summary_size = rows.shape[1] - KINDS * PER_KIND - TARGETS
    signs, summary, truth = unpack(rows, (len(layers[0][0]) - summary_size) // (RANKS + HONOURS))
    held, red, prices = jnp.moveaxis(truth, -1, 0)
    distance, dearest, dearest_red = rows[:, -TARGETS:].T
    reading = read(layers, signs, summary)
    hand, is_ready, unseen = reading.hand, distance == 0, unseen_of(signs)
    entropy = optax.sigmoid_binary_cross_entropy

    waits = jnp.log1p(reading.wait_odds) - (prices > 0) * jnp.log(reading.wait_odds + 1e-6)
    holding = jnp.where(
        is_ready[:, None, None], reading.holding_logits[:, :, 1], reading.holding_logits[:, :, 0]
    )
    of_reds = entropy(jax.lax.stop_gradient(holding[..., 4]) + reading.red_logits, red[..., 4])
    steps = jnp.maximum(distance - 1, 0).astype(jnp.int32)
    return {
        "ready": entropy(hand[:, 0], is_ready),
        "distance": ~is_ready * optax.softmax_cross_entropy_with_integer_labels(hand[:, 2:6], steps),
        "wait": is_ready * waits.sum(axis=(1, 2)),
        "holding": (unseen * entropy(holding, held / jnp.maximum(unseen, 1))).sum(axis=(1, 2)),
        "red": (signs[..., 4, UNSEEN_RED] * of_reds).sum(axis=1),
        "price": price_loss(reading.log_prices, prices).sum(axis=(1, 2)) + price_loss(hand[:, 1], dearest),
        "red price": price_loss(jax.lax.stop_gradient(hand[:, 1]) + hand[:, 9], dearest_red),
    }


def reading_loss(layers: Layers, rows: jax.Array) -> jax.Array:
    columns = (PER_KIND * MIRRORED[:, None] + np.arange(PER_KIND)).ravel()
    half = len(rows) // 2
    parts = losses(layers, rows.at[:half, : len(columns)].set(rows[:half, columns]))
    return jnp.mean(
        sum(parts.values()) + (WAIT_WEIGHT - 1) * (parts["wait"] + parts["ready"] + parts["price"])
    )
