"""Slips that must neither kill the interpreter nor lose anything.

Whatever could crash or hang runs in a process of its own.
"""

import copy
import gzip
import os
import pickle
import stat
import subprocess
import sys
import threading

import flipko
import numpy as np
import pytest
from flipko import Batch, Forest, Go, Record, Reversi, Rng, read, write

GAMES = "".join(f"(;SZ[9]PB[{n * 2654435761 % 2**32}];B[aa];W[bb])\n" for n in range(6000))
WITH_A_BAD_GAME = "(;B[aa])(;B[aa];W[aa])(;B[bb])"

PRELUDE = """
import os, resource, signal, sys, threading, time
import flipko
from flipko import *
"""


def run(script, cwd=None, before=""):
    command = [sys.executable, "-W", "ignore", "-c", before + PRELUDE + script]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    ran = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=60, check=False
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout.strip()


def exhausted(path):
    reader = read(path)
    list(reader)
    return reader


def begun(path):
    reader = read(path)
    next(reader)
    return reader


@pytest.mark.filterwarnings("ignore:skipped")
@pytest.mark.parametrize(
    ("content", "records"),
    [
        (GAMES, exhausted),
        (GAMES, begun),
        (GAMES, lambda path: []),
        (GAMES, lambda path: copy.deepcopy(list(read(path))[:5])),
        (GAMES, lambda path: read(gzip.compress(GAMES.encode())[:20000], errors="skip")),
        (WITH_A_BAD_GAME, lambda path: read(path, errors="skip")),
        (WITH_A_BAD_GAME, lambda path: list(read(path.parent, errors="skip"))),
        (WITH_A_BAD_GAME, lambda path: [r.game() for r in read(path, errors="skip")]),
    ],
    ids=range(8),
)
def test_a_file_of_games_survives(tmp_path, content, records):
    path = tmp_path / "games.sgf"
    path.write_text(content)
    with pytest.raises(flipko.Error, match="games.sgf: it holds games"):
        write(path, records(path))
    assert path.read_text() == content
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_is_rewritten_whole_and_a_bad_game_is_left_out_of_another(tmp_path):
    path, other = tmp_path / "games.sgf", tmp_path / "other.sgf"
    path.write_text(WITH_A_BAD_GAME)
    other.write_text(GAMES)
    write(path, read(path, check=False))
    write(other, read(path, errors=lambda _: None))
    assert [len(list(read(file, check=False))) for file in (path, other)] == [3, 2]


def test_the_system_refuses_as_usual_and_pipes_are_written_through(tmp_path):
    path, pipe = tmp_path / "games.sgf", tmp_path / "pipe"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="games.sgf"):
        write(path, Go())
    with pytest.raises(FileNotFoundError):
        write(tmp_path / "nowhere" / "games.sgf", Go())
    with pytest.raises(flipko.Error, match="NUL"):
        write(f"{tmp_path}/new\0.sgf", Go())
    os.mkfifo(pipe)
    writer = threading.Thread(target=write, args=(pipe, read(GAMES.encode()), "sgf"))
    writer.start()
    assert len(list(read(pipe))) == 6000
    writer.join()
    assert stat.S_ISFIFO(pipe.stat().st_mode) and path.read_text() == "old"
    assert run('write("/dev/stdout", Reversi(), "obf")').endswith("X;")


def test_any_object_in_the_place_of_another_is_a_type_error(tmp_path):
    script = """
game, record = Go(3), Record(Go(3))
objects = [game, record, Rng(1), Batch(game, 1), read(b"(;SZ[3])"), Forest(game), None, 1.5]
calls = [
    (Record, (Go,)),
    (game.random_move, (Rng, type(None))),
    (lambda x: write("out.sgf", [x]), (Go, Record)),
    (lambda x: Batch([x], 2), (Go,)),
    (lambda x: Batch(game, 1).__setitem__(0, x), (Go,)),
    (lambda x: Forest([x]), (Go,)),
    (lambda x: list(training_batches([x])), (Go, Record, Reader)),
    (lambda x: list(training_batches(record, game=x)), (Go, type(None))),
    (lambda x: Go.copy(x), (Go,)),
    (lambda x: Go.play(x, 0), (Go,)),
    (lambda x: Record.write(x), (Record,)),
]
refused = 0
for call, accepted in calls:
    for given in objects:
        if isinstance(given, accepted):
            call(given)
            continue
        try:
            call(given)
        except TypeError:
            refused += 1
        except AttributeError:
            assert call in [unbound for unbound, _ in calls[-3:]]
            refused += 1
print(refused)
"""
    assert run(script, tmp_path) == "72"


def test_threads_share_a_reader(tmp_path):
    (tmp_path / "games.sgf").write_text(GAMES * 4)
    script = """
reader, counts = read("games.sgf"), []
def train():
    counts.append(sum(map(len, training_batches([reader], 7, game=Go(9)))))
def iterate():
    counts.append(sum(len(record.moves) for record in reader))
threads = [threading.Thread(target=work) for work in (train, train, train, iterate)]
[thread.start() for thread in threads]
[thread.join() for thread in threads]
print(sum(counts))
"""
    assert run(script, tmp_path) == "48000"


