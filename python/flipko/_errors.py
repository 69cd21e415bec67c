"""What the package raises."""


class Error(ValueError):
    """flipko refused something. Nothing has changed, except by the earlier moves of a replay.

    `reason` is a word that a program can switch on, such as "invalid_argument".
    """

    def __init__(self, message: str, reason: str = "invalid_argument") -> None:
        super().__init__(message)
        self.reason = reason


class IllegalMove(Error):
    """The rules refuse a move; `reason` is "occupied", "ko", "no_flips" and so on.

    `index` says which game of a batch, or which move of a replay. Otherwise it is None.
    """

    index: int | None = None


class BadRecord(Error):
    """A game is "unreadable", or holds an illegal move with another `reason`.

    `file` and `game`, from 0, say which.
    """

    file: str = ""
    game: int = 0


class OutOfMemory(Error, MemoryError):
    """The memory that a count asks for cannot be had. Catch it as either of its bases."""
