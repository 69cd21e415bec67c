"""The names and signatures of each release. They may grow, in ways that break no caller.

Run as a script, this prints those of the installed package, to be frozen with a release.
"""

import dataclasses
import enum
import hashlib
import importlib.util
import inspect
import json
import pickle
import sys
import typing
from pathlib import Path
from unittest import mock

import flipko
import numpy as np
import pytest

RELEASED = Path(__file__).parents[2] / "tests" / "released"
RELEASES = ["0.1.0", "0.2.0"]
EXTRAS = [
    "ray",
    "ray.data",
    "gymnasium",
    "pettingzoo",
    "pettingzoo.utils",
    "pettingzoo.utils.wrappers",
]
PROTOCOLS = [
    "__bool__",
    "__call__",
    "__contains__",
    "__copy__",
    "__deepcopy__",
    "__enter__",
    "__eq__",
    "__exit__",
    "__getitem__",
    "__hash__",
    "__iter__",
    "__len__",
    "__next__",
    "__repr__",
    "__str__",
    "_repr_svg_",
]
# The changelog gives the step to upgrade for each.
CHANGED = {
    "flipko.Go.owners: the default of dead was ()",
    "flipko.Go.score: the default of dead was ()",
    "flipko.Record.end_by_count: the default of dead was ()",
    "flipko.Reversi.score: the default of with_empties was False",
}
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def load_extra(name):
    """A private copy of a module of the package, over stand-ins for what it imports."""
    stubs = {extra: mock.MagicMock(AECEnv=object) for extra in EXTRAS}
    spec = importlib.util.find_spec(name)
    module = importlib.util.module_from_spec(spec)
    with mock.patch.dict(sys.modules, stubs):
        spec.loader.exec_module(module)
    return module


def parameters(function):
    """Each as "name KIND", with " default" if it has one."""
    return [
        f"{p.name} {p.kind.name}" + ("" if p.default is p.empty else f" {p.default!r}")
        for p in inspect.signature(function).parameters.values()
    ]


def is_ours(cls):
    return cls.__module__.partition(".")[0] == "flipko"


def describe_member(cls, name):
    member = inspect.getattr_static(cls, name)
    if name.startswith("__"):
        return {"kind": "protocol"}
    if isinstance(member, classmethod | staticmethod):
        return {"kind": "function", "parameters": parameters(getattr(cls, name))}
    if inspect.isfunction(member):
        return {"kind": "method", "parameters": parameters(member)[1:]}
    if isinstance(member, property) and member.fset:
        return {"kind": "attribute", "settable": True}
    return {"kind": "attribute"}


def describe_class(path, cls):
    bases = [base for base in cls.__mro__[1:-1] if base.__name__ != "ReprEnum"]
    names = [base.__name__ for base in bases if not base.__name__.startswith("_")]
    facts = {"kind": "class", "bases": names}
    if issubclass(cls, enum.Enum):
        yield path, facts
        for name, member in cls.__members__.items():
            yield f"{path}.{name}", {"kind": "constant", "value": member.value}
        return
    if issubclass(cls, tuple):
        facts["parameters"] = parameters(cls)
        # Callers unpack a tuple, so it cannot gain a field.
        facts["tuple"] = list(cls._fields)
    elif cls.__init__ is not object.__init__:
        facts["parameters"] = parameters(cls.__init__)[1:]
    if dataclasses.is_dataclass(cls):
        facts["fields"] = [field.name for field in dataclasses.fields(cls)]
    yield path, facts
    for name in sorted({name for base in cls.__mro__ if is_ours(base) for name in vars(base)}):
        is_protocol = name in PROTOCOLS and getattr(cls, name) is not None
        if is_protocol or not name.startswith("_"):
            yield f"{path}.{name}", describe_member(cls, name)


def describe(path, value):
    if members := typing.get_args(value):
        origins = [typing.get_origin(member) or member for member in members]
        yield path, {"kind": "union", "members": [origin.__name__ for origin in origins]}
    elif inspect.isclass(value):
        yield from describe_class(path, value)
    elif callable(value):
        yield path, {"kind": "function", "parameters": parameters(value)}
    else:
        yield path, {"kind": "constant", "value": value}


