"""The rules of Go and Reversi: a referee, game records, self-play and training data."""

from ._batch import Batch
from ._errors import BadRecord, Error, IllegalMove
from ._estimate import Estimate
from ._exercises import go_replay, reversi_replay
from ._features import Features
from ._find import Continuation, Dropped, Finder, Match, find
from ._forest import Forest
from ._game import Game
from ._go import Chain, Go, PassAlive
from ._images import transform
from ._native import lib as _lib
from ._node import Node
from ._record import Date, Record
from ._records import Reader, Source, read, write
from ._reversi import Reversi
from ._rng import Rng
from ._rollouts import Rollouts
from ._rules import Rules
from ._samples import Samples
from ._score import Score, Tally
from ._search import Found, Search
from ._step import Step
from ._training import Epoch, training_batches
from ._values import BLACK, WHITE, Move, Symmetry
from ._verdict import Verdict

__all__ = [
    "BLACK",
    "WHITE",
    "BadRecord",
    "Batch",
    "Chain",
    "Continuation",
    "Date",
    "Dropped",
    "Epoch",
    "Error",
    "Estimate",
    "Features",
    "Finder",
    "Forest",
    "Found",
    "Game",
    "Go",
    "IllegalMove",
    "Match",
    "Move",
    "Node",
    "PassAlive",
    "Reader",
    "Record",
    "Reversi",
    "Rng",
    "Rollouts",
    "Rules",
    "Samples",
    "Score",
    "Search",
    "Source",
    "Step",
    "Symmetry",
    "Tally",
    "Verdict",
    "find",
    "go_replay",
    "read",
    "reversi_replay",
    "simd",
    "training_batches",
    "transform",
    "write",
]

__version__: str = _lib.flipko_version().decode()


def simd() -> str:
    """The kernels in use: "portable", "avx2", "avx512" or "neon"."""
    return str(_lib.flipko_simd().decode())


# Pickles name classes by their module, and only this one is promised to stay.
for _name in __all__:
    if isinstance(globals()[_name], type) and globals()[_name].__module__.startswith("flipko."):
        globals()[_name].__module__ = __name__
