import importlib.resources

import flipko
import flipko.pettingzoo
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


def test_the_package_carries_the_notices_of_its_crates():
    notices = (importlib.resources.files("flipko") / "THIRD-PARTY-NOTICES").read_text("utf-8")
    assert "WHATWG (Apple, Google, Mozilla, Microsoft)" in notices
    assert "\nresvg-" in notices
