"""Go and Reversi as PettingZoo AEC environments. Needs `pip install flipko[pettingzoo]`."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._errors import Error
from ._game import Game
from ._values import BLACK, WHITE, bounded

__all__ = ["env"]

_COLORS = {"black_0": BLACK, "white_0": WHITE}
_AGENTS = {color: agent for agent, color in _COLORS.items()}


def env(game: Game, *, max_moves: int | None = None, render_mode: str | None = None) -> Any:
    """An environment that starts each episode from `game`.

    Actions and planes are those of `Batch`. An episode is truncated after `max_moves`, by default
    twice the number of points, and then has no reward. Otherwise the winner by `game.verdict` gets 1,
    and the loser -1.
    """
    return OrderEnforcingWrapper(_Env(game, max_moves, render_mode))


class _Env(AECEnv):  # type: ignore[misc, type-arg, unused-ignore]
    metadata = {"name": "flipko_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: Game, max_moves: int | None, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise Error(f'render_mode is {render_mode!r}: give "ansi", "human" or None')
        if game.is_over:
            raise Error("the game is already over")
        actions = game.width * game.height + 1
        moves = 2 * (actions - 1) if max_moves is None else bounded(max_moves, "max_moves", 1)
        self._start, self._limit, self.render_mode = (
            game.copy(),
            game.move_count + moves,
            render_mode,
        )
        self.possible_agents = list(_COLORS)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in _COLORS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, game.planes().shape, np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in _COLORS
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = self._start.copy()
        self.agents = list(_COLORS)
        self.rewards = dict.fromkeys(_COLORS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_COLORS, 0.0)
        self.terminations = dict.fromkeys(_COLORS, False)
        self.truncations = dict.fromkeys(_COLORS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _COLORS}
        self.agent_selection = _AGENTS[self.game.turn]

    def observe(self, agent: str) -> dict[str, Any]:
        may_move = _COLORS[agent] == self.game.turn and self.game.move_count < self._limit
        return {
            "observation": self.game.planes(_COLORS[agent]).view(np.int8),
            "action_mask": (self.game.legal_mask() & may_move).view(np.int8),
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(action)
        if self.game.is_over or self.game.move_count >= self._limit:
            verdict = self.game.verdict
            winner = 0 if verdict is None else verdict.winner or 0
            self.rewards = {agent: float(winner * color) for agent, color in _COLORS.items()}
            self.terminations = dict.fromkeys(_COLORS, self.game.is_over)
            self.truncations = dict.fromkeys(_COLORS, not self.game.is_over)
            self._accumulate_rewards()
        self.agent_selection = _AGENTS[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
