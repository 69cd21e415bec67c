"""A game knows its end, and its defaults are right."""

import copy
import ctypes
import pickle

import flipko
import flipko.pettingzoo
import numpy as np
import pytest
from flipko import BLACK, WHITE, Batch, Forest, Go, Record, Reversi, Rules, Verdict

ENDS = {
    "W+R": lambda game: game.end_by_loss(BLACK),
    "B+T": lambda game: game.end_by_loss(WHITE, "time"),
    "W+F": lambda game: game.end_by_loss(BLACK, "forfeit"),
    "0": lambda game: game.end_by_draw(),
    "Void": lambda game: game.end_without_result(),
}
# On 2x2, these six moves lead from the board with Black's A1 alone back to it.
CYCLE = ["B2", "A2", "B1", "A1", "A2", "A1"]


def walls(rules="japanese"):
    """Black has the columns A to D, but for White's B5, and White has the rest. Both have passed."""
    game, rows = Go(9, rules), range(1, 10)
    game.setup(black=[f"D{row}" for row in rows], white=["B5", *(f"E{row}" for row in rows)])
    game.replay("pass pass")
    return game


def read_back(game):
    (record,) = flipko.read(Record(game).write("sgf").encode())
    return record


def copies(game):
    yield copy.deepcopy(game)
    yield pickle.loads(pickle.dumps(game))
    yield flipko.Game.load(game.save())
    yield read_back(game).game()
    yield pickle.loads(pickle.dumps(Record(game))).game()


@pytest.mark.parametrize("result", ENDS)
@pytest.mark.parametrize(("make", "moves"), [(Go, "D4 C3"), (Go, "D4 pass pass"), (Reversi, "f5")])
def test_every_end_is_kept(make, moves, result):
    game = make()
    game.replay(moves)
    before = game.copy()
    ENDS[result](game)
    assert game != before and read_back(game).result == result
    for other in game, *copies(game):
        assert (str(other.verdict), other.is_over, other.legal_moves()) == (result, True, [])
        assert other == game and not other.legal_mask().any()
        assert not other.rollouts(3).moves.any()
        for refused in [lambda game: game.play("pass"), *ENDS.values()]:
            with pytest.raises(flipko.IllegalMove) as caught:
                refused(other)
            assert caught.value.reason == "game_over"
    (samples,) = flipko.training_batches(game)
    assert (samples.outcomes * samples.movers == (game.verdict.winner or 0)).all()
    assert (samples.has_outcome == (result != "Void")).all()
    for step in Batch(game, 1).observe(), Forest(game).observe([0]):
        assert step.terminated[0] and not step.masks.any()
    game.resume()
    assert game.verdict is None and game.legal_moves()


def test_marks_decide_the_count_and_are_kept():
    game = walls()
    assert (game.dead, game.score().dead, game.score().dead_from) == ([], ("B5",), "estimate")
    # With B5 alive, Black surrounds nothing.
    for dead, margin in [(["B5"], 27 + 1 - 36 - 6.5), ([], -36 - 6.5)]:
        game.dead = dead
        for other in game, *copies(game):
            assert (other.dead, other.score().dead_from) == (dead, "marks")
            assert other.verdict == Verdict("margin", WHITE, margin)
    with pytest.raises(flipko.Error, match="no stone on A1"):
        game.dead = ["B5", "A1"]
    assert game.dead == [] and game.score(["B5"]).margin == -14.5
    game.dead = ["E1"]
    assert len(game.dead) == 9
    game.dead = None
    assert game.score().dead_from == "estimate"


@pytest.mark.parametrize("go_on", [Go.resume, Go.undo])
def test_a_game_that_goes_on_has_no_marks_and_no_result(go_on):
    game = walls()
    game.dead = ["B5"]
    go_on(game)
    assert read_back(game).result is None
    for other in game, *copies(game):
        assert (other.is_over, other.verdict, other.dead) == (False, None, [])
        other.play("C5")


def test_nothing_is_added_after_a_resignation():
    (record,) = flipko.read(b"(;SZ[9]RE[W+R];B[ee];W[cc])")
    _, first, last = record.main_line()
    with pytest.raises(flipko.IllegalMove):
        last.add("G7")
    with pytest.raises(flipko.IllegalMove):
        record.game().play("G7")
    assert first.add("G7").move == (WHITE, "G7") and not record.game(1).is_over


def test_the_komi_of_a_live_game_is_set():
    game = walls()
    game.komi = -10
    assert all(str(other.verdict) == "B+2" for other in [game, *copies(game)])
    recorded = read_back(game).game()
    recorded.komi = -8
    assert recorded.verdict == Verdict("draw", None, 0)
    with pytest.raises(flipko.Error, match="komi"):
        game.komi = 0.3
    assert game.komi == game.rules.komi == -10


def test_a_handicap_has_half_a_point_of_komi_unless_one_is_given():
    assert [Go(9, handicap=stones).komi for stones in (0, 2, ["A1", "B2"])] == [7.5, 0.5, 0.5]
    for komi in 0, 7.5:
        game = pickle.loads(pickle.dumps(Go(9, komi=komi)))
        game.declare_handicap(2)
        assert game.komi == Go(9, komi=komi, handicap=2).komi == komi


def test_a_free_handicap_is_placed_one_stone_at_a_time():
    game = Go(9)
    game.declare_handicap(3)
    for left, point in [(3, "C3"), (2, "G7"), (1, "C7")]:
        for other in game, *copies(game):
            assert (other.turn, other.handicap_left, other.komi) == (BLACK, left, 0.5)
        game.play(point)
    for other in game, *copies(game):
        assert (other.turn, other.handicap, other.score().white.compensation) == (WHITE, 3, 3)
    game.undo()
    assert (game.turn, game.handicap_left) == (BLACK, 1)


