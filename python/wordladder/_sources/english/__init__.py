"""The built-in dictionary. The scripts in `scripts/` write its words and clues."""
