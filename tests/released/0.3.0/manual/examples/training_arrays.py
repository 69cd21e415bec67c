"""Records to training arrays: python examples/training_arrays.py [FILE, FOLDER or ARCHIVE]"""

import sys
from pathlib import Path

import flipko

source = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_name("games.sgf")
count = 0
for samples in flipko.training_batches(source, 256, symmetries="all", errors="skip"):
    if count == 0:
        print({name: values.shape for name, values in vars(samples).items()})
    count += len(samples)
print(f"{count} samples")
