"""Small tables that people edit in a spreadsheet. Each row knows its line, for errors to name."""
