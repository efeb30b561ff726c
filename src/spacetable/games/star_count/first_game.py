"""The first game: the last two numbers, and then Done."""

from spacetable.engine.practice import Staged
from spacetable.games.dice.staging import fours, throws

FIRST_GAME = Staged.of(
    opening="0 start, " + fours(0, "1246") + fours(1, "135"),
    script=throws(0, "3363", "3333", wanted=(3, 5))
    + throws(0, "5125", "5565", "5555", wanted=(5,))
    + "0 done",
)
