"""A mask has a byte for each word of a graph, in iteration order: 1 if it is in some set, or 0."""

_OPPOSITE = bytes.maketrans(b"\0\1", b"\1\0")


def opposite(mask: bytes) -> bytes:
    return mask.translate(_OPPOSITE)


def both(first: bytes, second: bytes) -> bytes:
    """As one large number each, they are combined without a loop in Python."""
    combined = int.from_bytes(first, "little") & int.from_bytes(second, "little")
    return combined.to_bytes(len(first), "little")
