"""The bank of a game on a real board, as a table: see docs/banker.md."""
