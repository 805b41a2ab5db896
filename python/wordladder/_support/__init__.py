"""What every other folder leans on: argument checks, spelling, wording and errors."""
