import flipko
import flipko.pettingzoo
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", [flipko.Go(5), flipko.Go(9, "aga", handicap=2), flipko.Reversi()])
def test_pettingzoo(game):
    api_test(flipko.pettingzoo.env(game), num_cycles=300)
    seed_test(lambda: flipko.pettingzoo.env(game, max_moves=30))


def test_the_winner_of_an_episode_is_rewarded():
    env = flipko.pettingzoo.env(flipko.Go(3))
    env.reset()
    for action in (4, 9, 9):
        env.step(action)
    assert (env.rewards, all(env.terminations.values())) == ({"black_0": 1, "white_0": -1}, True)


def test_ray_gives_the_samples_of_one_process(root, tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    # Keeps the whole of Ray on loopback.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import flipko.ray
    import ray

    (tmp_path / "notes").write_text("not a record")
    for index, record in enumerate(flipko.read(root / "examples/games.sgf")):
        flipko.write(tmp_path / f"{index}.sgf", record)
    settings = {"symmetries": "random", "seed": 5}

    def rows(batches):
        names = "planes", "masks", "actions", "outcomes", "has_outcome"
        return sorted(
            [(np.shape(v), np.asarray(v).tobytes()) for v in row]
            for batch in batches
            for row in zip(*(batch[name] for name in names), strict=True)
        )

    ray.init(
        address="local",
        num_cpus=2,
        include_dashboard=False,
        _node_ip_address="127.0.0.1",
        object_store_memory=200 << 20,
    )
    try:
        found = rows(
            flipko.ray.training_dataset(tmp_path, 50, files_per_task=2, **settings).iter_batches()
        )
    finally:
        ray.shutdown()
    assert len(found) > 100
    assert found == rows(map(vars, flipko.training_batches(tmp_path, **settings)))
