"""The tree search against mctx, with the same made-up network and no noise.

mctx steps plain games, through a callback. It counts in 64 bits, so that rounding breaks no tie.
"""

import functools
import random
import zlib

import flipko
import jax
import mctx
import numpy as np
import pytest
from jax.experimental import io_callback

SIMULATIONS = 64
# Far enough that no leaf is cut off.
MAX_MOVES = 1000
# mctx takes seconds to compile, so it searches all boards at once, padded with illegal actions.
ACTIONS = 65


def network(planes):
    rng = np.random.default_rng(zlib.crc32(planes.tobytes()))
    return rng.standard_normal(ACTIONS, np.float32), np.float32(rng.uniform(-1, 1))


def evaluate(step):
    logits, values = map(np.array, zip(*map(network, step.planes), strict=True))
    return logits[:, : step.masks.shape[1]], values


def masks_of(games):
    masks = np.zeros((len(games), ACTIONS), bool)
    for mask, game in zip(masks, games, strict=True):
        mask[game.legal_actions()] = True
    return masks


class Nodes:
    """The games of mctx's nodes, which it knows by their indices."""

    def __init__(self, roots):
        self.games = list(roots)

    def judge(self, indices):
        """Logits and values."""
        games = [self.games[index] for index in indices]
        masks = masks_of(games)
        logits, values = zip(*(network(it.planes()) for it in games), strict=True)
        return np.where(masks, np.float64(logits), -1e30), masks.any(axis=1) * np.float64(values)

    def expand(self, parents, actions):
        rewards, discounts = np.zeros((2, len(parents)))
        children = np.arange(len(parents)) + len(self.games)
        for row, (parent, action) in enumerate(np.column_stack([parents, actions]).tolist()):
            game = self.games[parent].copy()
            # mctx goes on below the end of a game, where nothing counts.
            if not game.is_over:
                mover = game.turn
                game.play(action)
                if game.is_over:
                    rewards[row] = mover * (game.score().winner or 0)
                else:
                    discounts[row] = -1
            self.games.append(game)
        return children.astype(np.int32), rewards, discounts, *self.judge(children)


def mctx_search(policy, roots):
    nodes = Nodes(roots)
    indices = np.arange(len(roots), dtype=np.int32)
    logits, values = nodes.judge(indices)

    def expand(_params, _key, actions, parents):
        shapes = indices, values, values, logits, values
        children, reward, discount, prior, value = io_callback(
            nodes.expand, shapes, parents, actions
        )
        output = mctx.RecurrentFnOutput(
            reward=reward, discount=discount, prior_logits=prior, value=value
        )
        return output, children

    root = mctx.RootFnOutput(prior_logits=logits, value=values, embedding=indices)
    illegal = ~masks_of(roots)
    search = jax.jit(
        lambda root: policy(None, jax.random.key(0), root, expand, SIMULATIONS, illegal)
    )
    return jax.block_until_ready(search(root)), nodes.games


def improved_values(found):
    """The mean of mctx's completed values under its improved policy."""
    completed = functools.partial(
        mctx.qtransform_completed_by_mix_value, value_scale=1, maxvisit_init=0, rescale_values=False
    )
    # mctx multiplies them by the most visits.
    scaled = jax.jit(jax.vmap(completed, (0, None)))(found.search_tree, 0)
    most = np.max(found.search_tree.children_visits[:, 0], axis=1)
    return np.sum(np.multiply(found.action_weights, scaled), axis=1) / most


def played(start, lengths):
    """For each length a random game of that many moves, which is not over."""
    rng, games = random.Random(0), []
    while len(games) < len(lengths):
        game = start.copy()
        while game.move_count < lengths[len(games)] and not game.is_over:
            game.play(rng.choice(game.legal_actions()))
        if not game.is_over:
            games.append(game)
    return games


BOARDS = [
    played(flipko.Reversi(), [0, 1, 10, 25, 40, *range(50, 60), *range(54, 60)]),
    played(flipko.Reversi(4), range(12)),
    played(flipko.Go(3, "tromp-taylor", komi=0), range(20)),
    # There are more legal actions than Gumbel considers.
    played(flipko.Go(5, "tromp-taylor", komi=0.5), range(0, 60, 4)),
]
METHODS = {
    "puct": (
        {"noise": 0, "temperature": 0},
        functools.partial(mctx.muzero_policy, dirichlet_fraction=0.0, temperature=0),
    ),
    "gumbel": ({"gumbel_scale": 0}, functools.partial(mctx.gumbel_muzero_policy, gumbel_scale=0)),
}


@pytest.fixture(autouse=True)
def jax_options():
    # A context manager would not reach the thread of the callbacks.
    names = "jax_enable_x64", "jax_disable_most_optimizations"
    for name in names:
        jax.config.update(name, True)
    yield
    for name in names:
        jax.config.update(name, False)


@pytest.mark.parametrize("method", METHODS)
def test_against_mctx(method):
    options, policy = METHODS[method]
    expected, games = mctx_search(policy, [root for roots in BOARDS for root in roots])
    summary = jax.device_get(jax.jit(mctx.Tree.summary)(expected.search_tree))
    if method == "puct":
        # Among equal visits, mctx draws lots.
        actions, values = summary.visit_counts.argmax(axis=1), summary.value
    else:
        actions, values = expected.action, improved_values(expected)
    assert {type(game) for game in games if game.is_over} == {flipko.Reversi, flipko.Go}
    assert sum(isinstance(it, flipko.Reversi) and it.legal_moves() == ["pass"] for it in games) > 20

    start = 0
    for roots in BOARDS:
        search = flipko.Search(roots, method, max_moves=MAX_MOVES, **options)
        found = search.run(evaluate, SIMULATIONS)
        rows = slice(start, start := start + len(roots))
        part = rows, slice(found.visits.shape[1])
        np.testing.assert_array_equal(found.visits, summary.visit_counts[part])
        np.testing.assert_allclose(found.policies, expected.action_weights[part], atol=1e-5)
        np.testing.assert_allclose(found.values, values[rows], atol=1e-5)
        np.testing.assert_array_equal(found.actions, actions[rows])