def test_the_last_move_and_what_it_took():
    go, reversi = Go(9), Reversi()
    assert (go.last_move, go.last_taken, reversi.last_move, reversi.last_taken) == (None, []) * 2
    go.replay("A2 A1 B1")
    reversi.play("f5")
    assert (go.last_move, go.last_taken) == ((BLACK, "B1"), ["A1"])
    assert (reversi.last_move, reversi.last_taken) == ((BLACK, "f5"), ["e5"])
    go.play("pass")
    assert (go.last_move, go.last_taken) == ((WHITE, "pass"), [])
    go.undo()
    assert go.last_taken == ["A1"]


def test_the_third_repetition_ends_a_game_under_simple_ko():
    game, moves = Go(2), ["A1", *CYCLE * 2]
    game.replay(moves[:-1])
    assert not game.is_over
    batch, forest = Batch(game, 1), Forest(game)
    game.play(moves[-1])
    for other in game, *copies(game):
        assert other.verdict == Verdict("void", None, None)
    action = [game.action(moves[-1])]
    for step in batch.step(action), forest.expand([0], action)[1]:
        assert step.terminated[0] and not step.rewards.any()


def test_a_record_that_plays_on_through_a_cycle_replays():
    points = {"A1": "ab", "B1": "bb", "A2": "aa", "B2": "ba"}
    nodes = [f";{'BW'[n % 2]}[{points[move]}]" for n, move in enumerate(["A1", *CYCLE * 4])]
    (record,) = flipko.read(f"(;SZ[2]RU[Chinese]{''.join(nodes)})".encode())
    assert [game.move_count for game in copies(record.game())] == [25] * 5


def test_a_game_that_is_cut_off_has_a_margin_and_no_reward():
    batch = Batch(Go(3), 1, max_moves=1, endings=True)
    forest = Forest(Go(3), max_moves=1, endings=True)
    nodes, grown = forest.expand([0], [4])
    for step in batch.step([4]), grown:
        assert (step.truncated[0], step.terminated[0], step.margins[0]) == (True, False, 9 - 7.5)
        assert not step.rewards.any() and not step.masks.any() and (step.owners == BLACK).all()
    assert batch[0].verdict is None and Record(batch[0]).result is None
    with pytest.raises(flipko.IllegalMove):
        forest.expand(nodes, [0])
    env = flipko.pettingzoo.env(Go(3), max_moves=1)
    env.reset()
    env.step(4)
    assert all(env.truncations.values()) and not any(env.rewards.values())
    assert Batch(Go(3), 1).observe().margins is None


def test_a_step_that_is_held_is_never_overwritten():
    batch = Batch(Go(3), 1)
    steps = [batch.reset(), *(batch.step([action]) for action in (0, 4, 8))]
    masks = batch.step([2]).masks[0]
    batch[0] = Go(3)
    batch.reset([0])
    assert [step.masks.sum() for step in steps] + [masks.sum()] == [10, 9, 8, 7, 6]
    planes = np.empty_like(steps[0].planes)
    assert np.shares_memory(batch.step([0], out=planes).planes, planes)


@pytest.mark.parametrize(
    "hold",
    [
        lambda masks: masks[1:, ::2].T,
        lambda masks: masks.view(np.uint8).ravel(),
        lambda masks: masks.base,
        lambda masks: masks.flat,
        memoryview,
        np.from_dlpack,
        lambda masks: np.frombuffer(masks, np.uint8),
        lambda masks: (ctypes.c_uint8 * masks.size).from_buffer(masks),
    ],
)
def test_a_part_of_a_dropped_step_is_never_overwritten(hold):
    batch = Batch(Go(5), 2)
    held = hold(batch.reset().masks)
    for action in range(8):
        batch.step([action, action])
    assert np.array(held).all()


def test_a_pickled_batch_keeps_its_options():
    batch = Batch(walls("chinese"), 1, endings=True, estimate=True)
    assert pickle.loads(pickle.dumps(batch)).observe().margins[0] == 36 - 45 - 7.5


def test_rollouts_from_a_finished_game_do_not_play_on():
    game = walls()
    found = game.rollouts(4, boards=True)
    assert not found.moves.any() and (found.boards == game.board).all()
    # White's B5 leaves Black only the wall.
    assert found.margins.tolist() == [9 - 46] * 4


@pytest.mark.parametrize(
    ("facts", "margin"),
    [("KM[3.75]RE[B+0.75]", 1.5), ("KM[7.5]RE[W+2.25]", -4.5), ("KM[7.5]RE[B+2.5]", 2.5)],
)
def test_a_margin_in_stones_is_doubled(facts, margin):
    (record,) = flipko.read(f"(;RU[Chinese]{facts};B[dd])".encode())
    (again,) = flipko.read(record.write().encode())
    assert record.verdict.margin == record.game().verdict.margin == again.verdict.margin == margin


@pytest.mark.parametrize(("name", "written"), [("korean", "Korean"), ("chinese-kgs", "Chinese")])
def test_rules_are_written_as_their_servers_name_them(name, written):
    record = read_back(Go(9, name))
    assert record.root["RU"] == written and record.game().rules == Rules.named(name)


@pytest.mark.parametrize(
    ("text", "name"),
    [("JP", "japanese"), ("BGA", "aga"), ("koSIMPLEscoreTERRITORYtaxSEKIsui0", "japanese")],
)
def test_rules_are_named_as_in_records(text, name):
    assert Rules.named(text) == Rules.named(name)
