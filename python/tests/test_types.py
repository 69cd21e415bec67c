"""What a type checker makes of a user's program."""

import copy
import pickle
import subprocess
import sys

from flipko import Batch, Forest, Go, Record

# With --strict, an ignore that is not needed is an error too.
PROGRAM = """
from typing import Any
from typing_extensions import assert_type
from flipko import Batch, Forest, Game, Go, Record, Reversi, read, write

class Mine(Go): ...

Batch(Go(9), 4)[0].estimate()
assert_type(Batch(Go(9), 4).finished(), dict[int, Go])
assert_type(Batch([Reversi(), Reversi()])[0], Reversi)
assert_type(Batch(Mine(), 4)[0], Go)
assert_type(Forest(Go(9)).game(0), Go)
assert_type(Forest(Reversi() for _ in range(2)).game(0), Reversi)
assert_type(Record(Go(9)).game(), Go)
assert_type(Record(Game.load(b"")).game(), Game)
assert_type(next(read(b"")).game(), Game)
assert_type(Go(9).legal_actions(), list[int])

Batch(Reversi(), 4)[0].estimate()  # type: ignore[attr-defined]
batch, forest, record = Batch(Go(9), 4), Forest(Go(9)), Record(Go(9))
batch[0] = Reversi()  # type: ignore[assignment]
forest.add(Reversi())  # type: ignore[arg-type]

def of_any_kind(batch: Batch, forest: Forest, record: Record, games: list[Any]) -> None:
    Batch(games)

of_any_kind(batch, forest, record, [])
write("games.sgf", [record, Record(Reversi())])
"""


def test_mypy_knows_the_kind_of_game(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "program.py"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_kind_can_be_given_at_run_time():
    batch = Batch[Go](Go(3), 2)
    assert pickle.loads(pickle.dumps(batch))[1] == Forest[Go](Go(3)).game(0) == Go(3)
    assert copy.deepcopy(Record[Go](Go(3))).game() == Go(3)
