"""Plays 10,000 games of each edition with each of a few tables, and fails on any error.

    uv run python benchmarks/many_games.py [--workers 2]

It also shows how many games finish, and the yardsticks' figures that docs/yardsticks.md gives.
"""

import argparse

import magnate

EDITIONS = ("boutique", "banco")
TABLES = (
    "sensible,sensible,sensible,sensible",
    "sensible,fixed-a,fixed-b,fixed-c",
    "normal,normal,normal,normal",
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play many games, and fail on any error.")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--bots", action="append", metavar="A,B,…", help="Can be repeated.")
    flags = parser.parse_args()
    for table in flags.bots or TABLES:
        for edition in EDITIONS:
            result = magnate.simulate(
                edition, table.split(","), games=flags.games, seed=flags.seed, workers=flags.workers
            )
            first = result["win_shares"][0]
            print(
                f"{edition:9} {table}: {1 - result['unfinished_share']['value']:.2%} finish, "
                f"{result['length']['turns']['value']:.1f} turns a game, the first bot wins "
                f"{first['value']:.1%} ({first['low']:.1%} to {first['high']:.1%})",
                flush=True,
            )


if __name__ == "__main__":
    main()
