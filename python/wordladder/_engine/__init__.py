"""A built graph with its options and pickle formats: what the folders after it work on."""
