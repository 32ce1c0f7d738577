"""The built-in editions, and reading and checking anybody's."""
