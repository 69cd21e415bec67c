"""A game's quick calls, which take no lock and read its state without a call.

`test_safety.run` gives whatever could crash or hang a process of its own.
"""

import contextlib
import copy
import pickle
import random
import sys
import weakref

import flipko
import numpy as np
import pytest
from flipko import BLACK, WHITE, Go, Reversi
from flipko._handle import HAS_GIL
from test_safety import run


def changes(game, rng):
    """Every way to change a game, with arguments that are often refused."""
    area = game.width * game.height

    def move():
        return rng.choice([rng.randrange(area + 2), "pass", *game.legal_actions()[:2]])

    color = rng.choice([BLACK, WHITE])
    found = [
        *[lambda: game.play(move())] * 6,
        lambda: game.play(move(), color),
        lambda: game.replay([move(), move(), move()]),
        lambda: game.end_by_loss(color),
        lambda: game.__setstate__(type(game)(4).__getstate__()),
        game.undo,
        game.end_by_draw,
        game.end_without_result,
        *[game.resume] * 3,
    ]
    if isinstance(game, Go):
        found += [
            lambda: game.set_turn(color),
            lambda: game.setup(empty=[move()]),
            lambda: game.declare_handicap(2),
            lambda: game.__init__(4, handicap=["A1", "B2"]),
            lambda: setattr(game, "dead", [move()]),
            lambda: setattr(game, "komi", 1.5),
        ]
    return found


def is_accepted(game, action):
    try:
        game.copy().play(action)
    except flipko.IllegalMove:
        return False
    return True


@pytest.mark.parametrize(
    "start", [lambda: Go(4), lambda: Go((3, 2), "tromp-taylor"), lambda: Reversi(4)]
)
def test_the_state_and_the_legal_moves_follow_every_change(start):
    rng, game, states = random.Random(1), start(), set()
    for _ in range(1500):
        with contextlib.suppress(flipko.Error):
            rng.choice(changes(game, rng))()
        game = rng.choice([game, game, game.copy()]) if rng.random() > 0.02 else start()
        asked = game._state()
        assert (game.turn, game.move_count) == (asked.turn, len(game.moves))
        assert game.is_over is (game.verdict is not None)
        legal = [a for a in range(game.width * game.height + 1) if is_accepted(game, a)]
        assert game.legal_actions() == legal == np.flatnonzero(game.legal_mask()).tolist()
        assert game.legal_moves() == [game.format_move(action) for action in legal]
        states.add((game.turn, game.is_over))
    assert len(states) == 4


def test_what_a_game_gives_is_the_callers_own():
    game = Reversi()
    actions, mask = game.legal_actions(), game.legal_mask()
    assert actions == [19, 26, 37, 44] and {type(action) for action in actions} == {int}
    game.play("d3")
    assert game.legal_moves() == ["c3", "e3", "c5"]
    assert np.flatnonzero(mask).tolist() == actions


def test_lists_of_legal_moves_leak_nothing():
    game = Go(19)
    name, action = game.legal_moves()[300], game.legal_actions()[300]
    before = sys.getrefcount(name), sys.getrefcount(action)
    for _ in range(100):
        game.legal_moves(), game.legal_actions()
    assert (sys.getrefcount(name), sys.getrefcount(action)) == before


@pytest.mark.parametrize("move", [True, 1.0, None, b"A1", np.float32(1), np.True_, {}])
def test_what_only_equals_an_action_is_no_move(move):
    with pytest.raises(TypeError):
        Go(3).play(move)


@pytest.mark.parametrize("action", [-1, 10, 2**32, 2**64 + 1, np.int64(2**32), np.int8(-1)])
def test_an_action_never_wraps_round(action):
    with pytest.raises(flipko.IllegalMove, match="cannot play"):
        Go(3).play(action)


class Named(Go):
    def __init__(self, name):
        super().__init__(5)
        self.name = name


@pytest.mark.parametrize(
    "twin_of",
    [Named.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game, 0))],
)
def test_a_subclass_keeps_its_attributes(twin_of):
    game = Named("first")
    twin = twin_of(game)
    assert (type(twin), twin.name, weakref.ref(twin)()) == (Named, "first", game)
    twin.name = "second"
    twin.play(0)
    assert (game.name, game.move_count, twin.move_count) == ("first", 0, 1)


