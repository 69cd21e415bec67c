"""Stepping many games with random actions."""

import random
from pathlib import Path
from typing import Any

import numpy as np
from python_round import GAMES, Round, side_of


def flipko_steps(path: Path, rules: str = "chinese", **options: Any) -> Round:
    import flipko

    side = side_of(path)
    start = flipko.Reversi() if side == 8 else flipko.Go(side, rules)
    batch = flipko.Batch(start, GAMES, auto_reset=True, **options)

    # Long enough for whole games, whose ends cost more than their starts.
    def run() -> tuple[int, int]:
        for _ in range(2 * side * side):
            batch.step(batch.random_actions())
        return 0, GAMES * 2 * side * side

    return run


def flipko_superko_steps(path: Path) -> Round:
    return flipko_steps(path, "chinese-ogs")


def flipko_packed_first_steps(path: Path) -> Round:
    import flipko

    return flipko_steps(path, features=flipko.Features(dtype="packed", channels_first=True))


def flipko_packed_last_steps(path: Path) -> Round:
    import flipko

    return flipko_steps(path, features=flipko.Features(dtype="packed"))


def open_spiel_steps(path: Path) -> Round:
    import pyspiel

    side = side_of(path)
    game = pyspiel.load_game("othello" if side == 8 else f"go(board_size={side})")
    states = [game.new_initial_state() for _ in range(GAMES)]
    legal = [state.legal_actions() for state in states]
    planes = np.empty((GAMES, game.observation_tensor_size()), np.float32)
    masks = np.empty((GAMES, side * side + 1), bool)

    def run() -> tuple[int, int]:
        masks[:] = False
        for index, state in enumerate(states):
            state.apply_action(random.choice(legal[index]))
            if state.is_terminal():
                state = states[index] = game.new_initial_state()
            planes[index], legal[index] = state.observation_tensor(), state.legal_actions()
            masks[index, legal[index]] = True
        return 0, GAMES

    return run


def envpool_steps(path: Path) -> Round:
    import envpool

    side = side_of(path)
    name = "Othello-v1" if side == 8 else f"Go{side}x{side}-v1"
    pool = envpool.make(name, env_type="gymnasium", num_envs=GAMES, num_threads=1)
    info, noise = (
        pool.reset()[-1],
        np.random.default_rng(0).integers(1, 256, (16, GAMES, side * side + 1), np.uint8),
    )

    def run() -> tuple[int, int]:
        nonlocal info
        actions = (info["legal_action_mask"] * noise[random.randrange(16)]).argmax(1)
        info = pool.step(actions.astype(np.int32))[-1]
        return 0, GAMES

    return run


def pgx_steps(path: Path) -> Round:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    side = side_of(path)
    env = pgx.make("othello" if side == 8 else f"go_{side}x{side}")

    def step_all(state: Any, key: Any) -> Any:
        key, choosing, resetting = jax.random.split(key, 3)
        actions = act_randomly(choosing, state.legal_action_mask)
        return jax.vmap(auto_reset(env.step, env.init))(
            state, actions, jax.random.split(resetting, GAMES)
        ), key

    step, key = jax.jit(step_all), jax.random.PRNGKey(0)
    carried = step(jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES)), key)

    def run() -> tuple[int, int]:
        nonlocal carried
        carried = step(*carried)
        carried[0].observation.block_until_ready()
        return 0, GAMES

    run()
    return run
