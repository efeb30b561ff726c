"""The first game: a walk, a slip on Oops, another walk, and a double that reaches the goal."""

from spacetable.engine.practice import Staged

FIRST_GAME = Staged.of(
    opening=("die 0, die 5"),
    script=(
        "0 roll, die 5, die 1, 1 roll, die 2, die 6, 0 roll, die 3, die 1, 1 roll, die 2, die "
        "6, 0 roll, die 5, die 6, 1 roll, die 3, die 1, 0 roll, die 7, die 7, 0 advance 13"
    ),
)
