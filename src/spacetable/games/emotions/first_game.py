"""The first game: two plain cards, and the landing. The answers are the child's own."""

from spacetable.engine.practice import Staged

_TURN = "0 roll, die {}, card {}, 0 reveal, 0 next, "

FIRST_GAME = Staged.of(
    opening=_TURN.format(6, "shared-toys")
    + _TURN.format(2, "odd-shoes")
    + _TURN.format(6, "purring-cat"),
    script="0 roll, die 3, card grandma-visit, 0 roll, die 5, card sick-dog, 0 roll, die 5",
)
