"""A referee for a whole game: it refuses illegal moves, settles the dead stones, and saves the game.

python referee.py [OUT.sgf]
"""

import sys
from collections.abc import Iterable

import flipko

# What the players send. Black's second E5 is refused, and White's B5 cannot live.
MESSAGES = """
    E5 F5 E6 F6 E4 F4 E5 E3 F3 E7 F7 E2 F2 E8 F8 E1 F1 E9 F9 pass B5 C5 pass pass
"""


def agree_on_dead_stones(game: flipko.Go) -> list[str]:
    """A server would show both players this proposal, and call `game.resume()` if one objects."""
    estimate = game.estimate()
    print("Proposed as dead:", *estimate.dead)
    if not estimate.is_sure:
        print("Please look again at:", *estimate.doubtful)
    return estimate.dead


def referee(game: flipko.Go, messages: Iterable[str]) -> flipko.Record:
    """Takes moves and "resign" until the game ends. A player who sends no more loses on time."""
    ending = "time"
    for message in messages:
        if message == "resign":
            ending = "resignation"
            break
        try:
            game.play(message)
        except flipko.IllegalMove as refusal:
            print(f"{refusal} [{refusal.reason}]")
        if game.is_over:
            break

    record = flipko.Record(game, black_name="Black", white_name="White")
    if game.is_over:
        record.end_by_count(agree_on_dead_stones(game))
    else:
        record.end_by_loss(game.turn, ending)
    return record


record = referee(flipko.Go(size=9, rules="japanese"), MESSAGES.split())
print(record.game())
print("Result:", record.result)
flipko.write(sys.argv[1] if len(sys.argv) > 1 else "refereed.sgf", record)
