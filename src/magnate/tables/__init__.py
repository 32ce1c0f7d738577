"""A live table: lobby, seats, clocks, bots and fair dice. It knows no socket, SQL or wall clock."""
