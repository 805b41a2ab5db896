"""`WordGraph`, its pickle formats and its exports."""
