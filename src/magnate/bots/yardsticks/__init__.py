"""Fixed opponents to measure other bots against, as docs/yardsticks.md defines them."""
