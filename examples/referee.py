"""A referee: it takes moves as players send them, refuses the illegal ones, and counts."""

import flipko

game = flipko.Go(size=5, rules="japanese", komi=0.5)
for move in [
    "C3",
    "D3",
    "C2",
    "D2",
    "C4",
    "D4",
    "D4",
    "C5",
    "D5",
    "C1",
    "D1",
    "pass",
    "A3",
    "pass",
    "pass",
]:
    try:
        game.play(move)
    except flipko.IllegalMove as refusal:
        print(f"{refusal} [{refusal.reason}]")

print(game)
score = game.score(dead=["A3"])
print(f"Black {score.black.total:g}, White {score.white.total:g}: {score}")
print(flipko.Record(game, black_name="Black", white_name="White", result=str(score)).write("sgf"))
