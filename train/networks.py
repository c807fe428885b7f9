"""Fitting a network's layers to examples, in JAX."""

from collections.abc import Callable, Iterator, Sequence

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

Layers = list[tuple[jax.Array, jax.Array]]
Loss = Callable[[Layers, jax.Array], jax.Array]
Rows = NDArray[np.float32]
# The inputs and the outputs of each layer.
Sizes = Sequence[tuple[int, int]]
Carry = tuple[Layers, Layers, optax.OptState]

TARGETS = 3
BATCH = 384
STEPS_A_CALL = 32


def layers_from(numbers: Rows, sizes: Sizes) -> tuple[Layers, Rows]:
    """Reads one network as `Learner.to_bytes` writes it. Also returns the numbers that follow."""
    layers = []
    for inputs, outputs in sizes:
        weights, bias, numbers = np.split(numbers, [inputs * outputs, (inputs + 1) * outputs])
        layers.append((jnp.asarray(weights.reshape(inputs, outputs)), jnp.asarray(bias)))
    return layers, numbers


class Learner:
    """One network. Play uses a running mean of its weights, which smooths away the noise of single steps."""

    def __init__(self, sizes: Sizes, losses: Sequence[Loss], random: np.random.Generator) -> None:
        self.random = random
        self.layers: Layers = []
        for inputs, outputs in sizes:
            spread = 0.01 if (inputs, outputs) == sizes[-1] else inputs**-0.5
            weights = jnp.asarray(random.normal(0, spread, (inputs, outputs)), jnp.float32)
            self.layers.append((weights, jnp.zeros(outputs)))
        self.mean = self.layers
        optimiser = optax.chain(
            optax.clip_by_global_norm(30.0), optax.scale_by_adam(), optax.add_decayed_weights(0.05)
        )
        self.state = optimiser.init(self.layers)

        def total_loss(layers: Layers, batch: list[jax.Array]) -> jax.Array:
            return jnp.stack([loss(layers, rows) for loss, rows in zip(losses, batch, strict=True)]).sum()

        def run(
            carry: Carry, batches: list[jax.Array], rate: float, smoothing: float
        ) -> tuple[Carry, jax.Array]:
            def step(carry: Carry, batch: list[jax.Array]) -> tuple[Carry, jax.Array]:
                layers, mean, state = carry
                value, gradient = jax.value_and_grad(total_loss)(layers, batch)
                change, state = optimiser.update(gradient, state, layers)
                layers = jax.tree.map(lambda old, by: old - rate * by, layers, change)
                mean = jax.tree.map(lambda old, new: old + smoothing * (new - old), mean, layers)
                return (layers, mean, state), value

            carry, values = jax.lax.scan(step, carry, batches)
            return carry, values

        self.run = jax.jit(run)

    def start_from(self, layers: Layers) -> None:
        self.layers = self.mean = layers

    def fit(self, examples: Sequence[Rows], count: int, rate: float, remembered: float) -> float:
        """Learns from this many rows for each loss, drawn at random. Returns the mean loss.

        The running mean goes back over about `remembered` times as many rows.
        """
        smoothing = min(1.0, BATCH / (remembered * max(1, count)))
        values = []
        for _ in range(max(1, count // (BATCH * STEPS_A_CALL))):
            batches = [rows[self.random.integers(len(rows), size=(STEPS_A_CALL, BATCH))] for rows in examples]
            carry, losses = self.run((self.layers, self.mean, self.state), batches, rate, smoothing)
            self.layers, self.mean, self.state = carry
            values.append(np.mean(np.asarray(losses)))
        return float(np.mean(values))

    def arrays(self) -> list[Rows]:
        """All that it needs to go on learning."""
        return [np.asarray(leaf) for leaf in jax.tree.leaves((self.layers, self.mean, self.state))]

    def restore(self, arrays: Iterator[Rows]) -> None:
        carry = self.layers, self.mean, self.state
        self.layers, self.mean, self.state = jax.tree.map(lambda _: jnp.asarray(next(arrays)), carry)

    def to_bytes(self, step: float) -> bytes:
        """In whole steps of a power of two, and with no negative zero, they pack far smaller."""
        parts = (np.round(np.asarray(part) / step) * step + 0.0 for layer in self.mean for part in layer)
        return b"".join(part.astype("<f4").tobytes() for part in parts)
