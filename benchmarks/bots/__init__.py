"""Measures and tunes the bots. Run each script as `python -m benchmarks.bots.<name>`."""
