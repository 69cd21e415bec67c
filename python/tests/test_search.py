"""The search's promises. `peers/test_search.py` checks its numbers against mctx."""

import zlib

import flipko
import numpy as np
import pytest
from flipko import BLACK, WHITE, Go, Reversi, Search

METHODS = pytest.mark.parametrize("method", ["puct", "gumbel"])
STILL = {"noise": 0, "temperature": 0, "gumbel_scale": 0}


def flat(step):
    return np.zeros(step.masks.shape), np.zeros(len(step.masks))


def hashed(step):
    """A network with no pattern, whose answer depends on the planes alone."""
    rngs = [np.random.default_rng(zlib.crc32(planes.tobytes())) for planes in step.planes]
    logits = np.array([rng.normal(size=step.masks.shape[1]) for rng in rngs])
    return logits, np.array([rng.uniform(-1, 1) for rng in rngs])


def crowded(step):
    """A network that a symmetry turns with the board: it likes points beside the mover's stones."""
    own = np.pad(step.planes[..., 0].astype(float), ((0, 0), (1, 1), (1, 1)))
    beside = own[:, 2:, 1:-1] + own[:, :-2, 1:-1] + own[:, 1:-1, 2:] + own[:, 1:-1, :-2]
    logits = np.pad(beside.reshape(len(own), -1), ((0, 0), (0, 1)))
    assert not (step.masks[:, :-1] & step.planes[..., :2].any(-1).reshape(len(own), -1)).any()
    return logits, np.tanh((step.planes[..., 0].sum((1, 2)) * 1.0 - beside.sum((1, 2)) / 3) / 4)


def begun(game, moves, seed):
    rng = flipko.Rng(seed)
    for _ in range(moves):
        game.play(game.random_move(rng))
    return game


def same(one, other):
    return all(np.array_equal(value, getattr(other, name)) for name, value in vars(one).items())


@METHODS
@pytest.mark.parametrize("start", [Reversi(4), Go(3, "tromp-taylor"), Go((2, 4), "japanese")])
def test_self_play_steps_as_a_batch_does(method, start):
    options = {"auto_reset": True, "endings": True, "max_moves": 14}
    search = Search([start] * 6, method, leaves=3, symmetries=True, **options)
    batch = flipko.Batch(start, 6, **options)
    ends = 0
    for _ in range(40):
        before = search.observe()
        found = search.run(hashed, 12)
        assert np.allclose(found.policies.sum(1), 1)
        assert not found.policies[~before.masks].any()
        assert (found.visits.sum(1) >= 12).all()
        assert (np.abs(found.values) <= 1).all()
        step = search.play(found.actions)
        assert same(step, batch.step(found.actions))
        assert list(search) == list(batch)
        ends += np.count_nonzero(step.terminated | step.truncated)
    assert ends >= 12


@METHODS
def test_a_game_that_has_stopped_waits_for_the_others(method):
    resigned = Reversi(4)
    resigned.end_by_loss(BLACK)
    starts = [resigned, begun(Reversi(4), 7, 1), Reversi(4)]
    search, batch = Search(starts, method, auto_reset=False), flipko.Batch(starts)
    for _ in range(20):
        found = search.run(flat, 8)
        assert ((found.actions == -1) == [game.is_over for game in search]).all()
        assert np.array_equal(search.play(found.actions).rewards, batch.step(found.actions).rewards)
    assert found.values.tolist() == [(game.verdict.winner or 0) * game.turn for game in search]
    assert not found.policies.any()


@METHODS
def test_a_tree_depends_on_the_seed_and_not_on_its_neighbours(method):
    def play(seed, count, **options):
        search = Search([Go(5)] * count, method, seed=seed, leaves=2, symmetries=True, **options)
        for _ in range(6):
            search.play(search.run(hashed, 10).actions)
        return list(search)

    games = play(1, 4)
    assert play(1, 2) == games[:2]
    assert play(1, 4, threads=2) == games
    assert games[0] != games[1]
    assert play(2, 4) != games


@METHODS
@pytest.mark.parametrize("start", [Reversi(6), Go(5), Go((4, 6))])
def test_symmetries_are_undone(method, start):
    games = [begun(start.copy(), 7, seed) for seed in range(8)]
    shown = set()

    def watching(step):
        shown.update(planes.tobytes() for planes in step.planes)
        return crowded(step)

    plain = Search(games, method, **STILL).run(watching, 30)
    seen_plain = len(shown)
    assert same(plain, Search(games, method, symmetries=True, **STILL).run(watching, 30))
    assert len(shown) > 1.5 * seen_plain


@METHODS
def test_several_leaves_are_distinct_and_take_fewer_calls(method):
    rows = []

    def evaluate(step):
        assert len({planes.tobytes() for planes in step.planes}) == len(step.planes)
        rows.append(len(step.planes))
        return hashed(step)

    found = Search(Go(9), method, leaves=8).run(evaluate, 128)
    assert found.visits.sum() == 128 == sum(rows) - 1
    assert max(rows) == 8
    assert len(rows) < 40


@METHODS
def test_the_subtree_of_the_move_is_kept(method):
    search = Search(Reversi(), method, **STILL)
    first = search.run(hashed, 100)
    search.play(first.actions)
    assert search.run(hashed, 10).visits.sum() == first.visits[0, first.actions[0]] - 1 + 10


