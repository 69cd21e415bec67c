"""What Go and Reversi have in common."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable
from ctypes import addressof, byref, c_int32, c_uint64
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from . import _abi, _features
from ._abi import WORD_IS_OVER, WORD_MOVE_COUNT, WORD_TURN
from ._arrays import fitting
from ._errors import Error, IllegalMove
from ._features import Features
from ._handle import GameHandle, Handle
from ._layout import Layout
from ._library import check, failure
from ._native import Function, array, bytes_at, clone, first, lib, new_game, play_all, result, text
from ._picture import Moves, picture_options
from ._rng import Rng
from ._rollouts import Rollouts, roll_out
from ._score import Score, settle
from ._values import (
    BLACK,
    WHITE,
    Move,
    Symmetry,
    bounded,
    choice,
    encode,
    expect,
    seed_of,
    threads_of,
)
from ._verdict import Verdict, verdict_of

if TYPE_CHECKING:
    from typing_extensions import Self

_new = object.__new__
_BOOL = np.dtype(np.bool_)
_IDENTITY = Symmetry.IDENTITY
_EXCHANGING = (Symmetry.ROTATE_90, Symmetry.ROTATE_270, Symmetry.TRANSPOSE, Symmetry.ANTI_TRANSPOSE)


def _color_code(observer: int) -> int:
    # To the library, no colour is the player to move.
    if observer not in (BLACK, WHITE):
        raise Error(f"{operator.index(observer)} is not a colour")
    return operator.index(observer)


class Game:
    """A game with its history: a `Go` or a `Reversi`. A refused move changes nothing."""

    __slots__ = ("__dict__", "__weakref__", "_handle", "_layout")

    # Only for type checkers: see `GameOf`.
    _plain: Game
    _classes: ClassVar[dict[int, type[Game]]] = {}
    _layouts: ClassVar[dict[tuple[int, int, int], Layout]] = {}

    def _adopt(self, handle: GameHandle) -> None:
        self._layout, self._handle = self._layout_of(handle), handle

    @classmethod
    def _layout_of(cls, handle: GameHandle) -> Layout:
        state = result(_abi.state, lib.flipko_game_state, handle)
        key = state.kind, state.width, state.height
        if key not in cls._layouts:
            actions = range(state.width * state.height + 1)
            names = [text(lib.flipko_game_format_move, handle, action) for action in actions]
            cls._layouts[key] = Layout(
                *key, names, _features.planes_form(_features.DEFAULT, *key).shape[-1]
            )
        return cls._layouts[key]

    @classmethod
    def _create(cls, create: Function, *arguments: Any) -> Self:
        handle = new_game(create, *arguments)
        layout = cls._layout_of(handle)
        found = cls._classes[layout.kind]
        if not issubclass(cls, found) and cls is not Game:
            raise Error(f"this is a game of {found.__name__}, not {cls.__name__}", "wrong_kind")
        game: Self = _new(found if cls is Game else cls)  # type: ignore[assignment]
        game._layout, game._handle = layout, handle
        return game

    def _state(self) -> Any:
        return result(_abi.state, lib.flipko_game_state, self._handle)

    def _grid(self, function: Function, *arguments: Any) -> NDArray[np.int8]:
        cells = array(np.int8, len(self._layout.names), function, self._handle, *arguments)
        return cells.reshape(self.height, self.width)

    def _action(self, move: Move) -> int:
        """The action of `move`; -1, which the library refuses, if it is off the board."""
        layout = self._layout
        if type(move) is int:
            return layout.actions.get(move, -1)
        if type(move) is tuple:
            row, col = move
            if (
                type(row) is int is type(col)
                and 0 <= row < layout.height
                and 0 <= col < layout.width
            ):
                return row * layout.width + col
        if isinstance(move, np.integer):
            return layout.actions.get(operator.index(move), -1)
        if isinstance(move, str):
            known = layout.actions.get(move)
            if known is not None:
                return known
            return int(result(c_int32, lib.flipko_game_parse_move, self._handle, encode(move)))
        if isinstance(move, (tuple, list)) or (isinstance(move, np.ndarray) and move.ndim == 1):
            row, col = map(operator.index, move)
            is_on_board = 0 <= row < layout.height and 0 <= col < layout.width
            return row * layout.width + col if is_on_board else -1
        if isinstance(move, (bool, np.bool_)) or not hasattr(move, "__index__"):
            raise TypeError(f"a move is text, (row, col) or an action, not {move!r}")
        return layout.actions.get(operator.index(move), -1)

    def _array(self, moves: Iterable[Move]) -> NDArray[np.int32]:
        moves = moves.replace(",", " ").split() if isinstance(moves, str) else moves
        return np.array([self._action(move) for move in moves], np.int32)

    def _dead(self, stones: Iterable[Move] | None) -> tuple[Any, int]:
        """Dead stones as C takes them. Null says nothing, so a list of none is not null."""
        if stones is None:
            return None, 0
        actions = self._array(stones)
        return first(actions) if actions.size else c_int32(), actions.size

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._layout.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._layout.height

    @property
    def turn(self) -> int:
        """The player to move: BLACK or WHITE."""
        return self._handle[WORD_TURN]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, by its moves or otherwise."""
        return self._handle[WORD_IS_OVER] == 1

    @property
    def verdict(self) -> Verdict | None:
        """The result; None until the game is over. A game that was played out has that of `score`."""
        found = result(_abi.verdict, lib.flipko_game_verdict, self._handle)
        return verdict_of(found, found.winner)

    @property
    def hash(self) -> int:
        """A 64-bit hash of the position, the same on every machine and in every release."""
        return int(self._state().hash)

    @property
    def board(self) -> NDArray[np.int8]:
        """A new array of shape (height, width): 1 black, -1 white, 0 empty."""
        return self._grid(lib.flipko_game_board)

    @property
    def move_count(self) -> int:
        """The number of moves so far, passes included."""
        return self._handle[WORD_MOVE_COUNT]

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The moves so far, as (colour, text)."""
        pairs = array(np.int32, 1024, lib.flipko_game_moves, self._handle).reshape(-1, 2)
        return [(color, self._layout.names[action]) for color, action in pairs.tolist()]

    @property
    def last_move(self) -> tuple[int, str] | None:
        """The last move, as (colour, text)."""
        color, action = c_int32(), c_int32()
        status = lib.flipko_game_last_move(self._handle, color, action)
        if status == _abi.END:
            return None
        check(status)
        return color.value, self._layout.names[action.value]

    @property
    def last_taken(self) -> list[str]:
        """The stones that the last move took off the board, or the discs that it turned over."""
        return self._named(lib.flipko_game_last_taken)

    def _named(self, function: Function) -> list[str]:
        actions = array(np.int32, len(self._layout.names), function, self._handle)
        return [self._layout.names[action] for action in actions.tolist()]

    def play(self, move: Move, color: int | None = None) -> None:
        """Plays a move, or raises `IllegalMove`.

        With `color`, that player moves: in Go whoever was to move, and in Reversi also when the
        opponent must pass, which is then played first.
        """
        kind = type(move)
        action = self._layout.actions.get(move) if kind is int or kind is str else None
        if action is None:
            action = self._action(move)
        if color is None:
            status = lib.flipko_game_play(self._handle, action)
        else:
            if color is not BLACK and color is not WHITE:
                color = bounded(color, "the colour")
            status = lib.flipko_game_play_as(self._handle, color, action)
        if status:
            raise failure(status, f"cannot play {move}: ")

    def replay(self, moves: Iterable[Move]) -> None:
        """Plays moves in turn. If one is illegal, those before it stand."""
        actions = self._array(moves)
        play_all(lib.flipko_game_replay, self._handle, first(actions), actions.size)

    def undo(self) -> str:
        """Takes back the last move, with any marks or end since, and returns it.

        With no move to take back, it raises `Error`.
        """
        return self._layout.names[int(result(c_int32, lib.flipko_game_undo, self._handle))]

    def legal_moves(self) -> list[str]:
        """The legal moves from the top left, with any "pass" last; none once the game is over."""
        found: list[str] | int = lib.flipko_game_legal_list(self._handle, self._layout.name_lists)
        if isinstance(found, list):
            return found
        raise failure(found)

    def legal_actions(self) -> list[int]:
        """The actions of `legal_moves`, in rising order."""
        found: list[int] | int = lib.flipko_game_legal_list(self._handle, self._layout.action_lists)
        if isinstance(found, list):
            return found
        raise failure(found)

    def legal_mask(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        layout = self._layout
        mask = layout.mask_buffer()
        if status := lib.flipko_game_legal_mask(self._handle, mask, layout.mask_len, None):
            check(status)
        return np.frombuffer(mask, _BOOL)

    def random_move(self, rng: Rng | None = None) -> str:
        """A random legal move. Go spares the mover's own eyes, and passes only as a last resort."""
        rng = Rng() if rng is None else expect(rng, Rng, "rng")
        return self._layout.names[
            int(result(c_int32, lib.flipko_game_random_move, self._handle, rng._handle))
        ]

    def score(self) -> Score:
        """The count of the board."""
        return settle(self._handle, self._layout.names)

    def end_by_loss(self, loser: int, ending: str = "resignation") -> None:
        """Ends the game with a loss for a colour, by "resignation", "time" or "forfeit".

        A game that has ended raises `IllegalMove`, unless two passes in Go ended it.
        """
        arguments = bounded(loser, "the colour"), choice("ENDING", ending)
        check(lib.flipko_game_end_by_loss(self._handle, *arguments))

    def end_by_draw(self) -> None:
        """Ends the game in a draw, when `end_by_loss` could end it."""
        check(lib.flipko_game_end_by_draw(self._handle))

    def end_without_result(self) -> None:
        """Ends the game with no result, when `end_by_loss` could end it."""
        check(lib.flipko_game_end_without_result(self._handle))

    def resume(self) -> None:
        """Lets play go on, however the game has ended, and removes its marks."""
        check(lib.flipko_game_resume(self._handle))

    def action(self, move: Move) -> int:
        """The number of a move: row * width + col, and width * height for a pass."""
        action = self._action(move)
        if action < 0:
            raise IllegalMove(f"{move} is off the board", "off_board")
        return action

    def point(self, move: Move) -> tuple[int, int] | None:
        """The (row, col) of a move; None for a pass."""
        row, col = divmod(self.action(move), self.width)
        return (row, col) if row < self.height else None

    def format_move(self, move: Move) -> str:
        """A move as players write it."""
        return self._layout.names[self.action(move)]

    def planes(
        self,
        observer: int | None = None,
        symmetry: Symmetry = Symmetry.IDENTITY,
        *,
        features: Features | None = None,
        out: NDArray[Any] | None = None,
    ) -> NDArray[Any]:
        """What a network sees as `observer`, by default the player to move.

        Without `features` the planes are those of pgx. They are written to `out` if it is given.
        """
        color = _abi.EMPTY if observer is None else _color_code(observer)
        if features is not None or out is not None:
            return self._chosen_planes(color, Symmetry(symmetry), _features.chosen(features), out)
        layout = self._layout
        planes, shape, code = layout.planes_buffer(), layout.planes_shape, 0
        if symmetry is not _IDENTITY:
            code = int(Symmetry(symmetry))
            if code in _EXCHANGING:
                shape = shape[1], shape[0], shape[2]
        status = lib.flipko_game_planes(self._handle, color, code, planes, layout.planes_len, None)
        if status:
            check(status)
        return np.ndarray(shape, _BOOL, planes)

    def _chosen_planes(
        self, color: int, symmetry: Symmetry, features: Features, out: NDArray[Any] | None
    ) -> NDArray[Any]:
        sides = (self.width, self.height)
        if symmetry in _EXCHANGING:
            sides = (self.height, self.width)
        dtype, shape = _features.planes_form(features, self._layout.kind, *sides)
        planes = np.empty(shape, dtype) if out is None else fitting(out, "planes", dtype, shape)
        write = lib.flipko_game_features
        if features.dtype == "float32":
            write = lib.flipko_game_float_features
        chosen = _features.to_c(features)
        check(write(self._handle, chosen, color, symmetry, first(planes), planes.size, None))
        return planes if out is None else out

    def globals(self, observer: int | None = None, *, features: Features) -> NDArray[np.float32]:
        """The global inputs that go with `planes`: 19 for `Features.katago()`, and otherwise none.

        No symmetry changes them.
        """
        chosen = _features.chosen(features)
        color = _abi.EMPTY if observer is None else _color_code(observer)
        arguments = self._handle, _features.to_c(chosen), color
        return array(
            np.float32, _features.count_globals(chosen), lib.flipko_game_globals, *arguments
        )

    def transformed(self, symmetry: Symmetry) -> Self:
        """The same game, history included, on a board turned or mirrored."""
        return self._create(lib.flipko_game_transformed, self._handle, Symmetry(symmetry))

    def transform_move(self, move: Move, symmetry: Symmetry) -> int:
        """The action that `move` becomes in `transformed(symmetry)`."""
        arguments = self._handle, Symmetry(symmetry), self._action(move)
        return int(result(c_int32, lib.flipko_game_transform_move, *arguments))

    def canonical(self) -> tuple[Self, Symmetry]:
        """The image whose position stands for all eight, and the symmetry that leads to it."""
        symmetry = Symmetry(result(c_int32, lib.flipko_game_canonical, self._handle))
        return self.transformed(symmetry), symmetry

    def perft(self, depth: int, threads: int | None = 1) -> int:
        """The leaves of the move tree, `depth` moves down. None threads means all cores."""
        arguments = self._handle, bounded(depth, "depth"), threads_of(threads)
        return int(result(c_uint64, lib.flipko_game_perft, *arguments))

    def rollouts(
        self,
        count: int,
        seed: int = 0,
        *,
        actions: bool = False,
        boards: bool = False,
        threads: int | None = 1,
    ) -> Rollouts:
        """Plays uniform random games to the end from here. Ko is simple.

        Game i depends on the position, `seed` and i alone. From a game that is over, none has a
        move.
        `actions` and `boards` ask for each game's moves and last board. None `threads` means all
        cores.
        """
        return roll_out(
            Handle("position", lib.flipko_position_new, self._handle),
            (self.height, self.width),
            bounded(count, "count", 0, sys.maxsize),
            _abi.rollout_options(seed=seed_of(seed), threads=threads_of(threads)),
            actions=actions,
            boards=boards,
        )

    def svg(
        self,
        *,
        numbers: bool = False,
        black_name: str | None = None,
        white_name: str | None = None,
        result: str | None = None,
        moves: Moves | None = None,
        crop: str | None = None,
    ) -> str:
        """A diagram as an SVG document.

        `moves=(first, last)` makes it a figure of those moves, numbered from 1 as in books, and
        `numbers` one of all. `crop` is two corners as in "A1:H8", or "stones".
        """
        texts = {"black_name": black_name, "white_name": white_name, "result": result}
        options = picture_options(numbers=numbers, moves=moves, crop=crop, **texts)
        return text(lib.flipko_game_svg, self._handle, options)

    def save(self) -> bytes:
        """The game with its history, as bytes that every later release loads."""
        return array(np.uint8, 2048, lib.flipko_game_save, self._handle).tobytes()

    @classmethod
    def load(cls, saved: bytes) -> Self:
        """The game that `save` wrote. `Game.load` takes either kind."""
        saved = memoryview(saved).tobytes()
        return cls._create(lib.flipko_game_load, bytes_at(saved), len(saved))

    def copy(self) -> Self:
        """An independent copy."""
        twin = _new(type(self))
        twin._layout = self._layout
        # `clone`, written out: its two calls would add a tenth to a copy and a move.
        twin._handle = handle = GameHandle()
        if status := lib.flipko_game_clone(self._handle, byref(handle)):
            check(status)
        if self.__dict__:
            twin.__dict__.update(self.__dict__)
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[bytes, dict[str, Any]]:
        return self.save(), dict(vars(self))

    def __setstate__(self, state: tuple[bytes, dict[str, Any]]) -> None:
        saved, attributes = state
        self._adopt(self.load(saved)._handle)
        vars(self).update(attributes)

    def __eq__(self, other: object) -> bool:
        """Whether the same things were done to both under the same rules."""
        if not isinstance(other, Game):
            return NotImplemented
        return bool(result(c_int32, lib.flipko_game_equal, self._handle, other._handle))

    def __str__(self) -> str:
        return text(lib.flipko_game_text, self._handle, None).rstrip()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.width}x{self.height}, {self.move_count} moves>"

    def _repr_svg_(self) -> str:
        return self.svg()


class GameList:
    """Games as C's array of handles. They are copies, which no other thread can reach."""

    def __init__(self, games: object, owner: str) -> None:
        if not isinstance(games, (Game, Iterable)):
            raise TypeError(f"{owner} starts from a Go, a Reversi or a list of them, not {games!r}")
        given: list[Game] = [games] if isinstance(games, Game) else list(games)
        distinct = {id(game): game for game in given}
        name = f"a start of {owner}"
        self._copies = {
            key: clone(expect(game, Game, name)._handle) for key, game in distinct.items()
        }
        self.games = given
        self.count = len(given)
        addresses = {key: addressof(copy.contents) for key, copy in self._copies.items()}
        listed = np.array([addresses[id(game)] for game in given], np.uintp)
        # An element of this array would free its game, so none may be read.
        self.pointers = (GameHandle * self.count).from_buffer(listed.data)
