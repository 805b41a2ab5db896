"""`WordGraph` and its exports."""
