"""The first game: a turn of steps, one with a comet in the way, and one with the black hole."""

from spacetable.engine.practice import Staged

FIRST_GAME = Staged.of(
    opening=(
        "place A 3, place B 7, place C 1, place D 10, place E 9, place F 8, place G 2, place "
        "hole 6, draw DE, draw BE, 0 roll, die 2, 0 move D 14, 0 move D 9, draw AC, 1 roll, "
        "die 2, 1 move E 8, 1 move B 13, 0 roll, die 2, 0 move A 11, 0 move A 1, draw CD, 1 "
        "roll, die 2, 1 move D 14, 1 move G 3"
    ),
    script=(
        "0 roll, die 2, 0 move C 10, 0 move C 14, draw AG, 1 roll, die 2, 1 move D 9, 1 move "
        "G 2, 0 roll, die comet1, 0 comet 1-2 7-13, 0 move G 1, draw DF, 1 roll, die 2, 1 "
        "move G 10, 1 move C 13, 0 roll, die hole1, 0 hole 14, 0 move F 9"
    ),
)
