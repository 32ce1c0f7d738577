"""Teaches an agent to beat three `random` bots, with nothing but NumPy.

    uv run python examples/train_agent.py [--edition banco]

The policy is one preference for each kind of action ("buy", "mortgage", "bid"…), and REINFORCE
nudges the preferences toward what was done in games that were won. It starts as uniform chance.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

from magnate.lab.environment import env
from magnate.lab.statistics import wilson

Floats = NDArray[np.float64]

LEARNING_RATE = 1.0
ROUNDS = 20  # then the best score wins, which makes games short and lessons quick


class Policy:
    def __init__(self, action_names: list[str], seed: int) -> None:
        self.kinds, self.kind_of = np.unique(
            [name.split()[0] for name in action_names], return_inverse=True
        )
        self.preferences = np.zeros(len(self.kinds))
        self.chance = np.random.default_rng(seed)

    def act(self, mask: NDArray[np.int8]) -> tuple[int, Floats]:
        """An action, and the gradient of the log of its probability."""
        legal = np.flatnonzero(mask)
        weights = np.exp(self.preferences[self.kind_of[legal]])
        weights /= weights.sum()
        action = int(self.chance.choice(legal, p=weights))
        gradient = -np.bincount(self.kind_of[legal], weights, len(self.kinds)).astype(float)
        gradient[self.kind_of[action]] += 1
        return action, gradient


def play(game: Any, policy: Policy, seed: int) -> tuple[bool, Floats]:
    """Whether the agent won, and the sum of its gradients."""
    game.reset(seed=seed)
    total = np.zeros_like(policy.preferences)
    while True:
        seen, reward, terminated, truncated, _ = game.last()
        if terminated or truncated:
            return reward > 0, total
        action, gradient = policy.act(seen["action_mask"])
        total += gradient
        game.step(action)


def train(game: Any, policy: Policy, games: int) -> None:
    usual = 0.25
    for seed in range(games):
        won, gradient = play(game, policy, seed)
        policy.preferences += (
            LEARNING_RATE * (won - usual) * gradient / (1 + np.linalg.norm(gradient))
        )
        usual += 0.05 * (won - usual)


def main() -> None:
    parser = argparse.ArgumentParser(description="Teach an agent to beat three random bots.")
    parser.add_argument("--edition", default="boutique")
    parser.add_argument("--train", type=int, default=600, help="games to learn from")
    parser.add_argument("--test", type=int, default=300, help="games to measure on")
    flags = parser.parse_args()

    seats = [None, "random", "random", "random"]
    game = env(flags.edition, seats, options={"max_rounds": ROUNDS}, offers_a_turn=0)
    policy = Policy(game.action_names, seed=0)
    for label, lessons in ("untrained", 0), ("trained", flags.train):
        train(game, policy, lessons)
        # Seeds that training has not seen.
        wins = sum(play(game, policy, 10**9 + seed)[0] for seed in range(flags.test))
        share = wilson(wins, flags.test)
        print(f"{label}: wins {share['value']:.0%} ({share['low']:.0%} to {share['high']:.0%})")
    print("An even share is 25%.")


if __name__ == "__main__":
    main()
