"""Self-play: 1,024 games of 9x9 Go advance together, under a stand-in for a network."""

import flipko
import numpy as np

batch = flipko.Batch(flipko.Go(size=9), 1024, auto_reset=True)
rng = np.random.default_rng(0)
step, games, black_wins = batch.reset(), 0, 0
for _ in range(400):
    logits = rng.random(step.masks.shape)  # A network would compute these from step.planes.
    step = batch.step(np.where(step.masks, logits, -np.inf).argmax(axis=1))
    games += int((step.terminated | step.truncated).sum())
    black_wins += int((step.reward(flipko.BLACK) > 0).sum())
print(f"Black won {black_wins} of {games} games")
