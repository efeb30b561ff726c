"""The first game: two rounds. In the first one die is to be thrown again, and then more."""

from spacetable.engine.practice import Staged
from spacetable.games.dice.staging import fours, throws

_ROUND = "0 start, {}0 grab, "

FIRST_GAME = Staged.of(
    opening=_ROUND.format(fours(0, "1")) * 3,
    script=_ROUND.format(throws(0, "3353", "3333"))
    + _ROUND.format(throws(0, "5125", "5565", "5555")),
)
