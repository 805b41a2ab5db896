"""The built-in dictionary. The scripts in `scripts/` write its files."""
