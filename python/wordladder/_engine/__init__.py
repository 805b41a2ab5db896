"""A built graph with its options, tags and pickle formats: what the folders after it work on."""
