"""Turns a seed into the key of its sequence."""

import operator
import os

from .arguments import wrong_type


def seed_key(seed: int | str | None) -> int:
    """Hashing makes near seeds unrelated. Every seed's puzzles depend on this."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "big")
    if isinstance(seed, str):
        name = f"str:{seed}"
    elif hasattr(seed, "__index__") and not isinstance(seed, bool):
        name = f"int:{operator.index(seed):x}"
    else:
        raise wrong_type("seed", seed, "int or str")
    import hashlib

    return int.from_bytes(hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()[:8], "big")
