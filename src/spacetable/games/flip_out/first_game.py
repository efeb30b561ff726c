"""The first game: the last two tokens, with the scores level."""

from spacetable.engine.practice import Staged
from spacetable.games.dice.staging import fours, throws

_EARLIER = [(1, "11223445566"), (0, "11223344566")]
_TAKERS = [(seat, number) for seat, numbers in _EARLIER for number in numbers]
_FLIPPERS = [0, *(seat for seat, _ in _TAKERS)]

FIRST_GAME = Staged.of(
    opening="".join(
        f"{flipper} flip, token {number}, {fours(seat, number)}"
        for flipper, (seat, number) in zip(_FLIPPERS, _TAKERS, strict=False)
    ),
    script="0 flip, token 3, "
    + throws(0, "3363", "3333", wanted=(3,))
    + "0 flip, token 5, "
    + throws(0, "5125", "5565", "5555", wanted=(5,)),
)
