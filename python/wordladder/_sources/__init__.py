"""Where words come from: mappings, files and English."""
