"""Saving and resuming an epoch, and shards of equal length."""

import collections
import itertools
import os
import shutil
import signal
import threading

import flipko
import numpy as np
import pytest
import test_samples
from flipko import training_batches
from test_samples import random_game

pytestmark = pytest.mark.filterwarnings("ignore:skipped")
corpus = test_samples.corpus


def rows(batches):
    arrays = (zip(*vars(batch).values(), strict=True) for batch in batches)
    return [b"".join(value.tobytes() for value in row) for batch in arrays for row in batch]


@pytest.fixture(scope="module")
def packed(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    for format in "zip", "gztar":
        shutil.make_archive(folder / "games", format, corpus)
    return folder


SOURCES = {
    "folder": lambda folder, _: folder,
    "archives": lambda _, packed: packed,
    "paths": lambda folder, _: iter(sorted(folder.rglob("*.sgf"))),
    "mixed": lambda folder, _: [
        *flipko.read(folder / "1"),
        (folder / "large.sgf").read_bytes() + b"(;SZ[7];B[aa];W[aa])(;SZ[7])(;SZ[5];B[aa])",
        random_game(99),
        folder / "0",
    ],
}
OPTIONS = [
    {},
    {"shuffle": 150, "symmetries": "random", "seed": 3},
    {"shuffle": 10**9, "shard": (1, 3)},
    {"shuffle": 40, "symmetries": "all", "shard": (4, 9)},
    {"choose": lambda record: record.id % 3},
    {"choose": lambda record: record.id % 3, "shuffle": 99, "shard": (0, 2), "length": 5000},
    {"shuffle": 70, "shard": (1, 2), "length": "shortest"},
]


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("name", SOURCES)
def test_an_epoch_resumed_again_and_again_is_the_uninterrupted_one(corpus, packed, name, options):
    options = {"errors": "skip", "game": flipko.Go(7) if name == "mixed" else None, **options}
    whole = rows(training_batches(SOURCES[name](corpus, packed), **options))
    found, saved = [], None
    for turn in itertools.count():
        sources, size = SOURCES[name](corpus, packed), [131, 1, 500][turn % 3]
        epoch = training_batches(sources, size, resume=saved, threads=1 + turn % 2, **options)
        batches = list(itertools.islice(epoch, turn % 4))
        found += rows(batches)
        saved = epoch.save()
        assert len(saved) < 200 and len(found) <= len(whole)
        if turn % 4 and not batches:
            break
    assert found == whole and turn > 4


def test_resuming_reads_only_the_games_near_its_place(corpus):
    seen = []
    options = {"game": flipko.Go(7), "shuffle": 50, "choose": lambda it: not seen.append(it)}
    epoch = training_batches(corpus, 100, **options)
    list(itertools.islice(epoch, 40))
    assert len(seen) > 50
    seen.clear()
    next(training_batches(corpus, 100, resume=epoch.save(), **options))
    assert len(seen) < 12


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_inside_a_batch_loses_nothing(corpus, threads, request):
    def epoch(**more):
        features = flipko.Features(history=1, dtype="packed")
        options = {"shuffle": 500, "threads": threads, "features": features}
        return training_batches([corpus] * 20, 15_000, **options, **more)

    whole = np.concatenate([batch.actions for batch in epoch()])
    stopped = epoch()
    first = next(stopped).actions
    # A program that was started in the background ignores Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    timer = threading.Timer(0.005, os.kill, [os.getpid(), signal.SIGINT])
    found = [first]
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        found += (batch.actions for batch in stopped)
        timer.join()
    found += (batch.actions for batch in epoch(resume=stopped.save()))
    assert np.array_equal(np.concatenate(found), whole)


@pytest.mark.parametrize("calls", [0, 1, 7, 30])
def test_an_interrupted_epoch_says_so_and_can_be_saved(corpus, calls):
    counter = itertools.count()

    def choose(_):
        if next(counter) == calls:
            raise KeyboardInterrupt
        return True

    epoch, found = training_batches(corpus, 300, shuffle=100, choose=choose), []
    with pytest.raises(KeyboardInterrupt):
        for batch in epoch:
            found += rows([batch])
    with pytest.raises(flipko.Error, match="interrupted"):
        next(epoch)
    found += rows(training_batches(corpus, shuffle=100, resume=epoch.save()))
    assert found == rows(training_batches(corpus, shuffle=100))


def saved_in(sources, **options):
    epoch = training_batches(sources, 1000, **options)
    next(epoch)
    return epoch.save()


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: (folder / "2/68.sgf").unlink(),
        lambda folder: flipko.write(folder / "z.sgf", random_game(1)),
        lambda folder: flipko.write(folder / "large.sgf", random_game(1)),
        lambda folder: (folder / "0").rename(folder / "3"),
    ],
)
def test_a_copy_of_the_files_resumes_and_a_change_is_an_error(corpus, tmp_path, change):
    saved, folder = saved_in(corpus), shutil.copytree(corpus, tmp_path / "copy")
    assert rows(training_batches(folder, resume=saved)) == rows(training_batches(corpus))[1000:]
    change(folder)
    with pytest.raises(flipko.Error, match="sources have changed"):
        next(training_batches(folder, resume=saved))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"seed": 1}, "seed"),
        ({"shuffle": 201}, "shuffle"),
        ({"shard": (0, 2)}, "shard"),
        ({"symmetries": "all"}, "symmetries"),
        ({"length": "longest"}, "length"),
        ({"game": flipko.Go(9)}, "board"),
        ({"rules": "tromp-taylor"}, "rules"),
        ({"choose": lambda record: record.id % 2}, "choice"),
    ],
)
def test_other_options_are_an_error(corpus, options, words):
    saved = saved_in(corpus, shuffle=200)
    with pytest.raises(flipko.Error, match=f"cannot resume.*{words}"):
        next(training_batches(corpus, 1, resume=saved, **{"shuffle": 200, **options}))


