"""The first game: the last two tokens, with the scores level."""

from spacetable.engine.practice import Staged
from spacetable.games.dice.staging import fours, throws

FIRST_GAME = Staged.of(
    opening="0 start, " + fours(0, "12346") + fours(1, "12456"),
    script=throws(0, "3363", "3333", wanted=(3, 5))
    + throws(0, "5125", "5565", "5555", wanted=(5,)),
)
