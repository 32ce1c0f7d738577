"""Fixed opponents to measure other bots against. docs/lab.md defines them: never change them."""