def surface():
    """Facts about every public name, by its dotted path."""
    found = {}
    for module in flipko, load_extra("flipko.ray"), load_extra("flipko.pettingzoo"):
        for name in module.__all__:
            found.update(describe(f"{module.__name__}.{name}", getattr(module, name)))
    return found


class Parameter(typing.NamedTuple):
    name: str
    kind: str
    default: str | None = None


def broken_calls(old, new):
    """Why a call that fits the `old` parameters may not mean the same with the `new`."""
    old = [Parameter(*text.split(" ", 2)) for text in old]
    new = [Parameter(*text.split(" ", 2)) for text in new]
    unmatched = list(new)
    for place, was in enumerate(old):
        if was.kind in POSITIONAL:
            candidates = new[place : place + 1]
        elif was.kind == "KEYWORD_ONLY":
            candidates = new
        else:
            candidates = [now for now in new if now.kind == was.kind]
        if was.kind in ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY"):
            candidates = [now for now in candidates if now.name == was.name]
        if not candidates:
            yield f"{was.name} is gone or has moved"
            continue
        now = candidates[0]
        unmatched = [other for other in unmatched if other != now]
        if now.kind not in (was.kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{was.name} is now {now.kind}"
        if was.default not in (None, now.default):
            yield f"the default of {was.name} was {was.default}"
    for now in unmatched:
        if now.default is None and not now.kind.startswith("VAR_"):
            yield f"{now.name} is new and has no default"


def breaks(old, new):
    """The ways in which the facts `new` about a name break a promise of `old`."""
    for fact, was in old.items():
        now = new.get(fact)
        if now is None:
            yield f"its {fact} is gone"
        elif fact == "parameters":
            yield from broken_calls(was, now)
        elif fact in ("bases", "members"):
            yield from (f"{name} is gone from its {fact}" for name in was if name not in now)
        elif was != (now[: len(was)] if fact == "fields" else now):
            yield f"its {fact} was {was}, and is {now}"


@pytest.mark.parametrize("release", RELEASES)
def test_released_names_and_signatures_only_grow(release):
    now = surface()
    released = json.loads((RELEASED / release / "python.json").read_text())
    assert len(released) > 200
    faults = [
        f"{path}: {fault}"
        for path, facts in released.items()
        for fault in (breaks(facts, now[path]) if path in now else ["it is gone"])
    ]
    assert set(faults) <= CHANGED


def test_names_that_no_class_lists_stay():
    assert isinstance(flipko.__version__, str)
    assert flipko.Error("message").reason == "invalid_argument"


@pytest.mark.parametrize(
    ("new", "is_compatible"),
    [
        (lambda a, b=1, *, c=2: 0, True),
        (lambda a, b=1, d=0, *, e=0, c=2, **more: 0, True),
        (lambda a=0, b=1, c=2: 0, True),
        (lambda a, *, c=2: 0, False),
        (lambda z, b=1, *, c=2: 0, False),
        (lambda a, d=0, b=1, *, c=2: 0, False),
        (lambda a, b=2, *, c=2: 0, False),
        (lambda a, b=1, *, c: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, /, b=1, *, c=2: 0, False),
        (lambda a, b=1, *, c=2, d: 0, False),
    ],
)
def test_growth_is_told_from_a_break(new, is_compatible):
    old = parameters(lambda a, b=1, *, c=2: 0)
    assert (not list(broken_calls(old, parameters(new)))) == is_compatible


def test_a_seed_keeps_its_training_batches():
    games = RELEASED / "0.1.0" / "seeds" / "games.sgf"
    digest = hashlib.sha256()
    with pytest.warns(UserWarning):
        batches = list(
            flipko.training_batches(games, 100, game=flipko.Go(9), symmetries="random", seed=7)
        )
    for batch in batches:
        for array in batch.planes, batch.masks, batch.actions, batch.has_outcome:
            digest.update(array.tobytes())
    assert digest.hexdigest()[:16] == "0f91d87e115d2869"


def test_a_seed_keeps_its_shuffle():
    games = RELEASED / "0.1.0" / "seeds" / "games.sgf"
    digest = hashlib.sha256()
    with pytest.warns(UserWarning):
        batches = list(flipko.training_batches(games, 100, game=flipko.Go(9), shuffle=50, seed=7))
    for batch in batches:
        digest.update(batch.actions.tobytes())
    assert digest.hexdigest()[:16] == "e7e3f775f0478773"


def test_a_seed_keeps_its_games():
    digest = hashlib.sha256()
    for game in flipko.Go(9), flipko.Reversi():
        digest.update(game.playouts(20, seed=7).margins.astype("<i4").tobytes())
        batch = flipko.Batch(game, 5, auto_reset=True, seed=7)
        rng = flipko.Rng(7, stream=3)
        for _ in range(200):
            digest.update(batch.step(batch.random_actions()).planes.tobytes())
            digest.update(str(game.random_move(rng)).encode())
    assert digest.hexdigest()[:16] == "64ff77acb960afda"


@pytest.mark.parametrize("release", RELEASES)
def test_pickles_of_games_open_whole(release):
    folder = RELEASED / release
    for name, facts in json.loads((folder / "games.json").read_text()).items():
        game = pickle.loads((folder / f"{name}.pickle").read_bytes())
        assert game == flipko.Game.load((folder / f"{name}.bin").read_bytes())
        assert (game.hash, game.board.tolist(), str(game.score())) == (
            facts["hash"],
            facts["board"],
            facts["score"],
        )
    assert pickle.loads((folder / "rules.pickle").read_bytes()) == flipko.Rules.named("aga")


def values():
    """Small objects of each type that pickles by its fields."""
    game = flipko.Go(3, "aga", komi=0.5)
    game.replay(["B2", "A1", "pass", "pass"])
    features = flipko.Features(history=2, liberties=2, channels_first=True, dtype="packed")
    batch = flipko.Batch(flipko.Go(3), 2, features=features)
    (record,) = flipko.read(b"(;SZ[3]DT[2016-03]RE[W+2.5];B[bb];W[aa])")
    return {
        "features": features,
        "score": game.score(),
        "verdict": record.verdict,
        "date": record.parsed_date,
        "rollouts": flipko.Reversi(4).rollouts(2, seed=1, actions=True, boards=True),
        "step": batch.step([4, 0]),
        "samples": next(flipko.training_batches(record, features=features)),
        "batch": batch,
    }


def fields_of(value):
    if isinstance(value, flipko.Batch):
        return fields_of(value.observe())
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, flipko.Score):
        return {"black": value.black, "white": value.white, "margin": value.margin}
    return dataclasses.asdict(value) if dataclasses.is_dataclass(value) else vars(value)


