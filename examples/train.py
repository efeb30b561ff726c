"""Learn Star Count through the PettingZoo adapter: `python -m examples.train`.

The agent plays against itself, and learns by Q-learning how many throws it takes to turn a token,
for each way of keeping dice. Nobody tells it which dice to keep, or to call when it can.
"""

from collections import Counter, defaultdict
from functools import cache
from typing import TypeAlias

import numpy as np

import spacetable
from spacetable.adapters import pettingzoo
from spacetable.engine.intervals import wilson

Kept: TypeAlias = tuple[int, ...] | None
"""What a throw keeps: how many useless dice, then how many of each wanted number, most first."""


@cache
def kept_by(action: str, dice: tuple[int, ...]) -> Kept:
    """None for an action that is no throw. "roll 13" throws the first and third dice."""
    if not action.startswith("roll"):
        return None
    counts = Counter(die for place, die in enumerate(dice, start=1) if str(place) not in action)
    return counts.pop(0, 0), *sorted(counts.values(), reverse=True)


class Agent:
    """Until it is trained, it picks evenly among the legal actions."""

    def __init__(self, seed: int) -> None:
        self.env = pettingzoo.env("star-count", players=2)
        self.random = np.random.default_rng(seed)
        # Everything starts at no cost, so each choice is tried before the best is settled on.
        self.costs: dict[Kept, float] = defaultdict(float)

    def choose(self) -> tuple[int, Kept]:
        """The cheapest legal action for whoever is to act, and what it keeps."""
        encoding, seen = self.env.encoding, self.env.observe(self.env.agent_selection)
        faces, wanted = (
            seen["observation"][part.cells].reshape(part.shape)[0]  # The observer comes first.
            for part in (encoding.parts["dice"], encoding.parts["wanted"])
        )
        dice = tuple((faces * wanted @ np.arange(1, 7)).tolist())
        legal = self.random.permutation(np.flatnonzero(seen["action_mask"])).tolist()
        choices = ((action, kept_by(encoding.actions[action], dice)) for action in legal)
        return min(choices, key=lambda choice: self.costs[choice[1]])

    def train(self, seeds: range) -> None:
        env, tries = self.env, Counter[Kept]()
        for seed in seeds:
            env.reset(seed=seed)
            kept_last: dict[str, Kept] = {}
            while not is_over(env):
                action, kept = self.choose()
                if earlier := kept_last.get(env.agent_selection):
                    tries[earlier] += 1
                    surprise = 1 + self.costs[kept] - self.costs[earlier]
                    self.costs[earlier] += surprise / tries[earlier] ** 0.5
                kept_last[env.agent_selection] = kept
                env.step(action)

    def wins_against(self, level: str, seeds: range) -> int:
        """It takes each seat in turn. A truncated game counts as no win."""
        env, wins = self.env, 0
        rival = spacetable.bot(level, env.game, seed=seeds.start)
        for seed in seeds:
            env.reset(seed=seed)
            own, rivals_seat = env.possible_agents[seed % 2], 1 - seed % 2
            while not is_over(env):
                if env.agent_selection == own:
                    env.step(self.choose()[0])
                else:
                    env.step(env.encoding.numbers[rival.choose(env.match.state, rivals_seat)])
            wins += env.rewards[own] > 0
        return wins


def is_over(env: pettingzoo.TableEnv) -> bool:
    return any(env.terminations.values()) or any(env.truncations.values())


def report(label: str, agent: Agent, level: str, seeds: range) -> None:
    wins = agent.wins_against(level, seeds)
    low, high = wilson(wins, len(seeds))
    rate = f"{wins / len(seeds):.1%} (95% interval {low:.1%} to {high:.1%})"
    print(f"{label} against {level}: {rate} of {len(seeds)} games")


def main(training_games: int = 100, test_games: int = 400) -> None:
    agent, fresh = Agent(seed=0), range(training_games, training_games + test_games)
    # These games run to the step limit, so there are fewer of them.
    report("Untrained", agent, "random", fresh[: test_games // 10])
    agent.train(range(training_games))
    report("Trained", agent, "random", fresh)
    report("Trained", agent, "expert", fresh)


if __name__ == "__main__":
    main()
