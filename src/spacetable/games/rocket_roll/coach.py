"""Win chances for Rocket Roll."""

from spacetable.games.dice.coach import DiceCoach, most_tokens
from spacetable.games.rocket_roll.rules import RocketRollState


class RocketRollCoach(DiceCoach[RocketRollState]):
    def win_chances(self, state: RocketRollState) -> list[float]:
        return most_tokens(state.taken, sum(state.middle))
