"""Games as text: the action notation, positions, scenarios and snapshots."""
