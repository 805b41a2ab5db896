"""A built graph with its options and tags: what judging, setting and playing work on."""
