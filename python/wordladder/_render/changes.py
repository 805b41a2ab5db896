"""Which letters a move changed, for highlighting."""


def changed_places(before: str, after: str) -> list[int]:
    """Indexes into `after`. Removing a letter leaves none to mark."""
    differing = [at for at, (a, b) in enumerate(zip(before, after, strict=False)) if a != b]
    if len(after) == len(before):
        return differing
    return [min(differing, default=len(before))] if len(after) == len(before) + 1 else []
