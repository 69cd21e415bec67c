"""Compares Ray's samples of a folder with one process's. Only `test_ray.py` may start this."""

import sys
from pathlib import Path

import flipko
import flipko.ray
import numpy as np
import ray

SETTINGS = {
    "symmetries": "random",
    "seed": 5,
    "features": flipko.Features(legal=True, channels_first=True, dtype="float32"),
    "choose": lambda record: record.id % 5 != 0,
    "endings": True,
}


def rows(batches):
    names = "planes", "masks", "actions", "outcomes", "has_outcome", "game_ids", "owners"
    return sorted(
        [(np.shape(v), np.asarray(v).tobytes()) for v in row]
        for batch in batches
        for row in zip(*(batch[name] for name in names), strict=True)
    )


def main(folder):
    assert (Path.home() / "ray_bootstrap_config.yaml").exists(), "Ray would leave loopback"
    sources = [folder, *(record.game() for record in flipko.read(folder))]
    ray.init(
        address="local",
        num_cpus=2,
        include_dashboard=False,
        _node_ip_address="127.0.0.1",
        object_store_memory=200 << 20,
    )
    try:
        options = SETTINGS | {"files_per_task": 2, "shuffle": 100, "threads": 2}
        first, second = (
            flipko.ray.training_dataset(sources, 50, shard=(shard, 2), **options)
            for shard in range(2)
        )
        found = rows(first.union(second).iter_batches())
    finally:
        ray.shutdown()
    assert len(found) > 100
    assert found == rows(map(vars, flipko.training_batches(sources, **SETTINGS)))


if __name__ == "__main__":
    main(sys.argv[1])