@pytest.mark.parametrize("has_gil", [True, False])
def test_threads_share_games(has_gil):
    # A build without the GIL is mimicked by a library that releases it, unless it calls Python.
    without_gil = """
import ctypes, sysconfig
class Library(ctypes.PyDLL):
    def __getitem__(self, name):
        return super().__getitem__(name) if name.endswith("_list") else ctypes.CDLL(self._name)[name]
ctypes.PyDLL = Library
sysconfig.get_config_vars()["Py_GIL_DISABLED"] = 1
"""
    script = """
sys.setswitchinterval(1e-5)
game, other, rng = Go(19, "aga"), Go(19, "aga"), Rng(1)
def work(mine, theirs, point):
    own = Go(19)
    own.play(point)
    for turn in range(2000):
        assert point not in own.legal_actions() and len(own.legal_moves()) == 361
        try:
            mine.play(mine.random_move(rng))
            mine.copy(), mine == theirs, mine.legal_actions(), mine.undo()
            if turn % 10 == 0:
                mine.score(), mine.replay(range(point, 300, 2))
                while True:
                    mine.undo()
        except Error:
            pass
pairs = [(game, other), (other, game)] * 2
threads = [threading.Thread(target=work, args=(*pair, n)) for n, pair in enumerate(pairs)]
[thread.start() for thread in threads]
[thread.join() for thread in threads]
print(Game.load(game.save()) == game, game.move_count == len(game.moves))
"""
    assert run(script, before="" if has_gil else without_gil) == "True True"


def test_a_long_call_is_about_the_game_as_it_stood():
    script = """
game = Reversi()
signal.signal(signal.SIGVTALRM, lambda *_: game.play("d3"))
signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
print(game.perft(11), game.move_count)
"""
    assert run(script) == "212258800 1"


def test_a_count_never_mixes_two_states_of_a_game_that_another_thread_changes():
    script = """
game, is_done, counts = Go(13, "japanese"), False, []
moves = [*range(0, 169, 3), "pass", "pass"]
game.replay(moves)
expected = game.score()
def work():
    while not is_done:
        time.sleep(0.0002)
        while game.move_count:
            game.undo()
        time.sleep(0.0002)
        game.replay(moves)
threading.Thread(target=work).start()
while len(counts) < 5:
    if (score := game.score()).dead_from == "estimate":
        counts.append(score)
is_done = True
print({(score, score.dead) == (expected, expected.dead) for score in counts})
"""
    assert run(script) == "{True}"


def test_ctrl_c_is_never_lost_and_leaves_the_state_right():
    script = """
signal.signal(signal.SIGALRM, signal.default_int_handler)
game = Go(3)
for _ in range(500):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.0003)
        while True:
            game.copy().copy()
            if game.is_over:
                game.undo(), game.undo()
            else:
                game.play(game.legal_actions()[-1])
    except KeyboardInterrupt:
        count = len(game.moves)
        state = count, (BLACK, WHITE)[count % 2], count == 2
        assert (game.move_count, game.turn, game.is_over) == state
        assert len(game.legal_moves()) == (0 if count == 2 else 10)
print("done")
"""
    assert run(script) == "done"


@pytest.mark.skipif(not HAS_GIL, reason="without the GIL such a game raises Error")
def test_a_forked_child_can_use_a_game_that_another_thread_was_playing():
    script = """
game, is_done = Go(9), False
def work():
    while not is_done:
        game.play("E5"), game.score(), game.undo()
thread = threading.Thread(target=work)
thread.start()
for _ in range(10):
    if os.fork() == 0:
        game.play("A1")
        os._exit(len(game.legal_actions()) + game.move_count)
    print(os.waitstatus_to_exitcode(os.wait()[1]))
is_done = True
"""
    assert run(script).split() == ["82"] * 10


def test_a_game_that_the_collector_has_freed_refuses_every_call():
    script = """
import gc
class Keeper:
    def __del__(self):
        kept.append(self.game)
kept, keeper = [], Keeper()
keeper.game, keeper.cycle = Go(9), keeper
del keeper
gc.collect()
(game,) = kept
for call in ["is_over", "turn", "play(0)", "copy()", "legal_moves()", "score()", "board"]:
    try:
        eval(f"game.{call}")
    except ValueError:
        print("refused")
"""
    assert run(script).split() == ["refused"] * 7


@pytest.mark.parametrize("place", ["last", "sys.last", "flipko.last", "flipko._native.last"])
def test_games_can_be_used_while_the_interpreter_exits(place):
    # A late finalizer may find the package's modules emptied, and then gets an exception.
    script = f"""
import atexit
def use(game=Reversi()):
    child = game.copy()
    child.play(child.legal_moves()[0])
    return child.move_count, game.perft(9)
def forever(game=Go(9)):
    while True:
        game.copy().play(0), game.score(), game.legal_actions()
class Last:
    def __del__(self, use=use, Exception=Exception):
        try:
            use()
        except Exception:
            pass
threading.Thread(target=forever, daemon=True).start()
atexit.register(lambda: print(*use()))
{place} = Last()
"""
    assert run(script) == "1 3005288"
