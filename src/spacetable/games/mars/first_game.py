"""The first game: a tile to lay, a card with an artifact, an offer with a price, and the ship."""

from spacetable.engine.practice import Staged

FIRST_GAME = Staged.of(
    opening=("ability heater, ability jets, ability drone, tile ares"),
    script=(
        "0 move s, tile iani, 0 lay nes, 0 stop, event fresh-crater, 0 resolve, item beetle, "
        "0 move e, tile hellas, 0 stop, event footprints, 0 resolve drone, tile ship, 0 place e, "
        "0 move e"
    ),
)
