"""Teaches an agent to beat three `random` bots, with nothing but NumPy.

    uv run python examples/train_agent.py [--edition banco]

The policy is one preference for each kind of action ("buy", "mortgage", "bid"…), all equal at
first. REINFORCE nudges them toward what was done in games that ended with a good score.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

from magnate.lab.environment import env
from magnate.lab.statistics import wilson

Floats = NDArray[np.float64]

LEARNING_RATE = 0.5
GAMES_A_LESSON = 10
UNSEEN_SEEDS = 10**9


class Policy:
    def __init__(self, action_names: list[str]) -> None:
        kinds = [name.split()[0] for name in action_names]
        self.kinds, self.kind_of = np.unique(kinds, return_inverse=True)
        self.preferences = np.zeros(len(self.kinds))
        self.chance = np.random.default_rng(0)

    def act(self, mask: NDArray[np.int8]) -> tuple[int, Floats]:
        """The first legal action of a kind chosen by chance, and the gradient of its log-odds."""
        legal = np.flatnonzero(mask)
        kinds, firsts = np.unique(self.kind_of[legal], return_index=True)
        odds = np.exp(self.preferences[kinds])
        odds /= odds.sum()
        choice = self.chance.choice(len(kinds), p=odds)
        gradient = np.zeros_like(self.preferences)
        gradient[kinds] -= odds
        gradient[kinds[choice]] += 1
        return int(legal[firsts[choice]]), gradient


def new_game(edition: str) -> Any:
    """After a few rounds the best score wins, which makes lessons quick."""
    seats = [None, "random", "random", "random"]
    return env(edition, seats, options={"max_rounds": 10}, offers_a_turn=0)


def play(game: Any, policy: Policy, seed: int) -> tuple[bool, int, Floats]:
    """Whether the agent won, its score, and the sum of its gradients."""
    game.reset(seed=seed)
    total = np.zeros_like(policy.preferences)
    while True:
        seen, reward, terminated, truncated, info = game.last()
        if terminated or truncated:
            return reward > 0, info["score"], total
        action, gradient = policy.act(seen["action_mask"])
        total += gradient
        game.step(action)


def train(game: Any, policy: Policy, games: int) -> None:
    for first in range(0, games, GAMES_A_LESSON):
        played = [play(game, policy, first + number) for number in range(GAMES_A_LESSON)]
        scores = np.array([score for _, score, _ in played], float)
        merits = (scores - scores.mean()) / (scores.std() + 1)
        policy.preferences += LEARNING_RATE * merits @ [each[2] for each in played] / len(played)


def count_wins(game: Any, policy: Policy, games: int) -> int:
    return sum(play(game, policy, UNSEEN_SEEDS + number)[0] for number in range(games))


def main() -> None:
    parser = argparse.ArgumentParser(description="Teach an agent to beat three random bots.")
    parser.add_argument("--edition", default="boutique")
    parser.add_argument("--train", type=int, default=1000, help="games to learn from")
    parser.add_argument("--test", type=int, default=500, help="games to measure on")
    flags = parser.parse_args()

    game = new_game(flags.edition)
    policy = Policy(game.action_names)
    for label, games in ("untrained", 0), ("trained", flags.train):
        train(game, policy, games)
        share = wilson(count_wins(game, policy, flags.test), flags.test)
        print(f"{label}: wins {share['value']:.0%} ({share['low']:.0%} to {share['high']:.0%})")
    print("An even share is 25%.")


if __name__ == "__main__":
    main()
