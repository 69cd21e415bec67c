"""The tree search on endings of Reversi, which a plain minimax solves."""

import functools
import random

import flipko
import numpy as np
import pytest

ENDINGS, EMPTIES, SIMULATIONS = 12, 4, 1000


def results(game):
    """For each legal action, 1 if it wins, 0 if it draws and -1 if it loses."""
    mover, found = game.turn, {}
    for action in game.legal_actions():
        game.play(action)
        if game.is_over:
            found[action] = mover * int(np.sign(game.board.sum()))
        else:
            found[action] = -max(results(game).values())
        game.undo()
    return found


@functools.cache
def endings(size, is_wanted):
    rng, found = random.Random(size), []
    while len(found) < ENDINGS:
        game = flipko.Reversi(size)
        while not game.is_over and np.count_nonzero(game.board == 0) > EMPTIES:
            game.play(rng.choice(game.legal_actions()))
        if not game.is_over and is_wanted(sorted(results(game).values())):
            found.append(game)
    return found


def has_one_win(results):
    return len(results) > 2 and results[-2:] == [-1, 1]


def is_lost(results):
    return results[-1] == -1


def network(seed):
    """It has random priors, and no opinion on who wins."""
    rng = np.random.default_rng(seed)
    return lambda step: (rng.normal(0, 0.3, step.masks.shape), np.zeros(len(step.masks)))


def new_search(games, method, **options):
    quiet = {"noise": 0, "temperature": 0} if method == "puct" else {"gumbel_scale": 0}
    return flipko.Search(games, method, auto_reset=False, **quiet, **options)


every_size = pytest.mark.parametrize("size", [6, 8])
every_method = pytest.mark.parametrize("method", ["puct", "gumbel"])
every_way = pytest.mark.parametrize(
    "options", [{}, {"leaves": 8}, {"symmetries": True}, {"leaves": 3, "symmetries": True}], ids=str
)


@every_size
@every_method
@every_way
def test_it_finds_the_only_win(size, method, options):
    games = endings(size, has_one_win)
    found = new_search(games, method, **options).run(network(1), SIMULATIONS)
    wins = [max(it, key=it.get) for it in map(results, games)]
    assert found.actions.tolist() == found.policies.argmax(axis=1).tolist() == wins
    assert (found.values > 0).all()


@every_size
@every_method
@every_way
def test_it_sees_a_loss(size, method, options):
    found = new_search(endings(size, is_lost), method, **options).run(network(2), SIMULATIONS)
    assert (found.values < 0).all()


@every_size
@every_method
@every_way
def test_with_kept_subtrees_the_winner_wins(size, method, options):
    games = endings(size, has_one_win) + endings(size, is_lost)
    search, evaluate = new_search(games, method, **options), network(3)
    rewards = np.zeros(len(games))
    while playing := [index for index in range(len(games)) if not search[index].is_over]:
        found = search.run(evaluate, SIMULATIONS)
        for index in playing:
            solved = results(search[index])
            assert solved[found.actions[index]] == max(solved.values())
            assert np.sign(found.values[index]) == max(solved.values())
        rewards += search.play(found.actions).reward([game.turn for game in games])
    assert rewards.tolist() == [1] * ENDINGS + [-1] * ENDINGS


@every_method
@every_way
def test_a_network_that_knows_is_followed(method, options):
    def evaluate(step):
        logits = np.zeros(step.masks.shape)
        for row, planes in zip(logits, step.planes.astype(int), strict=True):
            solved = results(flipko.Reversi(board=planes[..., 0] - planes[..., 1]))
            row[list(solved)] = [20 * result for result in solved.values()]
        return logits, np.where(step.masks, logits, -20).max(axis=1) / 20

    games = endings(8, has_one_win)
    # Too few simulations to reach the end of a game.
    found = new_search(games, method, **options).run(evaluate, 2)
    assert found.actions.tolist() == [max(it, key=it.get) for it in map(results, games)]
    np.testing.assert_allclose(found.values, 1, atol=1e-5)
