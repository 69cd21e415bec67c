"""A whole AlphaZero for 6x6 Reversi, in NumPy: alphazero.py [SECONDS], by default 120 of CPU time.

As it learns, it prints how often its policy beats random play, with no search.
"""

import os
import sys
import time
from collections import deque
from itertools import pairwise
from typing import Any

# The matrices are too small to gain from more threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import flipko
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

START = flipko.Reversi(6)
FEATURES = flipko.Features(legal=True, dtype="float32")  # Each side's discs and legal moves.
LAYERS = 6 * 6 * 4, 128, 128, 37 + 1  # From the planes to a logit for each action, and a value.
GAMES, SIMULATIONS = 128, 16  # In each generation, and for each move.
WINDOW, STEPS, BATCH, RATE = 16, 32, 256, 2e-3  # It learns from the last WINDOW generations.
TEST_GAMES = 1000

rng = np.random.default_rng(0)


class Network:
    """A perceptron with a policy and a value, trained by Adam."""

    def __init__(self) -> None:
        drawn = [rng.normal(0, inputs**-0.5, (inputs, width)) for inputs, width in pairwise(LAYERS)]
        self.weights = [it.astype(np.float32) for it in drawn]
        self.biases = [np.zeros(width, np.float32) for width in LAYERS[1:]]
        self.moments = [np.zeros((2, *it.shape), np.float32) for it in self.weights + self.biases]
        self.steps = 0

    def forward(self, planes: Array) -> tuple[Array, Array, list[Array]]:
        """The logits, the values for the player to move, and the input of each layer."""
        inputs = [planes.reshape(len(planes), -1)]
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            inputs.append(np.maximum(inputs[-1] @ weight + bias, 0))
        output = inputs[-1] @ self.weights[-1] + self.biases[-1]
        return output[:, :-1], np.tanh(output[:, -1]), inputs

    def evaluate(self, step: flipko.Step) -> tuple[Array, Array]:
        return self.forward(step.planes)[:2]

    def learn(self, planes: Array, masks: Array, policies: Array, results: Array) -> None:
        """One step down the policy's cross-entropy plus half the value's squared error."""
        logits, values, inputs = self.forward(planes)
        logits = np.where(masks, logits, -np.inf)
        priors = np.exp(logits - logits.max(axis=1, keepdims=True))
        priors /= priors.sum(axis=1, keepdims=True)
        error = np.column_stack([priors - policies, (values - results) * (1 - values**2)]) / BATCH
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for weight, below in zip(self.weights[::-1], inputs[::-1], strict=True):
            of_weights.insert(0, below.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weight.T * (below > 0)

        self.steps += 1
        rate = RATE * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.weights + self.biases, of_weights + of_biases, self.moments, strict=True)
        for parameter, gradient, (mean, square) in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)


def self_play(network: Network, seed: int) -> list[Array]:
    """Plays a generation, and gives the planes, masks, policies and results of its positions."""
    search = flipko.Search(
        [START] * GAMES, "gumbel", seed=seed, features=FEATURES, auto_reset=False
    )
    step, moves = search.observe(), []
    for_black = np.zeros(GAMES, np.float32)
    while step.masks.any():
        found = search.run(network.evaluate, SIMULATIONS)
        moves.append((step.planes, step.masks, found.policies, step.turns))
        step = search.play(found.actions)
        for_black += step.reward(flipko.BLACK)
    planes, masks, policies, turns = map(np.array, zip(*moves, strict=True))
    playing = masks.any(axis=2)  # Some games end before the others.
    return [it[playing] for it in (planes, masks, policies, turns * for_black)]


def train(network: Network, generations: deque[list[Array]]) -> None:
    """Learns from random positions, each under a random symmetry."""
    planes, masks, policies, results = map(np.concatenate, zip(*generations, strict=True))
    for _ in range(STEPS):
        rows, symmetries = rng.integers(len(planes), size=BATCH), rng.integers(8, size=BATCH)
        batch = planes[rows], masks[rows], policies[rows]
        turned_planes, turned_masks, turned_policies = flipko.transform(START, symmetries, *batch)
        network.learn(turned_planes, turned_masks, turned_policies, results[rows])


def wins_against_random(network: Network) -> int:
    """The network has each colour in half the games, and plays its likeliest move."""
    batch = flipko.Batch(START, TEST_GAMES, features=FEATURES, auto_reset=False)
    colors = np.resize([flipko.BLACK, flipko.WHITE], TEST_GAMES)
    step, wins = batch.reset(), 0
    while step.masks.any():
        logits, _ = network.evaluate(step)
        likeliest = np.where(step.masks, logits, -np.inf).argmax(axis=1)
        step = batch.step(np.where(step.turns == colors, likeliest, batch.random_actions()))
        wins += int((step.reward(colors) > 0).sum())
    return wins


def main(seconds: float) -> None:
    network, spent, played = Network(), 0.0, 0
    generations: deque[list[Array]] = deque(maxlen=WINDOW)
    for deadline in [*np.arange(0, seconds, 5), seconds]:
        while spent < deadline:
            start = time.process_time()
            generations.append(self_play(network, seed=played))
            train(network, generations)
            played += GAMES
            spent += time.process_time() - start
        wins = wins_against_random(network)
        print(f"{spent:5.1f} s, {played:6} games: won {wins} of {TEST_GAMES}", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 120)