def test_other_records_and_damaged_bytes_are_an_error(corpus):
    records = list(flipko.read(corpus))
    saved = saved_in(records)
    for others in records[1:], records[:5], []:
        with pytest.raises(flipko.Error, match="have changed|no game"):
            next(training_batches(others, resume=saved))
    flipped = [saved[:at] + bytes([saved[at] ^ 1]) + saved[at + 1 :] for at in range(len(saved))]
    for damaged in [b"", saved[:-8], *flipped]:
        with pytest.raises(flipko.Error, match="cannot resume"):
            next(training_batches(records, resume=damaged))


def test_an_epoch_saved_in_version_1_goes_on():
    games = b"(;SZ[3];B[aa];W[bb];B[cc])(;SZ[3];B[ab];W[ba])" * 3
    options = {"shuffle": 3, "seed": 1, "symmetries": "random"}
    saved = bytes.fromhex(
        "464c50450109000000000000002ac303307304c83d0000000000000000050000000000000036228d4a411f9c"
        "690c0000000000000003000000000000003bfa64bd573b855a00000000000000000000000000000000080000"
        "000000000003000000000000000956eccffe3d90800100000000000000498b53929e6ddc0500000000000000"
        "00000000000000000003000000000000003cfe606c"
    )
    (rest,) = training_batches(games, resume=saved, **options)
    assert rest.actions.tolist() == [4, 7, 5, 8, 6, 7]


@pytest.mark.parametrize("count", [1, 3, 80])
def test_shards_of_equal_length(corpus, count):
    def shards(**options):
        epochs = (training_batches(corpus, shard=(i, count), seed=i, **options) for i in chosen)
        return [collections.Counter(rows(epoch)) for epoch in epochs]

    chosen = range(count) if count < 80 else range(0, 80, 16)
    plain = shards()
    lengths = [shard.total() for shard in plain]
    padded = shards(length="longest", shuffle=100)
    (length,) = {shard.total() for shard in padded}
    assert all(own <= shard for own, shard in zip(plain, padded, strict=True))
    assert {shard.total() for shard in shards(length=777)} == {777}
    if count < 80:
        assert length == max(lengths)
        for own, shard in zip(plain, shards(length="shortest", shuffle=100), strict=True):
            assert shard <= own and shard.total() == min(lengths)


@pytest.mark.parametrize(
    ("sources", "length", "words"),
    [
        (b"(;SZ[9])", 5, "no samples"),
        (b"(;SZ[9];B[aa])", "shortest", "no samples"),
        (b"(;SZ[9];B[aa])", "equal", "longest"),
        (b"(;SZ[9];B[aa])", 0, "length is 0"),
        (flipko.read(b"(;SZ[9];B[aa])"), 5, "not a reader"),
    ],
)
def test_a_length_that_cannot_be_had_is_an_error(sources, length, words):
    with pytest.raises(flipko.Error, match=words):
        list(training_batches(sources, shard=(0, 2), length=length))


def test_samples_for_torch_have_long_actions_and_the_records_ids(corpus):
    (samples,) = training_batches(corpus, 10_000, endings=True)
    batch = samples.for_torch()
    assert batch.keys() == vars(samples).keys()
    assert set(batch.pop("game_ids")) == {record.id for record in flipko.read(corpus)}
    assert batch["actions"].dtype == np.int64 and (batch["actions"] == samples.actions).all()
    assert all(values.dtype.kind in "bif" for values in batch.values())


def test_an_epoch_never_ends_or_starts_short_without_a_word(tmp_path):
    games = b"(;SZ[5];B[aa];W[bb])(;SZ[5];B[aa];W[aa])(;SZ[5];B[cc];W[dd])"
    epoch = training_batches(games, 1)
    with pytest.raises(flipko.BadRecord):
        list(epoch)
    with pytest.raises(flipko.Error, match="stopped by an error"):
        next(epoch)

    epoch = training_batches(games, errors="skip")
    assert sum(map(len, epoch)) == 4
    with pytest.warns(UserWarning, match="used up"):
        assert not list(epoch)

    reader = flipko.read(games * 50, errors="skip")
    next(training_batches(reader, 1, shuffle=8))
    with pytest.raises(flipko.Error, match="used up"):
        next(training_batches(reader))

    with pytest.warns(UserWarning, match="no game"):
        assert not list(training_batches(tmp_path))


@pytest.mark.parametrize("start", [flipko.read, flipko.find])
def test_reading_that_was_interrupted_does_not_go_on_with_a_gap(start):
    def interrupt(_):
        raise KeyboardInterrupt

    games = start(b"(;B[aa])(;SZ[99])(;B[bb])", errors=interrupt)
    with pytest.raises(KeyboardInterrupt):
        list(games)
    with pytest.raises(flipko.Error, match="interrupted"):
        next(games)


@pytest.mark.parametrize(("rules", "is_known"), [("Japanese", True), ("Martian", False)])
def test_only_a_count_by_known_rules_gives_an_outcome(rules, is_known):
    game = f"(;SZ[9]RU[{rules}]KM[6.5]AB[ea:ei]AW[fa:fi][be];B[];W[])".encode()
    assert next(training_batches(game)).has_outcome.tolist() == [is_known] * 2
    assert next(training_batches(game, rules="japanese")).has_outcome.all()
