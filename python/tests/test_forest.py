import subprocess
import sys

import flipko
import numpy as np
import pytest
from flipko import Forest, Go, Reversi


@pytest.mark.parametrize("start", [Go((3, 2), "tromp-taylor"), Go(9, handicap=2), Reversi(4)])
def test_nodes_equal_their_games(start):
    rng = np.random.default_rng(1)
    forest = Forest([start, start.copy()], threads=2, max_moves=100)
    games = {0: start, 1: start}
    for _ in range(30):
        parents = [node for node, game in games.items() if not game.is_over][-4:]
        actions = [rng.choice(np.flatnonzero(games[node].legal_mask())) for node in parents]
        nodes, step = forest.expand(parents, actions)
        for row, node in enumerate(nodes.tolist()):
            game = games[node] = games[parents[row]].copy()
            game.play(actions[row])
            reward = (game.score().winner or 0) if game.is_over else 0
            assert forest.game(node) == game
            assert (step.planes[row] == game.planes()).all()
            assert (step.masks[row] == game.legal_mask()).all()
            assert step.rewards[row].tolist() == [reward, -reward]
            assert (step.terminated[row], step.turns[row]) == (game.is_over, game.turn)
        again = forest.observe(nodes)
        assert all(np.array_equal(values, vars(again)[name]) for name, values in vars(step).items())
    assert len(forest) == len(games)


def test_what_is_refused_changes_nothing():
    forest = Forest(Go(3))
    (left, right), _ = forest.expand([0, 0], [4, 0])
    (below,), _ = forest.expand([left], [0])
    for bad, reason in [(4, "occupied"), (-1, "off_board"), (2**32 + 1, "off_board")]:
        with pytest.raises(flipko.IllegalMove) as caught:
            forest.expand([0, left], [1, bad])
        assert (caught.value.index, caught.value.reason, len(forest)) == (1, reason, 4)
    with pytest.raises(TypeError):
        forest.expand([0.0], [1])
    with pytest.raises(flipko.Error, match="shape"):
        forest.expand([0, 0], [1])
    with pytest.raises(flipko.Error, match="game 1 is Go 4x4"):
        forest.add([Go(3), Go(4)])

    assert forest.reroot([left]).tolist() == [left]
    assert forest.game(below).move_count == 2
    (new,) = forest.add(Go(3))
    assert forest.observe([]).planes.shape == (0, 3, 3, 17)
    for node, word in [(0, "stale"), (right, "stale"), (-1, "unknown"), (new + 99, "unknown")]:
        with pytest.raises(flipko.Error, match=f"node {node}, at index 1, is {word}"):
            forest.observe([left, node])


def test_a_node_takes_under_512_bytes_and_rerooting_frees_it():
    # getrusage would start from the peak of this process.
    script = r"""
import flipko, re
def peak():
    return int(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1]) * 1024
game, rng = flipko.Go(25, "tromp-taylor"), flipko.Rng(1)
for _ in range(400):
    game.play(game.random_move(rng))
forest, root = flipko.Forest(game), 0
def grow(calls):
    action = game.action(game.random_move(rng))
    for _ in range(calls):
        nodes, _ = forest.expand([root] * 100, [action] * 100)
    return action, nodes[0]
grow(1)
before = peak()
grow(1000)
grown = peak()
for _ in range(10):
    action, node = grow(100) if root else grow(1)
    game.play(action)
    (root,) = forest.reroot([node])
print((grown - before) // 100_000, peak() - grown)
"""
    per_node, later = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert 100 < per_node < 512
    assert later < 2 << 20
