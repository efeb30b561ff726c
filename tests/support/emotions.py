"""Mission: Emotions! positions, with the built-in cards.

dropped-cone is sad; scribbled-picture is angry or sad; stinky-bin is disgusted.
"""

import tomllib

import spacetable
from tests.support import positions


def pack(**fields):
    return {**tomllib.loads(spacetable.load("emotions").default_pack()), **fields}


def position(players=1, content=None, **options):
    return Position(spacetable.load("emotions", players, content, **options))


def asked(card="dropped-cone", **set_up):
    return position(**set_up).play("roll", "die 1", f"card {card}")


class Position(positions.Position):
    def turn(self, *dice):
        """For each die, a whole turn."""
        for die in dice:
            self.play("roll", f"die {die}")
            while "roll" not in self.choices and not self.state.outcome:
                self.play("reveal" if "reveal" in self.choices else self.choices[0])
        return self

    def near_earth(self):
        """Every ship on the last stop sign, five squares from Earth."""
        for die in (6, 2, 6, 6, 6):
            self.turn(*[die] * self.game.players)
        return self