def test_a_pruned_tree_still_counts_right():
    def narrow(step):
        logits, values = hashed(step)
        return 30 * logits, values / 100

    search, kept = Search(Go(9), **STILL), 0
    for _ in range(30):
        found = search.run(narrow, 8)
        assert found.visits.sum() >= 8
        kept = max(kept, found.visits.sum())
        search.play(found.actions)
    assert kept > 3 * 8


def test_noise_and_temperature():
    def prior(step):
        return np.tile(np.linspace(0, 2, 10), (len(step.masks), 1)), np.zeros(len(step.masks))

    games = [Go(3)] * 4000
    for temperature in (1, 0.5):
        found = Search(games, noise=0, temperature=temperature).run(prior, 20)
        assert (found.visits == found.visits[0]).all()
        weights = found.visits[0] ** (1 / temperature)
        assert np.allclose(np.bincount(found.actions) / 4000, weights / weights.sum(), atol=0.025)
    assert len(np.unique(Search(games[:50]).run(prior, 20).visits, axis=0)) > 25

    search = Search(games[:200], temperature_moves=1)
    for is_hot in (True, False):
        found = search.run(prior, 20)
        assert (found.actions != found.visits.argmax(1)).any() == is_hot
        search.play(found.actions)

    # With one simulation, the Gumbel trick draws from the prior.
    weights = np.exp(np.linspace(0, 2, 10))
    drawn = np.bincount(Search(games, "gumbel").run(prior, 1).actions) / 4000
    assert np.allclose(drawn, weights / weights.sum(), atol=0.025)


def spoilt(array, value):
    array = array.copy()
    array.flat[-1] = value
    return array


@METHODS
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda logits, values: (spoilt(logits, np.nan), values), r"logit 25 of row \d+ is NaN"),
        (lambda logits, values: (spoilt(logits, np.inf), values), "is inf"),
        (lambda logits, values: (logits - np.inf, values), "every legal action of row 0"),
        (lambda logits, values: (logits, spoilt(values, np.nan)), r"value of row \d+ is NaN"),
        (lambda logits, values: (logits.T, values), "logits must have the shape"),
        (lambda logits, values: (logits, values[1:]), "values must have the shape"),
    ],
)
def test_a_bad_answer_changes_nothing(method, spoil, message):
    def new():
        return Search([Go(5)] * 3, method, leaves=2, symmetries=True)

    for good_calls in (0, 4):
        search, answers = new(), iter(range(good_calls, -1, -1))

        def failing(step, answers=answers):
            return hashed(step) if next(answers) else spoil(*hashed(step))

        with pytest.raises(flipko.Error, match=message):
            search.run(failing, 20)
        assert same(search.run(hashed, 20), new().run(hashed, 20))


@METHODS
def test_a_search_can_be_given_up_half_way(method):
    search = Search([Go(5)] * 3, method, leaves=4)
    with pytest.raises(flipko.Error, match="search first"):
        search.found()
    with pytest.raises(flipko.Error, match="no leaves"):
        search.backup(np.zeros((3, 26)), np.zeros(3))
    for _ in range(3):
        search.start(50)
        for _ in range(3):
            search.backup(*hashed(search.leaves()))
        assert same(search.leaves(), search.leaves())
        early = search.found()
        assert search.run(hashed, 7).visits.sum() == early.visits.sum() + 3 * 7
        search.start(50)
        search.leaves()
        with pytest.raises(flipko.IllegalMove) as refusal:
            search.play([25, 26, 25])
        assert refusal.value.index == 1
        search.play(early.actions)
        assert search.leaves() is None


@METHODS
def test_extreme_logits_and_any_frameworks_arrays(method):
    class Tensor:
        def __init__(self, values):
            self.values = values

        def detach(self):
            return self

        float = detach

        def cpu(self):
            return self.values

    def only_pass(step):
        logits = np.where(np.arange(10) == 9, 3e38, -np.inf) * np.ones((len(step.masks), 1))
        return Tensor(logits), [[1]] * len(step.masks)

    found = Search([Go(3, komi=-1)] * 5, method, noise=0).run(only_pass, 1)
    assert found.actions.tolist() == [9] * 5
    assert np.allclose(found.policies[:, 9], 1)


@pytest.mark.parametrize(
    "options",
    [
        {"method": "uct"},
        {"leaves": 0},
        {"leaves": 2**20},
        {"noise": 1.5},
        {"alpha": 0},
        {"temperature": float("nan")},
        {"exploration": -1},
        {"considered": 0},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(flipko.Error, match=next(iter(options))):
        Search(Reversi(), **options)


def test_too_many_simulations_are_refused():
    for count in (0, 2**24 + 1):
        with pytest.raises(flipko.Error, match="simulations"):
            Search(Reversi()).run(flat, count)


def test_a_reward_is_asked_by_colour():
    batch = flipko.Batch([Go(2, komi=5), Go(2, komi=-5)])
    batch.step([4, 4])
    step = batch.step([4, 4])
    assert step.reward(BLACK).tolist() == [-1, 1]
    assert step.reward(WHITE).tolist() == [1, -1]
    assert step.reward([WHITE, BLACK]).tolist() == [1, 1]
    for player in (0, [BLACK], [BLACK, 2]):
        with pytest.raises(flipko.Error, match="BLACK or WHITE"):
            step.reward(player)
