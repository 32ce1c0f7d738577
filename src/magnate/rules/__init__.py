"""The game itself: no I/O, clock, global randomness or text for people."""
