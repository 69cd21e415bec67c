"""Shuffling, sharing out and choosing samples, and what each says of its game."""

import collections
import csv
import ctypes
import multiprocessing
import os
import subprocess
import sys

import flipko
import numpy as np
import pytest
from flipko import Symmetry, training_batches


def random_game(seed, size=7):
    game, rng = flipko.Go(size), flipko.Rng(seed)
    while not game.is_over and game.move_count < 2 * size * size:
        game.play(game.random_move(rng))
    return game


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """A file of forty games, thirty files of one, and one that is no record."""
    folder = tmp_path_factory.mktemp("corpus")
    flipko.write(folder / "large.sgf", map(random_game, range(40)))
    for seed in range(40, 70):
        (folder / str(seed % 3)).mkdir(exist_ok=True)
        flipko.write(folder / f"{seed % 3}/{seed}.sgf", random_game(seed))
    (folder / "notes.txt").write_text("Nothing to see.")
    return folder


def joined(batches):
    batches = [vars(batch) for batch in batches]
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


def rows(sources, **options):
    """Each sample as the bytes of all its arrays."""
    batches = training_batches(sources, 100, **options)
    arrays = (zip(*vars(batch).values(), strict=True) for batch in batches)
    return [b"".join(value.tobytes() for value in row) for batch in arrays for row in batch]


def test_a_sample_says_where_it_is_from(corpus):
    records = {record.id: record for record in flipko.read(corpus)}
    found = joined(training_batches(corpus, shuffle=500))
    assert len(records) == 70 and len(found["actions"]) == sum(
        len(r.moves) for r in records.values()
    )
    for row in range(0, len(found["actions"]), 37):
        record, number = records[int(found["game_ids"][row])], found["move_numbers"][row]
        game = record.game(number)
        assert record.moves[number] == (
            found["movers"][row],
            game.format_move(found["actions"][row]),
        )
        assert (game.planes() == found["planes"][row]).all()
        assert (game.legal_mask() == found["masks"][row]).all()


def test_a_shuffle_mixes_games_and_files_by_the_seed_and_loses_nothing(corpus):
    shuffled = rows(corpus, shuffle=1000, seed=1)
    assert sorted(shuffled) == sorted(rows(corpus))
    assert shuffled == rows(corpus, shuffle=1000, seed=1) != rows(corpus, shuffle=1000, seed=2)
    assert len(set(next(training_batches(corpus, 64, shuffle=1000)).game_ids)) > 12
    assert sorted(rows(corpus, shuffle=10**15)) == sorted(shuffled)
    firsts = {next(training_batches(corpus, 1, shuffle=1, seed=n)).game_ids[0] for n in range(8)}
    assert len(firsts) > 4


@pytest.mark.parametrize("count", [2, 3, 50])
@pytest.mark.parametrize(
    "sources",
    [
        lambda folder: folder,
        lambda folder: folder / "large.sgf",
        lambda folder: folder.rglob("*.sgf"),
        lambda folder: [flipko.read(folder / "0"), (folder / "large.sgf").read_bytes()],
        lambda folder: [*flipko.read(folder / "1"), random_game(99)],
    ],
    ids=["folder", "file", "paths", "reader and bytes", "records"],
)
def test_shards_give_each_sample_once(corpus, sources, count):
    parts = [rows(sources(corpus), shard=(i, count), shuffle=50, seed=i) for i in range(count)]
    whole = rows(sources(corpus))
    assert sorted(row for part in parts for row in part) == sorted(whole)
    if count < 50:
        assert min(map(len, parts)) > len(whole) / count / 2


def test_a_shard_opens_no_file_of_another(corpus, strace, tmp_path):
    opened = []
    for shard in range(2):
        script = "import flipko, sys; list(flipko.training_batches(sys.argv[1:], game=flipko.Go(7),"
        script += f" shard=({shard}, 2)))"
        command = [strace, "-e", "trace=openat", "-o", tmp_path / "calls", sys.executable, "-c"]
        subprocess.run([*command, script, corpus / "0", corpus / "1"], check=True)
        calls = (tmp_path / "calls").read_text().splitlines()
        opened.append({call.split('"')[1] for call in calls if '.sgf"' in call})
    assert len(opened[0] | opened[1]) == 20 and not opened[0] & opened[1]


def test_every_shard_takes_the_board_of_the_very_first_record(tmp_path):
    for number, size in enumerate([5, 7, 7, 5]):
        flipko.write(tmp_path / f"{number}.sgf", random_game(number, size))
    refusals = 0
    for index in range(4):
        try:
            batches = list(training_batches(tmp_path, shard=(index, 4), shuffle=9))
            assert all(batch.planes.shape[1] == 5 for batch in batches)
        except flipko.Error as error:
            assert "is Go 7x7, but the first game is Go 5x5" in str(error)
            refusals += 1
    assert refusals == 2


