"""The coach: advice, chances of winning and the review of a game."""
