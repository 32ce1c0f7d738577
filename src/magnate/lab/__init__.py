"""Many games: simulations, comparisons, tournaments, odds and reports."""
