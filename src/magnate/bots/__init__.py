"""Computer players and the coach. They are given the public state, so they hold no secret."""
