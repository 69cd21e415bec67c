"""The nodes of a record."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator, Mapping
from ctypes import c_char_p, c_int32
from types import MappingProxyType
from typing import Any, NoReturn, Protocol

import numpy as np

from . import _abi, _rules
from ._errors import Error
from ._game import Game
from ._handle import Handle
from ._library import check
from ._native import array, chars, first, lib, result, text
from ._picture import Moves, picture_options
from ._rules import Rules
from ._values import Move, bounded, encode_whole


class Owner(Protocol):
    """What a node needs of its record."""

    @property
    def _handle(self) -> Handle: ...
    @property
    def _rules(self) -> str | Rules | None: ...
    @property
    def _board(self) -> Game: ...
    @property
    def _names(self) -> list[str]: ...
    def _warn_of_unknown_rules(self) -> None: ...


def _c_texts(texts: Iterable[str]) -> Any:
    encoded = [encode_whole(value) for value in texts]
    return (c_char_p * len(encoded))(*encoded)


class Node:
    """A node of a record's tree, from `record.root`. A change to it is a change to the record.

    Properties have the names that SGF gives them: `node["C"]` is the comment, and `node["BL"]`
    Black's clock. A change that is refused changes nothing.
    """

    __slots__ = ("_number", "_record")

    def __init__(self, record: Owner, number: int) -> None:
        self._record = record
        self._number = number

    @property
    def _place(self) -> tuple[Any, int]:
        """The first two arguments of each call."""
        return self._record._handle, self._number

    @property
    def _rules(self) -> Any:
        return _rules.for_record(self._record._rules)

    @property
    def parent(self) -> Node | None:
        """The node before it; None for the root."""
        number = result(c_int32, lib.flipko_node_parent, *self._place)
        return None if number < 0 else Node(self._record, number)

    @property
    def children(self) -> list[Node]:
        """The nodes after it. The first goes on with its line, and the others start variations."""
        found = array(np.int32, 8, lib.flipko_node_children, *self._place)
        return [Node(self._record, number) for number in found.tolist()]

    @property
    def move(self) -> tuple[int, str] | None:
        """Its move as (colour, text), as in `Record.moves`; None if it has none."""
        color, action = c_int32(), c_int32()
        check(lib.flipko_node_move(*self._place, color, action))
        if color.value == _abi.EMPTY:
            return None
        return color.value, self._record._names[action.value]

    def game(self) -> Game:
        """The game after this node."""
        game = Game._create(lib.flipko_node_game, *self._place, self._rules)
        self._record._warn_of_unknown_rules()
        return game

    def svg(
        self, *, numbers: bool = False, moves: Moves | None = None, crop: str | None = None
    ) -> str:
        """Its board as `Game.svg` draws it, with its labels, marks and comment.

        The board is cropped to the record's `VW`, unless `crop` says otherwise or is "none".
        """
        options = picture_options(numbers=numbers, moves=moves, crop=crop)
        return text(lib.flipko_node_svg, *self._place, self._rules, options)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __iter__(self) -> Iterator[str]:
        """The names of its properties."""
        return iter(text(lib.flipko_node_names, *self._place).splitlines())

    def keys(self) -> list[str]:
        """The names of its properties, so that `dict(node)` has them all."""
        return list(self)

    def __contains__(self, name: str) -> bool:
        return bool(self.texts(name))

    def texts(self, name: str) -> list[str]:
        """A property's values; none if the node lacks it."""
        closed = chars(lib.flipko_node_texts, *self._place, encode_whole(name))
        return closed.decode().split("\0")[:-1]

    def __getitem__(self, name: str) -> Any:
        """A property's text, or a list of them if it has several."""
        values = self.texts(name)
        if not values:
            raise KeyError(name)
        return values[0] if len(values) == 1 else values

    def get(self, name: str, default: Any = None) -> Any:
        """`node[name]`, or `default` if the node lacks it."""
        try:
            return self[name]
        except KeyError:
            return default

    def __setitem__(self, name: str, value: str | float | list[str] | tuple[str, ...]) -> None:
        """Sets a text, a number or a list of texts.

        A known property takes only values of its form. A move, a setup or a size is refused if it
        is illegal, or makes a later move so.
        """
        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            value = np.format_float_positional(float(value), trim="-")
        values: Any = value if isinstance(value, list | tuple) else [value]
        texts = _c_texts(values)
        arguments = self._rules, encode_whole(name), texts, len(texts)
        check(lib.flipko_node_set_texts(*self._place, *arguments))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self[name] = []

    def points(self, name: str) -> list[str]:
        """The points that a property names, as "D4"; none if the node lacks it."""
        actions = array(np.int32, 64, lib.flipko_node_points, *self._place, encode_whole(name))
        names = self._record._names
        return [names[action] for action in actions.tolist()]

    def set_points(self, name: str, points: Iterable[Move]) -> None:
        """Gives a property these points, as `set_points("TR", ["D4"])` draws a triangle."""
        actions = self._record._board._array(points)
        arguments = self._rules, encode_whole(name), first(actions), len(actions)
        check(lib.flipko_node_set_points(*self._place, *arguments))

    @property
    def labels(self) -> Mapping[str, str]:
        """The texts on points, as {"D4": "a"}. Assign a whole dict to change them."""
        values = (value.partition(":") for value in self.texts("LB"))
        texts = [label.replace("\n", " ") for point, _, label in values if point.strip()]
        return MappingProxyType(dict(zip(self.points("LB"), texts, strict=False)))

    @labels.setter
    def labels(self, labels: Mapping[Any, str]) -> None:
        actions = self._record._board._array(labels.keys())
        arguments = first(actions), _c_texts(labels.values()), len(actions)
        check(lib.flipko_node_set_labels(*self._place, *arguments))

    def add(self, move: Move | None = None, color: int | None = None) -> Node:
        """Adds a last child with a move, by default of the player whose turn it is, and returns it.

        An illegal move raises `IllegalMove`. With no move the child is empty, as for a setup.
        """
        child = c_int32()
        if move is None:
            check(lib.flipko_node_add_empty(*self._place, child))
        else:
            mover = _abi.EMPTY if color is None else bounded(color, "the colour")
            arguments = self._rules, mover, self._record._board._action(move), child
            check(lib.flipko_node_add_move(*self._place, *arguments))
        return Node(self._record, child.value)

    def remove(self) -> None:
        """Removes the node and all below it."""
        check(lib.flipko_node_remove(*self._place))

    def promote(self) -> None:
        """Makes the line through the node the main line. The other branches keep their order."""
        check(lib.flipko_node_promote(*self._place))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._record is other._record and self._number == other._number

    def __hash__(self) -> int:
        return hash((id(self._record), self._number))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Node cannot be copied or pickled: do that with its record")

    def __repr__(self) -> str:
        try:
            return f"<Node {dict(self)}>"
        except Error:
            return "<Node, removed>"
