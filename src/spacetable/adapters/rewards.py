"""What an outcome is worth to each seat."""

from spacetable.engine import Outcome

ILLEGAL_REWARD = -1.0
"""No other ending is worth less, so an illegal action is never a way out."""


def rewards(outcome: Outcome | None, players: int) -> list[float]:
    """1 for a win. Among rivals the sum is 0, and a reward is linear in the share of the win."""
    if outcome is not None and players == 1:
        return [1.0 if outcome.winners else -1.0]
    if outcome is None or not outcome.winners:
        return [0.0] * players
    winners = outcome.winners
    shares = (1 / len(winners) if seat in winners else 0 for seat in range(players))
    return [(players * share - 1) / (players - 1) for share in shares]


def least_reward(players: int) -> float:
    return -1 / max(1, players - 1)
