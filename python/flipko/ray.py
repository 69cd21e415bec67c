"""Training samples as a Ray Data dataset. Needs `pip install flipko[ray]`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import Any

import ray.data

from ._errors import Error
from ._game import Game
from ._records import Errors, Reader, read
from ._rules import Rules
from ._training import files_under, training_batches

__all__ = ["training_dataset"]


def training_dataset(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    batch_size: int = 1024,
    *,
    game: Game | None = None,
    symmetries: str = "none",
    seed: int = 0,
    rules: str | Rules | None = None,
    errors: Errors = "raise",
    files_per_task: int = 64,
) -> ray.data.Dataset:
    """The samples of `flipko.training_batches`, a row for each, with its arrays as columns.

    Files are shared among tasks, so every node must see them at the same paths.
    """
    named = [
        os.path.abspath(p) for p in ([paths] if isinstance(paths, str | os.PathLike) else paths)
    ]
    if game is None:
        records = (
            record for path in named for record in read(path, errors=lambda _: None, check=False)
        )
        if (first := next(records, None)) is None:
            raise Error(f"no game found in {named}", "unreadable")
        game = first._blank()
    size = game.width, game.height

    def samples(files: dict[str, Any]) -> Iterator[dict[str, Any]]:
        readers = (
            Reader(str(path), errors, None, False, size, bool(is_found))
            for path, is_found in zip(files["path"], files["is_found"], strict=True)
        )
        for batch in training_batches(
            readers,
            batch_size,
            game=game,
            symmetries=symmetries,
            seed=seed,
            rules=rules,
            errors=errors,
            progress=False,
        ):
            yield vars(batch)

    files = [
        {"path": file, "is_found": file != path} for path in named for file in files_under(path)
    ]
    tasks = ray.data.from_items(files, override_num_blocks=max(1, -(-len(files) // files_per_task)))
    return tasks.map_batches(samples, batch_size=None)  # type: ignore[arg-type, unused-ignore]