def test_pickles_of_values_open_whole():
    stored = pickle.loads((RELEASED / "0.2.0" / "values.pickle").read_bytes())
    for name, fresh in values().items():
        assert type(stored[name]) is type(fresh)
        assert fields_of(fresh)
        np.testing.assert_equal(fields_of(stored[name]), fields_of(fresh))


def test_pickles_of_records_batches_and_generators_open_whole():
    folder = RELEASED / "0.2.0"

    def load(name):
        return pickle.loads((folder / f"{name}.pickle").read_bytes())

    assert load("record-read").write() == (folder / "record-read.sgf").read_text()
    assert load("record-edited").write() == (folder / "record-edited.sgf").read_text()
    assert load("record-made").write() == (folder / "record-made.sgf").read_text()

    batch = flipko.Batch(flipko.Go(5, "aga", handicap=["B2", "D4"]), 3, auto_reset=True, seed=7)
    for _ in range(40):
        batch.step(batch.random_actions())
    stored = load("batch")
    for _ in range(100):
        actions = batch.random_actions()
        assert (stored.random_actions() == actions).all()
        assert (stored.step(actions).planes == batch.step(actions).planes).all()

    game, stored, fresh = flipko.Go(), load("rng"), flipko.Rng(7)
    assert [game.random_move(stored) for _ in range(5)] == [
        game.random_move(fresh) for _ in range(5)
    ]


if __name__ == "__main__":
    rows = (f"{json.dumps(path)}: {json.dumps(facts)}" for path, facts in surface().items())
    print("{\n" + ",\n".join(rows) + "\n}")
