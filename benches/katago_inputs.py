"""`Features.katago()` against KataGo's own Python, on real games: agreement and speed."""

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import flipko
import numpy as np

RECORDS = Path(__file__).parents[2] / "shared/data/go/records"
FEATURES = flipko.Features.katago()

Inputs = tuple[Any, Any]


def start_of(record: flipko.Record[Any], rules: str) -> flipko.Go:
    first = record.game(0)
    black, white = (np.flatnonzero(first.board == it) for it in (flipko.BLACK, flipko.WHITE))
    size = first.width, first.height
    if first.handicap == len(black) > 0 == len(white):
        return flipko.Go(size, rules, komi=first.komi, handicap=black)
    game = flipko.Go(size, rules, komi=first.komi)
    game.setup(black=black, white=white)
    return game


def positions(record: flipko.Record[Any], rules: str) -> Iterator[flipko.Go]:
    """The game before each of its moves, as far as `rules` allow them."""
    game = start_of(record, rules)
    for color, move in record.moves:
        game.set_turn(color)
        before = game.copy()
        try:
            game.play(move)
        except flipko.IllegalMove:
            return
        yield before


class Peer:
    """One game in KataGo's Python."""

    def __init__(self, start: flipko.Go) -> None:
        from katago.game.board import Board
        from katago.game.features import Features
        from katago.game.gamestate import GameState
        from katago.train.modelconfigs import config_of_name

        is_chinese = start.rules.scoring == "area"
        rules = GameState.RULES_CHINESE if is_chinese else GameState.RULES_JAPANESE
        self.state = GameState((start.width, start.height), rules)
        # It has no rule for a handicap, and leaves that to whoever gives the komi.
        self.state.rules["whiteKomi"] = start.komi + (start.handicap if is_chinese else 0)
        self.features = Features(config_of_name["b6c96"], max(start.width, start.height))
        self.players = {flipko.BLACK: Board.BLACK, flipko.WHITE: Board.WHITE}
        board = self.state.board
        for row, col in np.argwhere(start.board).tolist():
            board.set_stone(self.players[start.board[row, col]], board.loc(col, row))
        self.state.boards = [board.copy()]

    def follow(self, game: flipko.Go) -> None:
        """Plays the last move of `game`."""
        board = self.state.board
        if game.last_move:
            color, move = game.last_move
            point = game.point(move)
            place = board.loc(point[1], point[0]) if point else board.PASS_LOC
            self.state.play(self.players[color], place)
            # This too is left to the caller.
            self.state.rules["passWouldEndPhase"] = point is None
        board.pla = self.players[game.turn]

    def inputs(self) -> Inputs:
        planes, globals_ = self.state.get_input_features(self.features)
        return planes[0, :, : self.state.board.y_size, : self.state.board.x_size], globals_[0]


def differences(ours: Inputs, theirs: Inputs) -> list[str]:
    planes = np.flatnonzero((ours[0] != theirs[0]).any(axis=(1, 2)))
    globals_ = np.flatnonzero(ours[1] != theirs[1])
    return [f"plane {it}" for it in planes] + [f"global {it}" for it in globals_]


def compare(records: Path, rules: str, every: int) -> None:
    total = same = timed = 0
    our_seconds = their_seconds = 0.0
    causes: Counter[str] = Counter()
    for number, record in enumerate(flipko.read(records, errors=lambda _: None)):
        games = list(positions(record, rules)) if record.kind == "go" else []
        chosen = games[number % every :: every]
        if not chosen:
            continue
        is_timed = (record.width, record.height) == (19, 19)
        peer = Peer(games[0])
        theirs = []
        for game in games:
            peer.follow(game)
            if game.move_count % every == number % every:
                began = time.thread_time()
                theirs.append(peer.inputs())
                their_seconds += is_timed * (time.thread_time() - began)

        began = time.thread_time()
        ours = [(it.planes(features=FEATURES), it.globals(features=FEATURES)) for it in chosen]
        our_seconds += is_timed * (time.thread_time() - began)
        timed += is_timed * len(chosen)
        for pair in zip(ours, theirs, strict=True):
            found = differences(*pair)
            causes.update(found)
            total += 1
            same += not found

    print(f"{rules}: {same} of {total} positions are identical, {same / total:.3%}")
    print(f"  differences: {dict(causes.most_common())}")
    if timed:
        print(
            f"  19x19: {our_seconds / timed * 1e6:.1f} us a position against "
            f"{their_seconds / timed * 1e6:.0f} us, {their_seconds / our_seconds:.0f} times as fast"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--katago", default=os.environ.get("KATAGO_SOURCE"), help="its checkout")
    parser.add_argument("--records", type=Path, default=RECORDS)
    parser.add_argument("--every", type=int, default=20, help="takes one position in so many")
    options = parser.parse_args()
    if options.katago is None:
        print("Skipped: give a checkout of KataGo, with --katago or KATAGO_SOURCE.")
        return
    sys.path.append(str(Path(options.katago) / "python"))
    for rules in ("chinese", "japanese"):
        compare(options.records, rules, options.every)


if __name__ == "__main__":
    main()
