"""What goes with the built-in dictionary, whose words are in Rust: clues and related pairs."""

LOWEST_LEVEL, TOP_LEVEL = 10, 70
