"""Builds the two things that are not in git: the compiled engine and the page."""
