"""A game, move by move. Nothing here does any input or output."""
