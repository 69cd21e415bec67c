"""The kind of game in a batch, a forest or a record, for type checkers."""

from typing import TYPE_CHECKING, Protocol

from ._game import Game

if TYPE_CHECKING:
    from typing import Any

    # The defaults let an annotation leave the kind out. Python's own have none before 3.13.
    from typing_extensions import TypeVar

    G = TypeVar("G", bound=Game, default=Any)
    G_co = TypeVar("G_co", bound=Game, covariant=True, default=Game)
else:
    from typing import TypeVar

    G = TypeVar("G", bound=Game)
    G_co = TypeVar("G_co", bound=Game, covariant=True)


class GameOf(Protocol[G_co]):
    """A game of this kind. The library gives plain games back, so a subclass of `Go` is of `Go`."""

    @property
    def _plain(self) -> G_co: ...
