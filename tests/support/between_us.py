"""Space Between Us positions. Seats take their turns in order, so the even ones are Shwuuus."""

import spacetable
from tests.support import positions

LONG = "." * 20


def track(trunk=LONG, left=LONG, right=LONG):
    return {"tracks": [{"trunk": trunk, "left": left, "right": right}]}


def marked(symbol, *numbers):
    """Twenty blocks, with `symbol` on those numbers."""
    return "".join(symbol if number in numbers else "." for number in range(1, 21))


def position(trunk=LONG, left=LONG, right=LONG, players=2, **options):
    game = spacetable.load("between-us", players, track(trunk, left, right), **options)
    return Position(game).play(*(f"die {seat + 1}" for seat in range(players)))


class Position(positions.Position):
    def roll(self, *rolls):
        """Each roll is its two dice, such as "34". Anything else is an action."""
        for roll in rolls:
            self.play(*(["roll", *(f"die {face}" for face in roll)] if roll.isdigit() else [roll]))
        return self

    @property
    def at(self):
        return [traveller.position for traveller in self.view.travellers]

    @property
    def branches(self):
        return self.view.track.left, self.view.track.right

    @property
    def lengths(self):
        return tuple(map(len, self.branches))

    @property
    def story(self):
        return [self.game.catalogue().word(event).message for event in self.events]
