"""A referee that keeps nothing between messages but the saved game, as a server would.

python referee.py [OUT.sgf]
"""

import sys

import flipko

# What the players send. Black's second E5 is refused. White denies that B5 is dead, so they play on.
MESSAGES = """
    E5, F5, E6, F6, E4, F4, E5, E3, F3, E7, F7, E2, F2, E8, F8, E1, F1, E9, F9, pass, B5, pass, pass,
    dead, resume, C5, pass, pass, dead B5
"""


def obey(game: flipko.Go, message: str) -> None:
    match message.split():
        case ["resign"]:
            game.end_by_loss(game.turn, "resignation")
        case ["timeout"]:
            game.end_by_loss(game.turn, "time")
        case ["dead", *stones] if is_being_counted(game):
            game.dead = stones
        case ["resume"] if is_being_counted(game):
            game.resume()
        case _:
            game.play(message.strip())
            if is_being_counted(game):
                game.dead = game.estimate().dead
                print("Proposed as dead:", *game.dead)


def is_being_counted(game: flipko.Go) -> bool:
    """Whether two passes have ended the game, and nobody has lost it in another way."""
    verdict = game.verdict
    return verdict is not None and verdict.margin is not None


def answer(saved: bytes, message: str) -> bytes:
    """One request: the saved game before it, and after it."""
    game = flipko.Game.load(saved)
    assert isinstance(game, flipko.Go)
    try:
        obey(game, message)
    except flipko.Error as refusal:
        print(f"{refusal} [{refusal.reason}]")
    return game.save()


saved = flipko.Go(size=9, rules="japanese").save()
for message in MESSAGES.split(","):
    saved = answer(saved, message)

game = flipko.Game.load(saved)
print(game)
print("Result:", game.verdict)
record = flipko.Record(game, black_name="Black", white_name="White")
flipko.write(sys.argv[1] if len(sys.argv) > 1 else "refereed.sgf", record)
