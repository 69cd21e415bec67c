"""The other side of doors.test.js: `doors.py JOB` turns a JSON list on stdin into another."""

import ctypes
import dataclasses
import json
import os
import sys

import flipko


def facts_of(game):
    """What `factsOf` in support.js gives."""
    facts = {
        "width": game.width,
        "height": game.height,
        "turn": game.turn,
        "isOver": game.is_over,
        "moveCount": game.move_count,
        "moves": game.moves,
        "lastMove": game.last_move,
        "lastTaken": game.last_taken,
        "hash": str(game.hash),
        "board": game.board.ravel().tolist(),
        "verdict": game.verdict and str(game.verdict),
        "legalMoves": game.legal_moves(),
        "saved": game.save().hex(),
    }
    if isinstance(game, flipko.Reversi):
        return facts
    rules = dataclasses.asdict(game.rules)
    return facts | {
        "komi": game.komi,
        "dead": game.dead,
        "handicap": game.handicap,
        "handicapLeft": game.handicap_left,
        "ko": game.ko,
        "rules": {name: value for name, value in rules.items() if not name.startswith("_")},
        "prisoners": [game.prisoners(flipko.BLACK), game.prisoners(flipko.WHITE)],
        "liberties": game.liberties().ravel().tolist(),
    }


def play_on(saved):
    """The facts of a saved game, and those with a random move in place of its last."""
    game = flipko.Game.load(bytes.fromhex(saved))
    before = facts_of(game)
    game.undo()
    game.play(game.random_move(flipko.Rng(2**64 - 1, 3)))
    return [before, facts_of(game)]


def draw(sgf):
    (record,) = flipko.read(sgf.encode())
    game = record.game()
    return [
        game.svg(),
        game.svg(numbers=True, black_name="Åsa", white_name="Bo", result="B+R"),
        game.svg(moves=(2, 3), crop="A1:G7"),
        record.root.children[0].svg(crop="stones"),
    ]


def through_c(job):
    """Loads a game or a record in the bare C library, changes it, and saves it."""
    library = ctypes.CDLL(os.environ["FLIPKO_C_LIBRARY"])
    kind, saved = job["kind"], bytes.fromhex(job["saved"])

    def call(name, *arguments):
        assert getattr(library, f"flipko_{kind}_{name}")(*arguments) == 0

    handle, needed = ctypes.c_void_p(), ctypes.c_size_t()
    call("load", saved, ctypes.c_size_t(len(saved)), ctypes.byref(handle))
    if kind == "game":
        call("undo", handle, ctypes.byref(ctypes.c_int32()))
    else:
        call("set_komi", handle, ctypes.byref(ctypes.c_double(2.5)))
    out = ctypes.create_string_buffer(1 << 16)
    call("save", handle, out, ctypes.c_size_t(len(out)), ctypes.byref(needed))
    return out.raw[: needed.value].hex()


def rename(saved):
    """Opens a saved record as a pickle does, and saves it with another name for White."""
    record = object.__new__(flipko.Record)
    record.__setstate__((bytes.fromhex(saved), {}))
    record.white_name = "李"
    return {"saved": record.__getstate__()[0].hex(), "sgf": record.write(), "id": str(record.id)}


JOBS = {job.__name__: job for job in (play_on, draw, through_c, rename)}
json.dump([JOBS[sys.argv[1]](item) for item in json.load(sys.stdin)], sys.stdout)
