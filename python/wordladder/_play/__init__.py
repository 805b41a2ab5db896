"""Games and worksheets. Nothing here does any input or output."""
