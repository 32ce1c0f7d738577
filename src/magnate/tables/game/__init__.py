"""A game that is played at the table, with its dice, bots, clocks and votes."""
