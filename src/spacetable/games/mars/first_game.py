"""The first game: a step, a tile to lay, two cards, an offer, an artifact, and the ship."""

from spacetable.engine.practice import Staged

FIRST_GAME = Staged.of(
    opening=("ability heater, ability jets, ability drone, tile ares"),
    script=(
        "0 move s, tile iani, 0 lay nes, 0 stop, event rockslide, 0 resolve, event old-camp, "
        "0 resolve drone, item beetle, tile ship, 0 place e, tile hellas, 0 move e"
    ),
)