def shard_rows(folder, index):
    return rows(folder, shard=(index, 2), shuffle=200, symmetries="random", threads=2)


def test_spawned_workers_share_out_a_corpus(corpus):
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        first, second = pool.starmap(shard_rows, [(corpus, 0), (corpus, 1)])
    assert first and second and sorted(first + second) == sorted(rows(corpus, symmetries="random"))


@pytest.mark.parametrize("options", [{}, {"shuffle": 300, "symmetries": "all"}, {"choose": id}])
def test_threads_change_neither_samples_nor_errors(corpus, options):
    bad = b"(;SZ[7];B[aa])(;SZ[7];B[aa];W[aa])(;SZ[7];B[zz])(;SZ[7];B[cc])"

    def run(threads):
        errors = []
        found = rows([corpus / "0", bad, corpus], errors=errors.append, threads=threads, **options)
        return found, [(str(error), error.game) for error in errors]

    found, errors = run(1)
    assert [game for _, game in errors] == [1, 2]
    assert run(3) == (found, errors)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_goes_on_without_the_threads(corpus):
    batches = training_batches(corpus / "large.sgf", 100, threads=2)
    count = len(next(batches))
    expected = len(rows(corpus / "large.sgf"))
    if (child := os.fork()) == 0:
        os._exit(count + sum(map(len, batches)) != expected)
    assert os.waitpid(child, 0)[1] == 0


def test_a_function_chooses_records(corpus):
    training = rows(corpus, choose=lambda record: record.id % 4 != 0)
    held_out = joined(training_batches(corpus, choose=lambda record: record.id % 4 == 0))
    assert len(held_out["game_ids"]) and not (held_out["game_ids"] % 4).any()
    assert len(training) + len(held_out["game_ids"]) == len(rows(corpus))
    with pytest.raises(ZeroDivisionError):
        rows(corpus, choose=lambda _: 1 / 0)


def test_anti_othello_and_other_boards_are_skipped_and_counted():
    games = b"(;GM[2];B[f5])(;GM[2]RU[anti-Othello];B[f5])(;GM[2]SZ[6])(;GM[1];B[aa])"
    with pytest.warns(UserWarning) as warned:
        assert len(rows(games, game=flipko.Reversi())) == 1
    assert [str(warning.message) for warning in warned] == [
        "skipped 2 games that are not Reversi 8x8",
        "skipped 1 games of anti-Othello",
    ]


def test_owners_and_margins_are_the_movers_and_turn_with_the_sample():
    game = next(game for game in map(random_game, range(9)) if game.is_over)
    score = game.score()
    (samples,) = training_batches(game, 2000, symmetries="all", endings=True)
    assert samples.has_ending.all() and samples.has_outcome.all()
    assert (samples.margins == samples.movers * score.margin).all()
    assert (samples.outcomes == np.sign(samples.margins)).all()
    for row in range(len(samples)):
        # Random play leaves only eyes of one point.
        board = game.transformed(Symmetry(row % 8)).board
        edged = np.pad(board, 1)
        around = edged[2:, 1:-1] + edged[:-2, 1:-1] + edged[1:-1, 2:] + edged[1:-1, :-2]
        owners = np.where(board, board, np.sign(around))
        assert (samples.owners[row] == samples.movers[row] * owners).all()

    (resigned,) = training_batches(b"(;SZ[9]RE[B+R];B[ee];W[];B[])", endings=True)
    assert not resigned.has_ending.any() and not resigned.owners.any()
    assert next(training_batches(game)).owners is None


def test_dead_stones_belong_to_their_captor(data):
    with open(data / "endings/expected.tsv", encoding="utf-8") as file:
        table = [row for row in csv.DictReader(file, delimiter="\t") if row["file"] == "ogs-9.sgf"]
    right = collections.Counter()
    for row, record in zip(table[:30], flipko.read(data / "endings/ogs-9.sgf"), strict=False):
        (samples,) = training_batches(record, endings=True)
        owners, board = samples.owners[0] * samples.movers[0], record.game().board
        dead = {
            (ord(point[1]) - 97, ord(point[0]) - 97)
            for point in row["dead"].split()
            if point != "-"
        }
        taken = {*zip(*np.nonzero((board != 0) & (owners != board)), strict=True)}
        right[taken == dead and samples.margins[0] * samples.movers[0] == float(row["margin"])] += 1
    assert right[True] >= 27, right


def test_a_finished_game_of_reversi_is_owned_as_it_ends():
    game, rng = flipko.Reversi(), flipko.Rng(3)
    while not game.is_over:
        game.play(game.random_move(rng))
    (samples,) = training_batches(game, endings=True)
    assert (samples.owners == samples.movers[:, None, None] * game.board).all()
    assert (samples.margins == samples.movers * game.board.sum()).all()