def test_training_keeps_the_rules_and_errors_of_a_reader():
    suicide = b"(;SZ[3:2];B[aa])(;SZ[3:2]AB[aa]AW[ab][bb][ca];B[ba])"
    skipped = []

    def samples(**options):
        reader = read(suicide, rules="japanese", errors=skipped.append)
        return sum(map(len, flipko.training_batches([reader], **options)))

    assert (samples(), [bad.reason for bad in skipped]) == (1, ["suicide"])
    assert samples(rules="tromp-taylor") == 2


@pytest.mark.parametrize(
    "call",
    [
        "Reversi().perft(40)",
        "Go().perft(9, threads=2)",
        "Go(2).perft(900)",
        "Go(25).rollouts(50_000_000)",
        "Reversi().rollouts(200_000_000)",
        "Go(25).rollouts(50_000_000, threads=2)",
        "next(read('pipe'))",
        "next(read(f'/dev/fd/{os.pipe()[0]}', errors='skip'))",
        "next(training_batches('pipe', game=Go()))",
        "write('pipe', Go(), 'sgf')",
        "write(f'/dev/fd/{os.pipe()[1]}', [Go()] * 100_000, 'sgf')",
    ],
)
def test_ctrl_c_stops_a_call_that_would_not_end(call, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(Reversi().perft(3))
"""
    assert run(script, tmp_path) == "56"


def test_a_handler_that_does_not_raise_lets_the_call_go_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    script = """
reader = read("pipe")
def handler(*_):
    try:
        reader.skipped
    except Error as error:
        print(error.reason)
    write("pipe", Go(5), "sgf")
signal.signal(signal.SIGALRM, handler)
signal.setitimer(signal.ITIMER_REAL, 0.3)
print(next(reader).width)
"""
    assert run(script, tmp_path).split() == ["busy", "5"]


def test_memory_that_cannot_be_had_is_an_error():
    script = """
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
calls = [
    lambda: Batch(Go(19), 1_000_000),
    lambda: Batch(Go(19, "aga"), 100_000),
    lambda: Go().rollouts(1 << 30),
    lambda: Go().rollouts(1 << 20, actions=True),
    lambda: next(training_batches(Record(Go()), 1 << 30)),
    lambda: read(bytes(600 << 20)),
    lambda: Forest(Go(25)).expand([0] * 1_000_000, [0] * 1_000_000),
]
for call in calls:
    try:
        call()
    except MemoryError:
        print("refused")
batch = Batch(Go(19), 20_000)
print(len(batch.step(batch.random_actions()).turns))
"""
    assert run(script).split() == ["refused"] * 7 + ["20000"]


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)
def test_every_object_copies_independently_or_refuses_by_name(twin_of):
    rng, game = Rng(5), Go(9)
    game.random_move(rng)
    twin = twin_of(rng)
    assert [game.random_move(twin) for _ in range(9)] == [game.random_move(rng) for _ in range(9)]

    batch = Batch(game, 2)
    step = twin_of(batch.observe())
    twin_of(batch).step([0, 1])
    assert batch[0] == game
    batch.step([0, 1])
    assert step.masks.all()

    source = b"(;SZ[3]PB[Ann]C[kept];B[aa](;W[bb])(;W[cc]))"
    for record in [next(read(source, rules="aga")), Record(Reversi(6), result="?")]:
        twin = twin_of(record)
        facts = [(r.write(), r.file, r.format, r.result, r.game()) for r in (record, twin)]
        assert facts[0] == facts[1]

    samples = next(flipko.training_batches(source))
    assert not np.shares_memory(twin_of(samples).planes, samples.planes)
    for refuses in [read(source), Forest(game)]:
        with pytest.raises(TypeError, match=type(refuses).__name__):
            twin_of(refuses)


def test_after_a_fork_the_parent_keeps_its_place(tmp_path):
    (tmp_path / "games.sgf").write_text(GAMES)
    script = """
import zipfile
with zipfile.ZipFile("games.zip", "w") as archive:
    archive.write("games.sgf")
batch = Batch(Go(5), 8, threads=2)
for name in ["games.sgf", "games.zip", "."]:
    reader = read(name)
    next(reader)
    if os.fork() == 0:
        batch.step(batch.random_actions())
        print(len(list(reader)), flush=True)
        os._exit(0)
    os.wait()
    print(len(list(reader)), flush=True)
"""
    assert run(script, tmp_path).split() == ["5999"] * 4 + ["11999"] * 2


def test_after_a_fork_what_cannot_work_raises(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    script = """
idle, busy = read(f"/dev/fd/{os.pipe()[0]}"), read("pipe")
thread = threading.Thread(target=lambda: print(next(busy).width))
thread.start()
while busy._handle.lock.acquire(False):
    busy._handle.lock.release()
    time.sleep(0.01)
if os.fork() == 0:
    for reader in (idle, busy):
        try:
            next(reader)
        except Error as error:
            print("fork" in str(error), flush=True)
    os._exit(0)
os.wait()
write("pipe", Go(5), "sgf")
thread.join()
"""
    assert run(script, tmp_path).split() == ["True", "True", "5"]
