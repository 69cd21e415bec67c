"""A batched tree search: 32 games of Reversi, in which Black searches and White plays at random."""

from dataclasses import dataclass, field
from math import sqrt

import flipko
import numpy as np

GAMES, SIMULATIONS = 32, 24
rng = np.random.default_rng(0)


@dataclass
class Node:
    number: int
    turn: int
    value: float  # For Black, as the network or the rules see it.
    untried: list[int]
    children: dict[int, "Node"] = field(default_factory=dict)
    visits: int = 0
    total: float = 0.0


def evaluate(numbers: list[int], step: flipko.Step) -> list[Node]:
    """A network would see `step.planes` here. This stand-in counts corners and moves."""
    corners = step.planes[:, ::7, ::7].sum(axis=(1, 2))
    guesses = np.tanh(0.6 * (corners[:, 0] - corners[:, 1]) + 0.05 * step.masks.sum(axis=1) - 0.4)
    values = np.where(step.terminated, step.rewards[:, 0], guesses * step.turns)
    return [
        Node(number, int(turn), float(value), rng.permutation(np.flatnonzero(mask)).tolist())
        for number, turn, value, mask in zip(numbers, step.turns, values, step.masks, strict=True)
    ]


def expand(forest: flipko.Forest, parents: list[Node]) -> list[Node]:
    """Gives each parent one more child, all in one call."""
    actions = [parent.untried.pop() for parent in parents]
    numbers, step = forest.expand([parent.number for parent in parents], actions)
    children = evaluate(numbers.tolist(), step)
    for parent, action, child in zip(parents, actions, children, strict=True):
        parent.children[action] = child
    return children


def best_child(node: Node, curiosity: float) -> Node:
    def promise(child: Node) -> float:
        mean = (child.total + child.value) / (child.visits + 1)
        return node.turn * mean + curiosity * sqrt(node.visits) / (child.visits + 1)

    return max(node.children.values(), key=promise)


def simulate(forest: flipko.Forest, roots: list[Node]) -> None:
    """Walks down each tree, grows it by a node, and takes that node's value back up."""
    paths = [[root] for root in roots]
    for path in paths:
        while path[-1].children and not path[-1].untried:
            path.append(best_child(path[-1], curiosity=0.5))
    growing = [path for path in paths if path[-1].untried]
    for path, child in zip(growing, expand(forest, [path[-1] for path in growing]), strict=True):
        path.append(child)
    for path in paths:
        for node in path:
            node.visits += 1
            node.total += path[-1].value


def choose(root: Node) -> Node:
    if root.turn == flipko.BLACK:
        return best_child(root, curiosity=0)
    return list(root.children.values())[rng.integers(len(root.children))]


forest = flipko.Forest([flipko.Reversi()] * GAMES)
roots = evaluate(list(range(GAMES)), forest.observe(range(GAMES)))
wins = 0
while roots:
    for _ in range(SIMULATIONS):
        simulate(forest, roots)
    roots = [choose(root) for root in roots]
    ended = [root for root in roots if not root.children and not root.untried]
    wins += sum(forest.game(root.number).score().winner == flipko.BLACK for root in ended)
    roots = [root for root in roots if root.children or root.untried]
    forest.reroot([root.number for root in roots])  # The subtrees stay, under the same numbers.
print(f"The search won {wins} of {GAMES} games")