def mix(n):
    n = (n + 0x9E3779B97F4A7C15) % 2**64
    n = (n ^ n >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    n = (n ^ n >> 27) * 0x94D049BB133111EB % 2**64
    return n ^ n >> 31


def manual_id(game):
    """The hash of one image, by the steps in docs/stability.md."""
    is_reversi = isinstance(game, flipko.Reversi)
    start = flipko.Record(game).game(0).board
    total = mix(1024 * is_reversi + 32 * game.height + game.width)
    setup = 0
    for row, col in np.argwhere(start).tolist():
        setup ^= mix(1024 * (2 if start[row, col] == 1 else 3) + 32 * row + col)
    if start.any():
        total = mix(total ^ setup)
    for color, move in game.moves:
        point = game.point(move)
        if point or not is_reversi:
            color = game.moves[0][0] if is_reversi else color
            total = mix(
                total ^ (1024 * (color == -1) + (32 * point[0] + point[1] if point else 1023))
            )
    return total


@pytest.mark.parametrize(
    "game", [flipko.Go((9, 5)), flipko.Go(9, handicap=3), flipko.Reversi()], ids=repr
)
def test_an_id_is_that_of_the_manual_in_every_image_and_format(game):
    rng, seen = flipko.Rng(4), set()
    while not game.is_over and game.move_count < 200:
        game.play(game.random_move(rng))
        seen.add(flipko.Record(game).id)
    assert len(seen) >= sum(move != "pass" for _, move in game.moves)
    images = [game.transformed(symmetry) for symmetry in Symmetry]
    formats = ["sgf", "ggf"] if isinstance(game, flipko.Reversi) else ["sgf"]
    texts = [flipko.Record(image).write(format) for image in images for format in formats]
    ids = {next(flipko.read(text.encode())).id for text in texts}
    assert ids == {min(map(manual_id, images))}


# The bytes in use by `malloc` are exact, where the pages of a process differ from run to run.
MEMORY = r"""
import ctypes, flipko
class Mallinfo(ctypes.Structure):
    names = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    _fields_ = [(name, ctypes.c_size_t) for name in names.split()]
mallinfo = ctypes.CDLL(None).mallinfo2
mallinfo.restype = Mallinfo
def in_use():
    info = mallinfo()
    return info.uordblks + info.hblkhd
game, rng = flipko.Go(19), flipko.Rng(1)
while game.move_count < 400:
    game.play(game.random_move(rng))
record = flipko.Record(game)
def peak(games, shuffle):
    return max(in_use() for _ in flipko.training_batches([record] * games, 64, shuffle=shuffle))
print(peak(10, 1000), peak(100, 1000), peak(150, 50_000))
"""


@pytest.mark.skipif(not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc 2.33")
def test_memory_follows_the_shuffle_and_not_the_corpus():
    output = subprocess.check_output([sys.executable, "-c", MEMORY])
    small, tenfold, shuffled = map(int, output.split())
    assert tenfold - small < 1 << 20
    assert 100 * 49_000 < shuffled - tenfold < 512 * 49_000


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"shard": (2, 2)}, "the shard is 2"),
        ({"shard": 3}, r"give \(i, n\)"),
        ({"shuffle": -1}, "shuffle is -1"),
        ({"shuffle": True}, "number of samples"),
        ({"choose": "dan"}, "function"),
        ({"threads": 0}, "threads is 0"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, words):
    with pytest.raises((flipko.Error, TypeError), match=words):
        training_batches([], **options)


@pytest.mark.parametrize("options", [{}, {"errors": "skip"}, {"threads": 2}, {"choose": bool}])
def test_mixed_boards_without_a_game_are_an_error_that_names_both(options):
    games = b"(;SZ[9];B[aa])(;SZ[19];B[aa])(;SZ[19];B[bb])"
    with pytest.raises(flipko.Error, match="Go 19x19.*Go 9x9.*game="):
        list(flipko.training_batches(games, **options))
    with pytest.warns(UserWarning, match="skipped 1 "):
        assert sum(map(len, flipko.training_batches(games, game=flipko.Go(19), **options))) == 2


@pytest.mark.parametrize("wrap", [lambda reader: reader, lambda reader: (r for r in reader)])
@pytest.mark.parametrize("shuffle", [0, 10])
def test_a_second_epoch_over_a_used_up_reader_is_an_error(wrap, shuffle):
    source = wrap(flipko.read(b"(;SZ[9];B[aa])(;SZ[9];B[bb])"))
    assert sum(map(len, flipko.training_batches(source, shuffle=shuffle))) == 2
    with pytest.raises(flipko.Error, match="used up"):
        list(flipko.training_batches(source, shuffle=shuffle))
