import pickle

import flipko
import numpy as np
import pytest
from flipko import Batch, Go, Reversi


@pytest.mark.parametrize("start", [Go((4, 3), "tromp-taylor"), Reversi(4)])
def test_a_batch_equals_its_games(start):
    batch, games = (
        Batch(start, 6, threads=2, seed=3, max_moves=500),
        [start.copy() for _ in range(6)],
    )
    while not all(game.is_over for game in games):
        actions = batch.random_actions()
        step = batch.step(actions)
        for index, game in enumerate(games):
            was_over = game.is_over
            if not was_over:
                game.play(actions[index])
            reward = (game.score().winner or 0) if game.is_over and not was_over else 0
            assert (step.planes[index] == game.planes()).all()
            assert (step.masks[index] == game.legal_mask()).all()
            assert step.rewards[index].tolist() == [reward, -reward]
            assert (step.terminated[index], step.turns[index]) == (game.is_over, game.turn)


def test_arrays_are_converted_or_refused():
    batch = Batch(Go(5), 3, max_moves=1, auto_reset=True, endings=True)
    wide = np.array([[0, 9], [25, 9], [2, 9]])
    for good in [[0, 25, 2], wide[:, 0], wide[:, 0].astype(">u2"), wide[::-1, 0].astype(np.int32)]:
        assert batch.step(good).margins.tolist() == [17.5, -7.5, 17.5]
    for bad in [np.zeros(3), np.zeros(3, bool), ["A1"] * 3]:
        with pytest.raises(TypeError):
            batch.step(bad)
    for bad in [wide, [0, 1], 0]:
        with pytest.raises(flipko.Error, match="shape"):
            batch.step(bad)
    for bad in [[0, 2**32, 2], np.array([0, 2**63, 2], np.uint64), np.array([0, -1, 2], np.int8)]:
        with pytest.raises(flipko.IllegalMove, match="game 1") as caught:
            batch.step(bad)
        assert (caught.value.index, caught.value.reason) == (1, "off_board")


def test_single_games_are_got_set_and_reset():
    begun = Go(3, "aga")
    begun.play("B2")
    batch = Batch([Go(3), begun], 3)
    batch.step([0, 0, 0])
    batch[-1] = begun
    assert [game.move_count for game in batch] == [1, 2, 1]
    assert batch[2] == begun and (batch.observe().planes[2] == begun.planes()).all()
    assert batch.reset([1]).turns.tolist() == [-1, -1, -1]
    assert batch.reset(np.array([False, False, True])).turns.tolist() == [-1, -1, 1]
    assert len(Batch([begun, begun])) == 2
    for call in [lambda: batch[3], lambda: batch.reset([0, -4])]:
        with pytest.raises(IndexError):
            call()
    with pytest.raises(flipko.Error, match="game 0 is Reversi 8x8"):
        batch[0] = Reversi()
    assert batch[0].move_count == 1


def test_finished_games_come_whole_and_a_pickle_resumes_exactly():
    batch = Batch(Go(3, "new-zealand"), 5, auto_reset=True, seed=2)
    for _ in range(11):
        batch.step(batch.random_actions())
    twin, count = pickle.loads(pickle.dumps(batch)), 0
    for _ in range(60):
        step, other = batch.observe(), twin.observe()
        assert all(np.array_equal(values, vars(other)[name]) for name, values in vars(step).items())
        finished = batch.finished()
        assert finished == twin.finished()
        assert list(finished) == np.flatnonzero(step.terminated | step.truncated).tolist()
        for index, game in finished.items():
            assert (game.is_over and game.verdict.winner or 0) == step.rewards[index, 0]
            assert game.is_over or game.move_count == 18
            count += 1
        batch.step(batch.random_actions())
        twin.step(twin.random_actions())
    assert count > 10


def test_threads_that_share_out_many_games_change_no_step():
    one, three = (Batch(Go(5), 1001, threads=n, seed=1, auto_reset=True) for n in (1, 3))
    for _ in range(60):
        actions = one.random_actions()
        assert (three.random_actions() == actions).all()
        np.testing.assert_equal(vars(three.step(actions)), vars(one.step(actions)))
