"""Training samples as a Ray Data dataset. Needs `pip install flipko[ray]`."""

from __future__ import annotations

import os
import pickle
import random
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import ray.data

from ._errors import Error
from ._features import Features
from ._game import Game
from ._record import Record
from ._records import Errors, Reader
from ._rules import Rules
from ._training import Choose, Feeder, settings_of
from ._values import bounded

__all__ = ["training_dataset"]

Input = str | os.PathLike[str] | Record | Game


class _Task(NamedTuple):
    """What one task reads: files, or else games and records."""

    inputs: list[Any]
    # Whether they were found in a folder, and so may be no records.
    are_found: bool = False

    @property
    def has_files(self) -> bool:
        return isinstance(self.inputs[0], str)


def training_dataset(
    paths: Input | Iterable[Input],
    batch_size: int = 1024,
    *,
    game: Game | None = None,
    symmetries: str = "none",
    seed: int = 0,
    rules: str | Rules | None = None,
    errors: Errors = "raise",
    files_per_task: int = 64,
    features: Features | None = None,
    shuffle: int = 0,
    shard: tuple[int, int] | None = None,
    choose: Choose | None = None,
    endings: bool = False,
    threads: int | None = 1,
    encoding: str | None = None,
) -> ray.data.Dataset:
    """The samples of `flipko.training_batches`, a row for each, with its arrays as columns.

    Files are shared among tasks, so every node must see them at the same paths. Records and games
    may stand among the paths. `shuffle` mixes within each task, and the order of the tasks.
    """
    given = [paths] if isinstance(paths, str | os.PathLike | Record | Game) else list(paths)
    tasks = _tasks(given, bounded(files_per_task, "files_per_task", 1), errors)
    board = _first_board(tasks, choose, encoding) if game is None else game
    if board is None:
        raise Error(f"no game found in {given}", "unreadable")

    def feeder(number: int) -> Feeder:
        settings = settings_of(
            batch_size, symmetries, seed, rules, features, shuffle, shard, endings, threads
        )
        options = settings.options
        options.refuses_other_boards = game is None
        # Each task starts with another shard, since it may be a single game.
        options.shard = (options.shard + number) % options.shards
        return Feeder(settings, board, errors, choose, encoding)

    # A bad option is to be refused here, not in every task.
    feeder(0)

    def samples(rows: dict[str, Any]) -> Iterator[dict[str, Any]]:
        for number, pickled in zip(rows["number"], rows["task"], strict=True):
            task = pickle.loads(pickled)
            sources: Any = task.inputs
            if task.has_files:
                size = board.width, board.height
                found = task.are_found
                sources = [
                    Reader(sources, errors, size=size, may_be_empty=found, encoding=encoding)
                ]
            for batch in feeder(int(number)).batches(sources, progress=False):
                yield vars(batch)

    rows = [{"number": number, "task": pickle.dumps(task)} for number, task in enumerate(tasks)]
    if shuffle:
        random.Random(seed).shuffle(rows)
    dataset = ray.data.from_items(rows, override_num_blocks=max(1, len(rows)))
    return dataset.map_batches(samples, batch_size=None)  # type: ignore[arg-type, unused-ignore]


def _tasks(given: list[Input], most: int, errors: Errors) -> list[_Task]:
    tasks: list[_Task] = []

    def add(item: Any, *, is_found: bool) -> None:
        last = tasks[-1] if tasks else None
        is_alike = last and last.are_found == is_found and last.has_files == isinstance(item, str)
        if last and is_alike and len(last.inputs) < most:
            last.inputs.append(item)
        else:
            tasks.append(_Task([item], is_found))

    for item in given:
        if isinstance(item, Record | Game):
            add(item, is_found=False)
            continue
        path = os.path.abspath(item)
        for file in Reader([path], errors)._files():
            add(file, is_found=file != path)
    return tasks


def _first_board(tasks: list[_Task], choose: Choose | None, encoding: str | None) -> Game | None:
    for task in tasks:
        if task.has_files:
            records = Reader(task.inputs, "raise", encoding=encoding)._peek()
        else:
            records = (item if isinstance(item, Record) else Record(item) for item in task.inputs)
        for record in records:
            if choose is None or choose(record):
                return record._board
    return None
