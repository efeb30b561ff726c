"""Win chances for Flip Out."""

from spacetable.games.dice.coach import DiceCoach, most_tokens
from spacetable.games.flip_out.rules import FlipOutState


class FlipOutCoach(DiceCoach[FlipOutState]):
    def win_chances(self, state: FlipOutState) -> list[float]:
        return most_tokens(state.taken, sum(state.face_down) + (state.showing is not None))
